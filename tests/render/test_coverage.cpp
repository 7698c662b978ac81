#include "render/reference.h"
#include "render/scenes.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

constexpr QSize kSize(40, 40);
constexpr Rect kArea{-3, -3, 43, 43};
constexpr Color kRed{255, 0, 0};

int errorOf(const scene::ItemPtr& root, Antialiasing method = Antialiasing::Exact) {
    return largestDifference(picture(root, kSize, {.smoothing = {method}}), referencePicture(*root, kSize));
}

/// Triangles round a hub that together cover the picture.
std::vector<Path> fan(Random& random) {
    const Point hub = random.point({15, 15, 25, 25});
    std::vector<Point> rim(9);
    for (std::size_t i = 0; i < rim.size(); ++i)
        rim[i] = hub + direction({40 * (static_cast<double>(i) + random.number(0, 0.9))}) * 60;
    std::vector<Path> triangles(rim.size());
    for (std::size_t i = 0; i < rim.size(); ++i)
        triangles[i] = Path::polyline(std::array{hub, rim[i], rim[(i + 1) % rim.size()]}, true);
    return triangles;
}

class TestCoverage : public QObject {
    Q_OBJECT
private slots:
    void equalsCoveredArea_data() {
        QTest::addColumn<Rect>("rect");
        QTest::addColumn<int>("expected"); // Of pixel (0, 0), out of 255.
        QTest::newRow("one quarter") << Rect{0, 0, 0.5, 0.5} << 64;
        QTest::newRow("a thin bar") << Rect{-5, 0.3, 5, 0.5} << 51;
        QTest::newRow("only touches the edge") << Rect{1, 0, 2, 1} << 0;
        QTest::newRow("far larger than the image") << Rect{-1e9, -1e9, 1e9, 1e9} << 255;
        QTest::newRow("beyond what floats hold") << Rect{-1e100, 0.25, 1e100, 1e100} << 191;
        QTest::newRow("not finite") << Rect{0, 0, Rect::kInfinity, 1} << 0;
    }

    void equalsCoveredArea() {
        QFETCH(Rect, rect);
        QFETCH(int, expected);
        for (const auto method : {Antialiasing::Area, Antialiasing::Exact})
            QCOMPARE(qAlpha(picture(filled(Path::rectangle(rect)), {4, 4}, {.smoothing = {method}}).pixel(0, 0)),
                     expected);
    }

    void aFarVertexKeepsItsEdge() {
        const QImage image =
            picture(filled(Path::polyline(std::array<Point, 3>{{{0, 0}, {2e30, 1e30}, {0, 1e30}}}, true)), kSize);
        QCOMPARE(qAlpha(image.pixel(20, 10)), 191);
        QCOMPARE(qAlpha(image.pixel(21, 10)), 64);
    }

    void areaIsTrueForSimpleShapes() {
        Random random(1);
        for (int round = 0; round < 10; ++round) {
            QCOMPARE_LE(errorOf(filled(Path::polyline(random.points(3, kArea), true)), Antialiasing::Area), 2);
            const Vec2 radii{random.number(1, 20), random.number(1, 20)};
            QCOMPARE_LE(errorOf(filled(Path::ellipse(random.point(kArea), radii)), Antialiasing::Area), 5);
        }
    }

