#include "render/reference.h"
#include "render/scenes.h"
#include "scene/build.h"
#include "scene/query.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

constexpr QSize kSize(80, 80);
constexpr Rect kAll{0, 0, 80, 80};

NodePtr box(const Rect& rect, Color color, Style style = {}) {
    style.fill.paint = color;
    return share({Rectangle{rect}, style});
}

Group holding(std::vector<NodePtr> nodes) { return {Children(nodes)}; }

QImage drawn(Node node, const View& view = {}) {
    return picture(scene::build(share(std::move(node))), kSize, view);
}

bool isNear(QRgb actual, QRgb expected) {
    return std::ranges::all_of(std::array{0, 8, 16, 24}, [&](int shift) {
        return std::abs(static_cast<int>(actual >> shift & 255) - static_cast<int>(expected >> shift & 255)) <= 1;
    });
}

/// The share of a Gaussian about the middle of pixel `x` that lies between two places.
double between(double low, double high, int x, double deviation) {
    const auto below = [&](double edge) {
        return std::erf((edge - x - 0.5) / deviation / std::numbers::sqrt2) / 2;
    };
    return below(high) - below(low);
}

class TestEffects : public QObject {
    Q_OBJECT
private slots:
    void blendModesFollowTheirFormulas_data() {
        // (0.8, 0.4, 0.2) is laid on (0.2, 0.6, 1).
        QTest::addColumn<BlendMode>("mode");
        QTest::addColumn<QRgb>("expected");
        QTest::newRow("multiply") << BlendMode::Multiply << qRgb(41, 61, 51);
        QTest::newRow("screen") << BlendMode::Screen << qRgb(214, 194, 255);
        QTest::newRow("overlay") << BlendMode::Overlay << qRgb(82, 133, 255);
        QTest::newRow("darken") << BlendMode::Darken << qRgb(51, 102, 51);
        QTest::newRow("lighten") << BlendMode::Lighten << qRgb(204, 153, 255);
        QTest::newRow("colour dodge") << BlendMode::ColorDodge << qRgb(255, 255, 255);
        QTest::newRow("colour burn") << BlendMode::ColorBurn << qRgb(0, 0, 255);
        QTest::newRow("hard light") << BlendMode::HardLight << qRgb(173, 122, 102);
        QTest::newRow("soft light") << BlendMode::SoftLight << qRgb(89, 141, 255);
        QTest::newRow("difference") << BlendMode::Difference << qRgb(153, 51, 204);
        QTest::newRow("exclusion") << BlendMode::Exclusion << qRgb(173, 133, 204);
        QTest::newRow("hue") << BlendMode::Hue << qRgb(236, 100, 32);
        QTest::newRow("saturation") << BlendMode::Saturation << qRgb(72, 148, 225);
        QTest::newRow("colour") << BlendMode::Color << qRgb(211, 109, 58);
        QTest::newRow("luminosity") << BlendMode::Luminosity << qRgb(44, 146, 248);
    }

    void blendModesFollowTheirFormulas() {
        QFETCH(BlendMode, mode);
        QFETCH(QRgb, expected);
        const QImage image =
            drawn({holding({box({0, 0, 40, 80}, {51, 153, 255}), box(kAll, {204, 102, 51}, {.blend = mode})})});
        QVERIFY(isNear(image.pixel(10, 10), expected));
        QCOMPARE(image.pixel(50, 10), qRgb(204, 102, 51));
    }

    void blendingStopsAtAnIsolatedGroup() {
        const Group inner = holding({box(kAll, kWhite, {.blend = BlendMode::Multiply})});
        const auto over = [&](const Style& style) {
            return drawn({holding({box(kAll, kBlack), share({inner, style})})}).pixel(9, 9);
        };
        QCOMPARE(over({}), qRgb(0, 0, 0));
        QCOMPARE(over({.isolates = true}), qRgb(255, 255, 255));
        QCOMPARE(over({.opacity = 0.6}), qRgb(153, 153, 153));
    }

    void aMaskFadesByLuminanceOrAlpha() {
        Group group = holding({box(kAll, kBlack)});
        group.mask = {share({holding({box({0, 0, 40, 20}, {0, 255, 0, 153}), box({0, 70, 80, 80}, kWhite)})})};
        const QImage image = drawn({group});
        QCOMPARE(qAlpha(image.pixel(9, 9)), 109); // 0.7154 × 153
        QCOMPARE(qAlpha(image.pixel(60, 9)), 0);
        QCOMPARE(qAlpha(image.pixel(9, 45)), 0); // In a band where the mask has nothing.
        group.maskMode = MaskMode::Alpha;
        QCOMPARE(qAlpha(drawn({group}).pixel(9, 9)), 153);
    }

