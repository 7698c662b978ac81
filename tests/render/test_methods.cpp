#include "render/reference.h"
#include "render/scenes.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

constexpr QSize kSize(40, 70);
constexpr Rect kArea{-3, -3, 43, 73};

/// The textbook fill: edges are sorted by their first scan line, and those that a line meets by where they meet it.
QImage scanLineFill(std::span<const Point> corners, FillRule rule, QSize size) {
    struct Edge {
        Point top;
        Point bottom;
        int turn;
        double x = 0;
    };
    std::vector<Edge> table;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % corners.size()];
        table.push_back(a.y < b.y ? Edge{a, b, 1} : Edge{b, a, -1});
    }
    std::ranges::sort(table, {}, [](const Edge& edge) { return edge.top.y; });

    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    std::vector<Edge> active;
    auto waiting = table.begin();
    for (int row = 0; row < size.height(); ++row) {
        const double y = row + 0.5;
        for (; waiting != table.end() && waiting->top.y <= y; ++waiting)
            active.push_back(*waiting);
        std::erase_if(active, [&](const Edge& edge) { return edge.bottom.y <= y; });
        for (Edge& edge : active)
            edge.x = edge.top.x + (y - edge.top.y) * (edge.bottom.x - edge.top.x) / (edge.bottom.y - edge.top.y);
        std::ranges::sort(active, {}, &Edge::x);
        int winding = 0;
        auto next = active.begin();
        for (int column = 0; column < size.width(); ++column) {
            for (; next != active.end() && next->x <= column + 0.5; ++next)
                winding += next->turn;
            if ((rule == FillRule::EvenOdd ? winding % 2 : winding) != 0)
                image.setPixel(column, row, 0xff000000);
        }
    }
    return image;
}

/// On half pixels every other time, where centres often fall exactly on an edge.
std::vector<Point> anyCorners(Random& random, int count) {
    std::vector<Point> corners = random.points(count, kArea);
    if (random.below(2)) {
        for (Point& corner : corners)
            corner = {std::round(corner.x / 3) * 2.5, std::round(corner.y / 3) * 2.5};
    }
    return corners;
}

/// The picture of black over everything left of `edge`.
QImage pictureOfEdge(double edge, Smoothing smoothing, Color paper = kWhite) {
    return picture(filled(Path::rectangle({-9, -9, edge, 99})), kSize, {.smoothing = smoothing, .paper = paper});
}

scene::ItemPtr blended(std::vector<scene::ItemPtr> items, BlendMode mode, double opacity = 1,
                       BlendFactors factors = {}) {
    return scene::share(
        {scene::Group{.children = std::move(items), .opacity = opacity, .blend = mode, .factors = factors}});
}

