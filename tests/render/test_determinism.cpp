#include "render/scenes.h"
#include "support/suite.h"

#include <hwy/targets.h>

#include <ranges>

using namespace burin;
using namespace burin::test;

namespace {

constexpr QSize kSize(301, 203);

class TestDeterminism : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<Antialiasing>("method");
        QTest::newRow("exact") << Antialiasing::Exact;
        QTest::newRow("area") << Antialiasing::Area;
    }

    void init() {
        QFETCH_GLOBAL(Antialiasing, method);
        m_view = {.antialiasing = method, .paper = kWhite, .paperArea = PixelRect{9, 7, 280, 190}, .threads = 1};
        m_scene = randomScene(m_random, {0, 0, 300, 200}, 150);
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
