// Each attribute's pixels, from a node through the scene, against values worked out from its geometry.

#include "render/reference.h"
#include "render/scenes.h"
#include "scene/build.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

constexpr QSize kSize(64, 64);
constexpr Rect kBox{0, 0, 64, 64};
constexpr Color kRed{255, 0, 0};
constexpr Color kGreen{0, 255, 0};
constexpr Color kBlue{0, 0, 255};

scene::ItemPtr itemOf(Content content, const Style& style, const Transform& transform = {}) {
    return scene::build(share({std::move(content), style, transform}));
}

QImage filledWith(const Paint& paint, const Transform& view = {}) {
    return picture(itemOf(Rectangle{kBox}, {.fill = {paint}}), kSize, {view});
}

/// The mean over each pixel of `colorAt(Point)`, from `samples` × `samples` points.
QImage sampled(int samples, auto colorAt) {
    QImage image(kSize, QImage::Format_ARGB32_Premultiplied);
    for (int pixel = 0; pixel < 64 * 64; ++pixel) {
        const auto [y, x] = std::div(pixel, 64);
        std::array<int, 4> sums{};
        for (int i = 0; i < samples * samples; ++i) {
            // Sheared, so that no two samples share a row or a column.
            const auto [row, column] = std::div(i, samples);
            const Color color = colorAt(Point{x + (column + (row + 0.5) / samples) / samples,
                                              y + (row + (column + 0.5) / samples) / samples});
            for (int c = 0; c < 4; ++c)
                sums[c] += static_cast<int>(color.premultiplied() >> 8 * c & 255);
        }
        for (int c = 0; c < 4; ++c)
            image.bits()[4 * pixel + c] =
                static_cast<uchar>((sums[c] + samples * samples / 2) / (samples * samples));
    }
    return image;
}

std::uint8_t level(double share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}
Color grey(double share) { return {level(share), level(share), level(share)}; }
double fraction(double x) { return x - std::floor(x); }

/// Texels that turn from black to white at x = 1, through Mitchell and Netravali's filter with B = C = 1/3.
Color smoothStep(double x) {
    double sum = 0;
    for (const double middle : {1.5, 2.5, 3.5}) {
        if (const double d = std::abs(x - middle); d < 1)
            sum += (7 * d * d * d - 12 * d * d + 16.0 / 3) / 6;
        else if (d < 2)
            sum += (-7.0 / 3 * d * d * d + 12 * d * d - 20 * d + 32.0 / 3) / 6;
    }
    return grey(sum);
}

Shared<ImageFile> imageOf(Pixmap pixels) {
    return ImageFile{{}, std::make_shared<const Pixmap>(std::move(pixels))};
}

double inkOf(const QImage& image) {
    double sum = 0;
    for (int i = 0; i < image.width() * image.height(); ++i)
        sum += qAlpha(image.pixel(i % image.width(), i / image.width())) / 255.0;
    return sum;
}

class TestPaints : public QObject {
    Q_OBJECT
private slots:
    void alignmentPlacesTheRing_data() {
        QTest::addColumn<StrokeAlignment>("alignment");
        QTest::addColumn<double>("inner");
        QTest::newRow("centred") << StrokeAlignment::Center << 14.5;
        QTest::newRow("inside") << StrokeAlignment::Inside << 13.0;
        QTest::newRow("outside") << StrokeAlignment::Outside << 16.0;
    }

    void alignmentPlacesTheRing() {
        QFETCH(StrokeAlignment, alignment);
        QFETCH(double, inner);
        const Style style{.stroke = {{.width = 3, .alignment = alignment}, kBlack}, .fill = {kRed}};
        const QImage expected = sampled(24, [&](Point p) {
            const double radius = distance(p, {32, 32});
            return std::array{kRed, kBlack, kTransparent}[int{radius > inner} + int{radius > inner + 3}];
        });
        QCOMPARE_LE(largestDifference(picture(itemOf(Ellipse{{32, 32}, {16, 16}}, style), kSize), expected), 6);
    }