    void exactIsTrueWhereAPathCrossesItself() {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            const Path path = Path::polyline(random.points(9, kArea), true);
            QCOMPARE_LE(errorOf(filled(path, kBlack, static_cast<FillRule>(round % 2))), 4);
            QCOMPARE_LE(errorOf(stroked(random.path(4, kArea), {random.number(0.2, 6), Cap::Round})), 8);
        }
    }

    void countlessEdgesAreStillExact() {
        // Two rectangles overlap, with each side cut into thousands of edges.
        Path whole;
        Path cut;
        for (const Rect& box : {Rect{3.3, 4.4, 30.5, 20.7}, Rect{9.6, 4.6, 35.2, 28.1}}) {
            whole.add(Path::rectangle(box));
            const auto corners = box.corners();
            std::vector<Point> points(40'000);
            for (std::size_t i = 0; i < points.size(); ++i)
                points[i] = lerp(corners[i / 10'000], corners[(i / 10'000 + 1) % 4],
                                 static_cast<double>(i % 10'000) / 10'000);
            cut.add(Path::polyline(points, true));
        }
        QCOMPARE_LE(largestDifference(picture(grouped({filled(whole, kRed), filled(cut)}), kSize),
                                      picture(filled(whole), kSize)),
                    2);
    }

    void aContourDrawnTwiceCoversOnce() {
        Path path = Path::rectangle({3.3, 4.4, 20.5, 30.7});
        const QImage once = picture(filled(path), kSize);
        path.add(Path(path));
        QCOMPARE_LE(largestDifference(picture(filled(path), kSize), once), 3);
    }

    void sharedEdgesLeaveNoSeam() {
        Random random(3);
        for (int round = 0; round < 30; ++round) {
            const Color color = round % 2 ? kRed : kRed.faded(0.5);
            std::vector<scene::ItemPtr> items;
            for (const Path& triangle : fan(random))
                items.push_back(filled(triangle, color));
            QImage whole(kSize, QImage::Format_ARGB32_Premultiplied);
            whole.fill(color.premultiplied());
            QCOMPARE_LE(largestDifference(picture(grouped(items), kSize), whole), 3);
        }
    }

    void clipsAndGroupsLeaveNoSeam() {
        Random random(4);
        const auto everywhere = filled(Path::rectangle(kArea), kRed);
        for (int round = 0; round < 20; ++round) {
            std::vector<scene::ItemPtr> items;
            for (const Path& triangle : fan(random)) {
                const auto shape = filled(triangle, kRed);
                items.push_back(random.below(2) ? grouped({shape, shape}, 0.6)
                                                : grouped({everywhere}, 0.6, Clip{triangle}));
            }
            QCOMPARE_LE(
                largestDifference(picture(grouped(items), kSize), picture(grouped({everywhere}, 0.6), kSize)), 4);
        }
    }

    void patternsLeaveNoSeam() {
        Random random(7);
        const auto anyPattern = [&](int round) -> scene::Pattern {
            const Color color = random.color();
            switch (round % 3) {
            case 0: return {raster::Gradient{{0, 0}, {40, 25}, false, 0, 0, {{0, color}, {1, random.color()}}}};
            case 1: return {Hatch{{30}, 5, 2, color, random.color()}};
            default: return {scene::Tile{filled(Path::rectangle({-1, -1, 31, 31}), color), {0, 0, 30, 30}}};
            }
        };
        for (int round = 0; round < 30; ++round) {
            const Shared pattern = anyPattern(round);
            std::vector<scene::ItemPtr> layers;
            for (const Path& triangle : fan(random))
                layers.push_back(grouped({filled(triangle, pattern)}));
            QCOMPARE_LE(largestDifference(picture(grouped(layers), kSize),
                                          picture(filled(Path::rectangle(kArea), pattern), kSize)),
                        4);
        }
    }

    void aHiddenShapeLeavesNoFringe() {
        Random random(5);
        for (int round = 0; round < 20; ++round) {
            const Path path = random.path(3, kArea);
            QCOMPARE(picture(grouped({filled(path, kRed), filled(path)}), kSize), picture(filled(path), kSize));
        }
    }

    void opacityAppliesOnceToAGroup() {
        const auto overlapping =
            grouped({filled(Path::rectangle({0, 0, 20, 20}), kRed), filled(Path::rectangle({10, 0, 30, 20}))}, 0.6);
        const QImage image = picture(overlapping, kSize, {.paper = kWhite});
        QCOMPARE(image.pixel(5, 5), qRgb(255, 102, 102));
        QCOMPARE(image.pixel(15, 5), qRgb(102, 102, 102));
    }

    void exactIsNearTheTruthInAnyScene() {
        Random random(6);
        for (int round = 0; round < 20; ++round)
            QCOMPARE_LE(errorOf(randomScene(random, kArea, 8)), 8);
    }

    void dashesFinerThanAPixelBlend() {
        const auto line = stroked(Path::polyline(std::array<Point, 2>{{{0, 5}, {40, 5}}}, false),
                                  {.width = 4, .dash = {{1e-9, 3e-9}}});
        QCOMPARE(qAlpha(picture(line, kSize).pixel(10, 5)), 64);
    }
};

const Suite<TestCoverage> suite;

} // namespace

#include "test_coverage.moc"
