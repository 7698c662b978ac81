#include "document/choices.h"
#include "render/scenes.h"
#include "scene/build.h"
#include "support/suite.h"

#include <hwy/targets.h>

#include <ranges>

using namespace burin;
using namespace burin::test;

namespace {

constexpr QSize kSize(301, 203);
constexpr Rect kArea{0, 0, 300, 200};

/// Every kind of paint and effect, and text.
scene::ItemPtr randomPaints(Random& random) {
    const auto color = [&] { return random.color(); };
    std::vector<ColorStop> stops{{0, color()},   {0.2, color()}, {0.2, color()},
                                 {0.5, color()}, {0.6, color()}, {1, color()}};
    const Motif motif{share({random.path(3, {-2, -2, 12, 12}), Style{.fill = {color()}}})};
    const auto paints = std::to_array<Paint>({
        Hatch{{20}, 3, 1, color(), color(), true},
        BitmapTile{{3, {1, 6}}, color(), color(), {0.3, {10}}},
        BitmapTile{{3, {1, 6}}, color(), color(), {3.3, {10}}},
        VectorTile{motif, {0, 0, 10, 10}, {0.7}},
        VectorTile{motif, {0, 0, 10, 10}, {4, {30}}},
        Gradient{false, {0, 0}, {0.3, 0.2}, stops, Spread::Repeat},
        Gradient{true, {0.5, 0.5}, {0.3, 0.2}, stops, Spread::Reflect},
        VertexColors{{color(), color(), color()}},
    });
    std::vector<scene::ItemPtr> items;
    for (const Paint& paint : paints) {
        Style style{.stroke = {{.isHairline = true}, color()}, .fill = {paint}};
        items.push_back(scene::build(share({random.path(4, kArea), style})));

        style.blend = static_cast<BlendMode>(random.below(19));
        style.blur = {{random.number(0, 6), 1}, random.below(2) == 0};
        style.shadow.color = color();
        const Motif mask{share({random.path(4, kArea), Style{.fill = {paint}}})};
        const Group masked{Children(std::array{share({random.path(4, kArea), style})}), {}, mask};
        items.push_back(scene::build(share({masked, Style{.blend = style.blend}})));
        items.push_back(scene::build(
            share({Text{"Quartz glyph jocks\nvex", random.point(kArea.inflated(9))}, Style{.fill = {color()}}})));
    }
    return grouped(std::move(items));
}

class TestDeterminism : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<Smoothing>("smoothing");
        const auto methods = choicesOf(Antialiasing{});
        for (std::size_t i = 0; i < methods.size(); ++i)
            QTest::newRow(std::string(methods[i].key).c_str()) << Smoothing{static_cast<Antialiasing>(i), 3};
        QTest::newRow("linear") << Smoothing{.isLinear = true};
        QTest::newRow("linear lcd") << Smoothing{.method = Antialiasing::Lcd, .isLinear = true};
    }

    void init() {
        QFETCH_GLOBAL(Smoothing, smoothing);
        m_view = {.smoothing = smoothing, .paper = kWhite, .paperArea = PixelRect{9, 7, 280, 190}, .threads = 1};
        m_scene =
            grouped({randomScene(m_random, kArea, 100), randomPaints(m_random), randomScene(m_random, kArea, 10)});
        m_expected = picture(m_scene, kSize, m_view);
    }

    void threadsChangeNothing() {
        for (m_view.threads = 2; m_view.threads < 6; ++m_view.threads)
            QCOMPARE(picture(m_scene, kSize, m_view), m_expected);
    }

    void damageChangesNothing() {
        Renderer renderer;
        for (int round = 0; round < 60; ++round) {
            const QRect damage(m_random.below(320) - 20, m_random.below(220) - 20, m_random.below(150),
                               m_random.below(90));
            QImage image(kSize, QImage::Format_ARGB32_Premultiplied);
            image.fill(1);
            QImage expected = image.copy();
            for (const QRect inside = damage & image.rect();
                 const int y : std::views::iota(inside.top(), inside.bottom() + 1))
                std::copy_n(m_expected.constScanLine(y) + 4 * inside.left(), 4 * inside.width(),
                            expected.scanLine(y) + 4 * inside.left());
            renderer.draw(*m_scene, m_view, image, damage);
            QCOMPARE(image, expected);
        }
    }

    void sweepingACrowdChangesNothing() {
        constexpr QSize kTall(64, 700);
        std::vector<scene::ItemPtr> items;
        for (int i = 0; i < 52'000; ++i) {
            const Rect box =
                Rect::at(m_random.point({0, 0, 64, 700}), {}).inflated(i % 500 == 0 ? m_random.number(9, 90) : 1);
            items.push_back(filled(Path::polyline(m_random.points(3, box), true), m_random.color().faded(0.5)));
        }
        const scene::ItemPtr crowd =
            grouped({grouped(std::move(items), 0.9), randomScene(m_random, {0, 0, 64, 700}, 20)});
        const View view{.smoothing = m_view.smoothing, .threads = 3};
        // Neither half holds enough to be swept.
        QImage halves(kTall, QImage::Format_ARGB32_Premultiplied);
        for (const int top : {0, 352})
            Renderer().draw(*crowd, view, halves, {0, top, 64, 352});
        QCOMPARE(picture(crowd, kTall, view), halves);
    }

    void earlierFramesChangeNothing() {
        Renderer renderer;
        QImage wide(1500, 70, QImage::Format_ARGB32_Premultiplied);
        renderer.draw(*m_scene, {Transform::scaling(5)}, wide);
        QImage image(kSize, QImage::Format_ARGB32_Premultiplied);
        renderer.draw(*m_scene, m_view, image);
        QCOMPARE(image, m_expected);
    }

    void simdTargetsChangeNothing() {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(picture(m_scene, kSize, m_view) == m_expected, hwy::TargetName(target));
        }
    }

private:
    Random m_random{1};
    View m_view;
    scene::ItemPtr m_scene;
    QImage m_expected;
};

const Suite<TestDeterminism> suite;

} // namespace

#include "test_determinism.moc"