    void aBlurIsGaussianAtAnyZoom() {
        for (const double zoom : {1.0, 4.0, 300.0}) {
            // Only the corner at (40, 40) is in view.
            const Transform view = Transform::translation({40, 40}) * Transform::scaling(zoom);
            const QImage image = drawn(*box({0, 0, 20, 20}, kBlack, {.blur = {{2, 3}}}), {view});
            for (int i = 0; i < 80 * 80; ++i) {
                const auto [y, x] = std::div(i, 80);
                QCOMPARE_NEAR(
                    qAlpha(image.pixel(x, y)),
                    255 * between(40, 40 + 20 * zoom, x, 2 * zoom) * between(40, 40 + 20 * zoom, y, 3 * zoom), 3);
            }
        }
    }

    void aBlurTurnsWithItsObject() {
        Node bar = *box({-30, -10, 30, 10}, kBlack, {.blur = {{4, 0}}});
        bar.transform = Transform::translation({40, 40}) * Transform::rotation({90});
        const QImage image = drawn(bar);
        QCOMPARE_NEAR(qAlpha(image.pixel(30, 12)), 255 * between(10, 70, 12, 4), 2);
        QCOMPARE(qAlpha(image.pixel(29, 40)), 0);
    }

    void aLinearBlurMixesLight() {
        const Group halves = holding({box({-40, -40, 40.5, 120}, kBlack), box({40.5, -40, 120, 120}, kWhite)});
        QCOMPARE_NEAR(qRed(drawn({halves, Style{.blur = {{4, 4}}}}).pixel(40, 40)), 128, 1);
        const QImage linear = drawn({halves, Style{.blur = {{4, 4}, true}}});
        QCOMPARE_NEAR(qRed(linear.pixel(40, 40)), 186, 3);
        for (const int level : {3, 20, 128, 250}) {
            const Color grey = Color::fromArgb(qRgb(level, level, level));
            QCOMPARE(drawn(*box(kAll, grey, {.blur = {{2, 2}, true}})).pixel(40, 40), grey.argb());
        }
    }

    void aFrameOfTooManyBlursIsDrawnInParts() {
        // Each blur takes 4 MiB in the whole picture, and one in a quarter of it. Straight edges, unlike the
        // chords of curves, lie alike however a picture cuts them.
        std::vector<NodePtr> diamonds;
        for (int i = 0; i < 36; ++i) {
            Style style{.blur = {{1, 1}}};
            style.stroke.paint = kBlack;
            style.stroke.width = 3;
            diamonds.push_back(share({Star{{512, 512}, 500.0 + 14 * i, 4}, style}));
        }
        const scene::ItemPtr root = scene::build(share({holding(diamonds)}));
        const QImage whole = picture(root, {1024, 1024});
        QVERIFY(qAlpha(whole.pixel(12, 512)) > 128);
        for (int top = 0; top < 1024; top += 256) {
            const QImage quarter = picture(root, {1024, 256}, {Transform::translation({0, -1.0 * top})});
            for (int i = 0; i < 1024 * 256; ++i)
                QCOMPARE_NEAR(qAlpha(whole.pixel(i % 1024, top + i / 1024)),
                              qAlpha(quarter.pixel(i % 1024, i / 1024)), 1);
        }
    }

    void aShadowLiesBehindItsObject() {
        const NodePtr node = box({10, 10, 40, 40}, kWhite, {.shadow = {{255, 0, 0, 102}, {20, 10}, {2, 2}}});
        const QImage image = drawn(*node);
        QCOMPARE(image.pixel(35, 35), qRgb(255, 255, 255));
        QCOMPARE(image.pixel(50, 35), qRgba(102, 0, 0, 102));
        QCOMPARE_NEAR(qAlpha(image.pixel(61, 35)), 102 * between(30, 60, 61, 2), 1);
        QCOMPARE(scene::geometryBounds(*scene::build(node), {node->id}), (Rect{10, 10, 40, 40}));
        QCOMPARE(scene::inkBounds(*scene::build(node)), (Rect{10, 10, 66, 56}));
    }
};

const Suite<TestEffects> suite;

} // namespace

#include "test_effects.moc"
