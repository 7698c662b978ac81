#include "render/pixel_sets.h"
#include "scene/build.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

constexpr Rect kArea{0, 0, 64, 64};
constexpr std::array<Color, 4> kChosen{{{200, 30, 90}, {10, 140, 250}, {250, 220, 0}, {0, 90, 40}}};

scene::ItemPtr painted(const Paint& paint) {
    return scene::build(share({Rectangle{kArea}, Style{.fill = {paint}}}));
}

scene::ItemPtr written(const QString& characters, Point origin, Font font = {}) {
    return scene::build(share({Text{characters, origin}, Style{.fill = {kBlack}, .font = std::move(font)}}));
}

/// Everything that could mix colours, at any angle and size.
std::vector<NodePtr> randomNodes(Random& random, bool isCrisp) {
    const auto color = [&] { return kChosen[random.below(4)]; };
    const auto tiling = [&] { return Tiling{random.number(0.1, 3), {random.below(2) * random.number(0, 90)}}; };
    Pixmap pixmap{40, 40, std::vector<Pixel>(1600)};
    std::ranges::generate(pixmap.pixels, [&] { return color().premultiplied(); });
    const ImageFile file{{}, std::make_shared<const Pixmap>(std::move(pixmap))};
    const Motif motif{
        share({random.path(3, {-2, -2, 12, 12}), Style{.stroke = {{0.4}, color()}, .fill = {color()}}})};
    std::vector<Paint> paints{color(), ImagePaint{file}};
    paints.emplace_back(Hatch{{random.number(0, 180)}, random.number(0.1, 9), 0.3, color(), color(), true});
    paints.emplace_back(BitmapTile{{3, {1, 6}}, color(), color(), tiling()});
    paints.emplace_back(VectorTile{motif, {0, 0, 10, 10}, tiling()});

    std::vector<NodePtr> nodes;
    for (const Paint& paint : paints) {
        Style style{.isCrisp = isCrisp, .stroke = {{random.number(0.1, 3)}, color()}, .fill = {paint}};
        style.stroke.isHairline = random.below(3) == 0;
        style.stroke.dash.lengths.assign(random.below(2), random.number(0.01, 5));
        style.stroke.endArrow.shape = static_cast<ArrowShape>(random.below(12));
        style.font.size = random.number(4, 30);
        const Transform turn = Transform::rotation({random.below(2) * random.number(0, 360)}).about(kArea.center());
        const auto shape = share({random.path(3, kArea), style, turn});
        const Clip clip{random.path(5, kArea), FillRule::NonZero, random.below(2) == 0, isCrisp};
        nodes.push_back(share({Group{Children(std::array{shape}), clip}}));
        nodes.push_back(share({Mark{random.point(kArea), static_cast<MarkShape>(random.below(5))}, style}));
        nodes.push_back(share({Dimension{.from = random.point(kArea), .to = random.point(kArea)}, style}));
        style.stroke.paint = {};
        style.font.isUnderlined = true;
        nodes.push_back(share({Text{"Jog", random.point(kArea)}, style, turn}));
    }
    return nodes;
}

class TestPixelPaints : public QObject {
    Q_OBJECT
private slots:
    void onlyTheChosenColorsAppear() {
        Random random(1);
        using enum Antialiasing;
        for (int round = 0; round < 24; ++round) {
            const Antialiasing method = std::array{None, None, Exact, Supersample}[round % 4];
            const View view{Transform::scaling(random.number(0.4, 2)), {method}, kChosen[0]};
            const auto root = scene::build(share({Group{Children(randomNodes(random, method != None))}}));
            const QImage image = picture(root, {64, 64}, view);
            for (int i = 0; i < 64 * 64; ++i)
                QVERIFY2(std::ranges::count(kChosen, Color::fromArgb(image.pixel(i % 64, i / 64))) == 1,
                         qPrintable(QString::number(round)));
        }
    }