    void aHairlineHasTheSameInkAtEveryZoomAndSlope() {
        const Style style{.stroke = {{.width = 5, .isHairline = true}, kBlack}};
        for (const double zoom : {0.01, 1.0, 256.0}) {
            for (int degrees = 0; degrees <= 90; degrees += 15) {
                const Point from{8.3 / zoom, 8.6 / zoom};
                const auto line = itemOf(Line{from, from + direction({1.0 * degrees}) * (50 / zoom)}, style);
                QCOMPARE_NEAR(inkOf(picture(line, kSize, {Transform::scaling(zoom)})), 50, 0.2);
            }
        }
    }

    void aTranslucentStrokeNeverDarkens() {
        for (const PenShape shape :
             {PenShape::Round, PenShape::Square, PenShape::Nib, PenShape::Bitmap, PenShape::Span}) {
            const Pen pen{.shape = shape, .tilt = {30}, .bitmap = {2, {0b01, 0b10}}};
            const Style style{
                .stroke = {{.width = 6, .pen = pen, .endArrow = {ArrowShape::Triangle}}, kBlack.faded(0.4)}};
            const QImage image =
                picture(itemOf(Polygon{{{5, 5}, {60, 50}, {60, 10}, {5, 55}}, false}, style), kSize);
            QCOMPARE(std::ranges::max(std::span(image.constBits(), image.sizeInBytes())), 102);
        }
    }

    void aHatchIsExactAtAnyZoom() {
        Random random(1);
        for (const double zoom : {1.0, 1.0, 1.7, 9.0, 0.4}) {
            const Hatch hatch{
                {random.number(-90, 90)}, random.number(2, 9), random.number(0.3, 1.5), kBlue, kWhite};
            const QImage expected = sampled(24, [&](Point p) {
                const double across =
                    (p.x * std::sin(hatch.angle.radians()) + p.y * std::cos(hatch.angle.radians())) / zoom;
                return std::abs(std::remainder(across, hatch.gap)) < hatch.lineWidth / 2 ? kBlue : kWhite;
            });
            QCOMPARE_LE(largestDifference(picture(itemOf(Rectangle{kBox.inflated(200)}, {.fill = {hatch}}), kSize,
                                                  {Transform::scaling(zoom)}),
                                          expected),
                        4);
        }
    }

    void aCrossedHatchHasBothSets() {
        const auto isOn = [](double x) { return std::abs(std::remainder(x, 7.5)) < 0.75; };
        const QImage expected =
            sampled(16, [&](Point p) { return isOn(p.x) || isOn(p.y) ? kBlack : kTransparent; });
        QCOMPARE_LE(largestDifference(
                        filledWith(Hatch{.angle = {0}, .gap = 7.5, .lineWidth = 1.5, .crossed = true}), expected),
                    1);
    }

    void aHatchFinerThanAPixelIsItsMean() {
        QCOMPARE(qAlpha(filledWith(Hatch{.gap = 1e-9, .lineWidth = 25e-11}).pixel(9, 9)), 64);
    }

    void patternsLineUpAcrossNeighbours() {
        const Paint hatch = Hatch{.background = kRed.faded(0.5)};
        const Paint tile = BitmapTile{{3, {0b001, 0b110}}, kBlue, kRed, {2.5}};
        for (const Paint& paint : {hatch, tile}) {
            const auto left = itemOf(Rectangle{{0, 0, 20.5, 64}}, {.fill = {paint}});
            const auto right =
                itemOf(Rectangle{{0, 0, 43.5, 64}}, {.fill = {paint}}, Transform::translation({20.5, 0}));
            QCOMPARE_LE(largestDifference(picture(grouped({left, right}), kSize), filledWith(paint)), 2);
        }
    }

    void aBitmapTileRepeatsItsCells() {
        const BitGrid grid{3, {0b001, 0b110}};
        for (const double scale : {1.0, 4.0, 2.75}) {
            const QImage expected = sampled(16, [&](Point p) {
                const auto cell = [&](double x, int count) {
                    return static_cast<int>(fraction(x / scale / count) * count);
                };
                return grid.at(cell(p.y - 7, 3), cell(5 - p.x, 2)) ? kBlue : kRed;
            });
            QCOMPARE_LE(
                largestDifference(filledWith(BitmapTile{grid, kBlue, kRed, {scale, {90}, {5, 7}}}), expected), 2);
        }
    }