class TestMethods : public QObject {
    Q_OBJECT
private slots:
    void pixelModeIsAScanLineFill() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const auto corners = anyCorners(random, 3 + round % 7);
            const auto rule = static_cast<FillRule>(round % 2);
            QCOMPARE(picture(filled(Path::polyline(corners, true), kBlack, rule), kSize,
                             {.smoothing = {Antialiasing::None}}),
                     scanLineFill(corners, rule, kSize));
        }
    }

    void polygonsThatShareAnEdgeNeitherOverlapNorGap() {
        Random random(2);
        const Color half = kBlack.faded(0.5);
        for (int round = 0; round < 100; ++round) {
            std::vector<Point> border = anyCorners(random, 6);
            std::ranges::sort(border, {}, &Point::y);
            border.front().y = -5;
            border.back().y = 80;
            const auto side = [&](double x) {
                std::vector<Point> corners = border;
                corners.insert(corners.end(), {{x, 80}, {x, -5}});
                return filled(Path::polyline(corners, true), half);
            };
            QCOMPARE(picture(grouped({side(-9), side(99)}), kSize, {.smoothing = {Antialiasing::None}}),
                     picture(filled(Path::rectangle(kArea), half), kSize));
        }
    }

    void supersamplingCountsPoints() {
        Random random(3);
        for (int round = 0; round < 28; ++round) {
            const bool isWeighted = round % 4 == 3;
            const int grid = isWeighted ? 3 : 2 + round % 7;
            std::vector<Point> corners = random.points(7, kArea);
            const QImage drawn =
                picture(filled(Path::polyline(corners, true)), kSize,
                        {.smoothing = {isWeighted ? Antialiasing::Weighted : Antialiasing::Supersample, grid}});
            std::ranges::transform(corners, corners.begin(), Transform::scaling(grid));
            const QImage points = scanLineFill(corners, FillRule::NonZero, kSize * grid);
            for (int i = 0; i < kSize.width() * kSize.height(); ++i) {
                const QPoint pixel(i % kSize.width(), i / kSize.width());
                double sum = 0;
                for (int j = 0; j < grid * grid; ++j)
                    sum += qAlpha(points.pixel(pixel * grid + QPoint(j % grid, j / grid))) *
                           (isWeighted ? std::array{1, 2, 1, 2, 4, 2, 1, 2, 1}[j] / 16.0 : 1.0 / (grid * grid));
                QCOMPARE_NEAR(qAlpha(drawn.pixel(pixel)), sum, 0.51);
            }
        }
    }

    void filtersFollowTheirIntegrals() {
        // The share of a cone of radius 1, and of a bell of deviation 1/2, that lies past a line at d from its
        // axis.
        const auto cone = [](double d) {
            return d >= 1 ? 0
                          : (std::acos(d) - 2 * d * std::sqrt(1 - d * d) + d * d * d * std::acosh(1 / d)) /
                                std::numbers::pi;
        };
        const auto bell = [](double d) { return std::erfc(d * std::numbers::sqrt2) / 2; };
        for (const double gap : {0.25, 0.5, 0.75, 1.0, 1.25}) {
            QCOMPARE_NEAR(qAlpha(pictureOfEdge(20.5 - gap, {Antialiasing::Cone}, kTransparent).pixel(20, 40)),
                          255 * cone(gap), 2);
            QCOMPARE_NEAR(qAlpha(pictureOfEdge(20.5 - gap, {Antialiasing::Gaussian}, kTransparent).pixel(20, 40)),
                          255 * bell(gap), 2);
        }
    }

    void noMethodLeavesASeamOrFadesTheBorder() {
        const Color color{200, 30, 90};
        const std::array<Point, 3> upper{{{0, 0}, {40, 0}, {40, 70}}};
        const std::array<Point, 3> lower{{{0, 0}, {40, 70}, {0, 70}}};
        const auto halves =
            grouped({filled(Path::polyline(upper, true), color), filled(Path::polyline(lower, true), color)});
        using enum Antialiasing;
        for (const Antialiasing method : {Exact, Supersample, Weighted, Cone, Gaussian, Lcd, None}) {
            for (const bool isLinear : {false, true})
                QCOMPARE_LE(
                    largestDifference(picture(halves, kSize, {.smoothing = {method, 4, isLinear}, .paper = kWhite}),
                                      picture(filled(Path::rectangle(kArea), color), kSize)),
                    1);
        }
    }

    void lcdPhasesEachStripe() {
        const QImage image = pictureOfEdge(20.5, {Antialiasing::Lcd});
        // The stripes' pixels run from 19 2/3, 20 and 20 1/3.
        QCOMPARE_NEAR(qRed(image.pixel(20, 5)), 255 / 6.0, 1);
        QCOMPARE_NEAR(qGreen(image.pixel(20, 5)), 255 / 2.0, 1);
        QCOMPARE_NEAR(qBlue(image.pixel(20, 5)), 255 * 5 / 6.0, 1);
        const QImage clear =
            picture(filled(Path::rectangle({0, 0, 20.5, 9}), kWhite), kSize, {.smoothing = {Antialiasing::Lcd}});
        QCOMPARE(clear.pixel(20, 5), 0x80808080);
    }

    void linearLightMixesLight() {
        using enum Antialiasing;
        for (const Antialiasing method : {Exact, Area, Supersample, Cone, Gaussian}) {
            QCOMPARE(pictureOfEdge(20.5, {method, 4, true}).pixel(20, 5), 0xffbcbcbc);
            QCOMPARE_NEAR(qRed(pictureOfEdge(20.5, {method}).pixel(20, 5)), 127.5, 0.5);
        }
        const View linear{.smoothing = {.isLinear = true}, .paper = kWhite};
        const scene::Pattern fine{Hatch{{0}, 0.01, 0.005, kBlack, kWhite}};
        QCOMPARE(picture(filled(Path::rectangle(kArea), fine), kSize, linear).pixel(5, 5), 0xffbcbcbc);
        for (int value = 0; value < 256; ++value) {
            const Color color = Color::fromArgb(0xff000000 + value * 0x010101);
            QCOMPARE(picture(filled(Path::ellipse({2, 2}, {2.3, 2.3}), color), {4, 4}, linear).pixel(1, 1),
                     color.argb());
        }
    }

    void aCrispObjectStaysCrispAmongSmoothOnes() {
        scene::Item crisp = *filled(Path::rectangle({2.3, 2.3, 10.7, 10.7}));
        crisp.isCrisp = true;
        const QImage image =
            picture(grouped({scene::share(crisp), filled(Path::rectangle({20.25, 0, 30, 30}))}), kSize);
        QCOMPARE(image.pixel(2, 2), 0xff000000);
        QCOMPARE(image.pixel(10, 10), 0xff000000);
        QCOMPARE(qAlpha(image.pixel(20, 2)), 191);
    }

    void factorsFollowTheirFormula_data() {
        QTest::addColumn<BlendFactors>("factors");
        QTest::addColumn<QColor>("expected");
        using enum BlendFactor;
        // (1, 1, 0) at 0.6 over (0.8, 0.4, 0.4).
        const auto row = [](const char* name, BlendFactors factors, float red, float green, float blue) {
            QTest::newRow(name) << factors << QColor::fromRgbF(red, green, blue);
        };
        row("usual", {SourceAlpha, OneMinusSourceAlpha}, 0.92f, 0.76f, 0.16f);
        row("replace", {One, Zero}, 1, 1, 0);
        row("fade what is behind", {Zero, SourceAlpha}, 0.48f, 0.24f, 0.24f);
        row("multiply", {DestinationColor, Zero}, 0.8f, 0.4f, 0);
        row("invert", {OneMinusDestinationColor, OneMinusSourceColor}, 0.2f, 0.6f, 0.4f);
        row("behind", {OneMinusDestinationAlpha, DestinationAlpha}, 0.8f, 0.4f, 0.4f);
        row("square", {SourceColor, One}, 1, 1, 0.4f);
    }
    void factorsFollowTheirFormula() {
        QFETCH(BlendFactors, factors);
        QFETCH(QColor, expected);
        const Color back{204, 102, 102};
        const Color yellow{255, 255, 0};
        const Path half = Path::rectangle({0, 0, 20.5, 70});
        for (const auto& layer : {blended({filled(half, yellow)}, BlendMode::Factors, 0.6, factors),
                                  blended({filled(half, yellow.faded(0.6))}, BlendMode::Factors, 1, factors)}) {
            const QImage image = picture(layer, kSize, {.paper = back});
            QCOMPARE(image.pixel(5, 5), expected.rgb());
            QCOMPARE_NEAR(qGreen(image.pixel(20, 5)), (expected.green() + back.green) / 2.0, 1.5);
            QCOMPARE(image.pixel(30, 5), back.argb());
        }
    }

    void aLayerAddsOrErases() {
        const auto back = filled(Path::rectangle(kArea), Color{200, 100, 0});
        const auto over = [&](BlendMode mode, double opacity, Color paper) {
            const auto layer =
                blended({filled(Path::rectangle({0, 0, 20, 20}), Color{100, 100, 50})}, mode, opacity);
            return picture(grouped({back, layer}), kSize, {.paper = paper}).pixel(5, 5);
        };
        QCOMPARE(over(BlendMode::Add, 1, kWhite), qRgb(255, 200, 50));
        QCOMPARE(over(BlendMode::Erase, 1, kTransparent), 0U);
        QCOMPARE(over(BlendMode::Erase, 1, Color{0, 0, 250}), qRgb(0, 0, 250));
        QCOMPARE(over(BlendMode::Erase, 0.2, Color{0, 0, 250}), qRgb(160, 80, 50));
    }
};

const Suite<TestMethods> suite;

} // namespace

#include "test_methods.moc"