    void hatchLinesAreEvenAndOnePixelThick() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            const double angle = round < 3 ? 45.0 * (round - 1) : random.number(-45, 45);
            const double gap = random.number(2, 12);
            const Cells drawn = inkOf(painted(Hatch{{angle}, gap, random.number(0.01, 1)}));
            const auto period = static_cast<int>(std::lround(gap / std::cos(qDegreesToRadians(angle))));
            for (int x = 0; x < 64; ++x) {
                const auto first = drawn.lower_bound({x, 0});
                QVERIFY(first != drawn.end() && first->first == x);
                for (int y = 0; y < 64; ++y)
                    QCOMPARE(drawn.contains({x, y}), (y - first->second) % period == 0);
            }
        }
    }

    void tilesRepeatExactly() {
        const Motif motif{share({Path::ellipse({5, 5}, {3, 3}), Style{.fill = {kBlack}}})};
        for (const Paint& paint : {Paint(VectorTile{motif, {0, 0, 10, 10}, {1.23}}),
                                   Paint(BitmapTile{{3, {1, 6}}, kBlack, kTransparent, {2.3}})}) {
            const Cells drawn = inkOf(painted(paint));
            QVERIFY(!drawn.empty());
            for (const auto& [x, y] : drawn)
                QVERIFY(drawn.contains({x % 12, y % 12}));
        }
    }

    void aShrunkImageShowsTheTexelUnderEachCenter() {
        Random random(3);
        Pixmap pixmap{192, 192, std::vector<Pixel>(std::size_t{192} * 192)};
        std::ranges::generate(pixmap.pixels, [&] { return random.color().premultiplied(); });
        const ImageFile file{{}, std::make_shared<const Pixmap>(pixmap)};
        const QImage image = picture(painted(ImagePaint{file}), {64, 64}, kPixelMode);
        for (int i = 0; i < 64 * 64; ++i)
            QCOMPARE(image.pixel(i % 64, i / 64), pixmap.at(i % 64 * 3 + 1, i / 64 * 3 + 1));
    }

    void textIsHintedOnWholePixels() {
        for (int size = 9; size < 15; ++size) {
            const Font font{.size = 1.0 * size};
            const Cells letter = inkOf(written("H", {10, 30}, font));
            QCOMPARE(inkOf(written("H", {10.4, 29.6}, font)), letter);
            // Two stems of one pixel that stand on the baseline, and one bar.
            const auto [left, top] = *letter.begin();
            const int right = letter.rbegin()->first;
            Cells expected = block(left, top, 1, 30 - top);
            expected.merge(block(right, top, 1, 30 - top));
            expected.merge(block(left, letter.lower_bound({left + 1, 0})->second, right - left, 1));
            QCOMPARE(letter, expected);
        }
    }

    void smallLettersDoNotTouch() {
        for (int size = 10; size < 14; ++size) {
            const Cells columns = mapped(inkOf(written("illicit", {3.3, 30}, {.size = 1.0 * size})),
                                         [](int x, int) { return Cell(x, 0); });
            QCOMPARE(
                std::ranges::count_if(columns, [&](Cell cell) { return !columns.contains({cell.first - 1, 0}); }),
                7);
        }
    }

    void textTurnedByAQuarterKeepsItsPixels() {
        const auto text = written("Rag", {20, 32}, {.size = 11, .isUnderlined = true});
        View turned = kPixelMode;
        turned.transform = Transform::rotation({90}).about(kArea.center());
        const auto plain = written("Rag", {20, 32}, {.size = 11});
        QCOMPARE(inkOf(plain, 64, turned), mapped(inkOf(plain), [](int x, int y) { return Cell(63 - y, x); }));
        QCOMPARE_GT(inkOf(text).size(), inkOf(plain).size() + 15);
    }
};

const Suite<TestPixelPaints> suite;

} // namespace

#include "test_pixel_paints.moc"