    void aVectorTileRepeatsItsMotif() {
        const NodePtr disc = share({Ellipse{{105, 105}, {3, 3}}, Style{.fill = {kBlue}}});
        for (const double scale : {2.0, 4.3}) {
            const QImage expected = sampled(32, [&](Point p) {
                const Vec2 fromMiddle{fraction(p.x / scale / 10) - 0.5, fraction(p.y / scale / 10) - 0.5};
                return length(fromMiddle) < 0.3 ? kBlue : kTransparent;
            });
            QCOMPARE_LE(largestDifference(filledWith(VectorTile{{disc}, {100, 100, 110, 110}, {scale}}), expected),
                        6);
        }
    }

    void tilesLeaveNoLines() {
        const QImage whole = filledWith(kBlack.faded(0.6));
        for (const double overhang : {0, 3}) {
            const NodePtr square =
                share({Rectangle{Rect{0, 0, 10, 10}.inflated(overhang)}, Style{.fill = {kBlack.faded(0.6)}}});
            for (const double scale : {0.013, 0.37, 1.05, 3.33})
                QCOMPARE_LE(
                    largestDifference(filledWith(VectorTile{{square}, {0, 0, 10, 10}, {scale, {17}}}), whole), 3);
        }
    }

    void gradientsSpread_data() {
        QTest::addColumn<Spread>("spread");
        QTest::newRow("pad") << Spread::Pad;
        QTest::newRow("repeat") << Spread::Repeat;
        QTest::newRow("reflect") << Spread::Reflect;
    }

    void gradientsSpread() {
        QFETCH(Spread, spread);
        const auto colorAt = [&](double t) {
            // The jump between repeats takes one pixel.
            const auto share = [](double fromJump) { return std::max(0.0, 0.5 - fromJump * std::sqrt(320)); };
            const double repeated = fraction(t) + share(fraction(t)) - share(1 - fraction(t));
            return grey(std::array{t, repeated, std::abs(std::remainder(t, 2))}[static_cast<int>(spread)]);
        };
        Gradient gradient{.from = {0.25, 0.25}, .to = {0.5, 0.375}, .spread = spread};
        QCOMPARE_LE(
            largestDifference(filledWith(gradient),
                              sampled(1, [&](Point p) { return colorAt(dot(p - Point{16, 16}, {16, 8}) / 320); })),
            1);
        gradient.isRadial = true;
        QCOMPARE_LE(
            largestDifference(filledWith(gradient),
                              sampled(1, [&](Point p) { return colorAt(distance(p, {16, 16}) / std::sqrt(320)); })),
            1);
    }

    void stopsFallWhereTheyAre() {
        const std::vector<ColorStop> stops{{0, kRed},           {0.25, kGreen}, {32.25 / 64, kGreen},
                                           {32.25 / 64, kBlue}, {0.75, kBlue},  {1, kBlue.faded(0)}};
        const QImage image = filledWith(Gradient{.stops = stops});
        QCOMPARE(image.pixel(3, 0), qRgb(199, 56, 0));
        QCOMPARE(image.pixel(31, 0), qRgb(0, 255, 0));
        QCOMPARE(image.pixel(32, 0), qRgb(0, 64, 191));
        QCOMPARE(image.pixel(33, 0), qRgb(0, 0, 255));
        QCOMPARE(image.pixel(59, 0), qRgba(0, 0, 72, 72));
    }

    void gradientsLeaveNoSeam() {
        const Paint paint = Gradient{.stops = {{0, kRed.faded(0.1)}, {1, kBlue}}};
        const auto half = [&](Point corner) {
            return itemOf(Polygon{{{0, 0}, corner, {64, 64}}}, {.fill = {paint}});
        };
        QCOMPARE_LE(largestDifference(picture(grouped({half({0, 64}), half({64, 0})}), kSize), filledWith(paint)),
                    2);
    }

    void vertexColoursAreBarycentricInATriangle() {
        const auto triangle =
            itemOf(Polygon{{{0, 0}, {200, 0}, {0, 100}}}, {.fill = {VertexColors{{kRed, kGreen, kBlue}}}});
        const QImage expected = sampled(
            1, [](Point p) { return Color{level(1 - p.x / 200 - p.y / 100), level(p.x / 200), level(p.y / 100)}; });
        QCOMPARE_LE(largestDifference(picture(triangle, kSize), expected), 1);
    }

    void vertexColoursAreLinearInAnyPolygonWhereTheyCanBe() {
        Polygon notched{{{-8, -8}, {72, -8}, {72, 72}, {32, 64}, {-8, 72}}};
        VertexColors paint{{}};
        for (const Point corner : notched.points)
            paint.colors.push_back(grey((corner.x + 8) / 80));
        QCOMPARE_LE(largestDifference(picture(itemOf(notched, {.fill = {paint}}), kSize),
                                      sampled(1, [](Point p) { return grey((p.x + 8) / 80); })),
                    1);
    }

    void anEnlargedImageIsSquaresOrSmooth() {
        const auto file = imageOf({2, 1, {kBlack.argb(), kWhite.argb()}});
        QCOMPARE(filledWith(ImagePaint{.file = file, .isSmooth = false}),
                 sampled(1, [](Point p) { return grey(p.x > 32); }));
        QCOMPARE_LE(largestDifference(filledWith(ImagePaint{file}),
                                      sampled(1, [](Point p) { return smoothStep(p.x / 32); })),
                    1);
        QCOMPARE_LE(largestDifference(filledWith(ImagePaint{file, ImagePaint::Fit::Cover}),
                                      sampled(1, [](Point p) { return smoothStep(p.x / 64 + 0.5); })),
                    1);
        QCOMPARE(filledWith(ImagePaint{file, ImagePaint::Fit::Repeat}),
                 sampled(1, [](Point p) { return grey(fraction(p.x / 2) > 0.5); }));
    }

    void aShrunkImageIsItsMean() {
        for (const int side : {128, 640, 1000}) {
            Pixmap checks{side, side, {}};
            for (int i = 0; i < side * side; ++i)
                checks.pixels.push_back(grey((i + i / side) % 2).argb());
            QCOMPARE_LE(largestDifference(filledWith(ImagePaint{.file = imageOf(checks), .isSmooth = false}),
                                          filledWith(grey(0.5))),
                        1);
        }
    }

    void anyPaintCanBeABrush() {
        const Paint paint = Hatch{.color = kRed, .background = kBlue};
        QCOMPARE(picture(itemOf(Line{{0, 32}, {64, 32}}, {.stroke = {{64}, paint}}), kSize), filledWith(paint));
    }

    void smallGlyphsLieWithinASixteenthOfAPixel() {
        Random random(2);
        const Shared<Path> block = Path::rectangle({0, -0.7, 0.45, 0.1});
        for (int round = 0; round < 40; ++round) {
            const Transform placement =
                Transform::translation(random.point(kBox.inflated(6)) - Point{}) * Transform::scaling(12);
            const scene::Glyphs run{{{block, placement}}, random.color()};
            QCOMPARE_LE(largestDifference(picture(scene::share({run}), kSize),
                                          picture(scene::share({run.merged()}), kSize)),
                        2 * 16);
        }
    }

    void translucentGlyphsArePaintedOnce() {
        const Shared<Path> block = Path::rectangle({0, 0, 1, 1});
        for (const double em : {12, 50}) {
            const scene::Glyphs run{{{block, Transform::scaling(em)}, {block, {em, 0, 0, em, 4, 0}}},
                                    kBlack.faded(0.4)};
            QCOMPARE(qAlpha(picture(scene::share({run}), kSize).pixel(8, 8)), 102);
        }
    }

    void absurdValuesAreDrawn() {
        for (const double size : {0.0, -1.0, 1e-9, 1e9, 1e300}) {
            for (const PenShape shape : {PenShape::Round, PenShape::Ellipse, PenShape::Span}) {
                const StrokeStyle stroke{
                    std::abs(size),          Cap::Round, Join::Round, 4, {{size, 1}, size, size > 1}, Pen{shape},
                    {ArrowShape::Ring, size}};
                const Style style{.stroke = {stroke, Hatch{.gap = size}}, .fill = {Gradient{.to = {size, 0.5}}}};
                QCOMPARE(picture(itemOf(Arc{{32, 32}, {20, 20}, {}, {300}}, style), kSize).size(), kSize);
            }
        }
    }
};

const Suite<TestPaints> suite;

} // namespace

#include "test_paints.moc"
