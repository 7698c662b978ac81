#include "document/edit.h"
#include "render/viewport.h"
#include "scene/build.h"
#include "support/suite.h"

#include <QSignalSpy>

#include <random>

using namespace burin;

namespace {

NodePtr disc(Point center, Color color) { return share({Ellipse{center, {10, 10}}, Style{.fill = {color}}}); }

Document with(const Document& document, const NodePtr& node) {
    return inserted(document, document.layers[0]->id, std::array{node});
}

Frame frameOf(const Document& document) {
    return {.scene = scene::build(document), .size = {200, 150}, .page = {5, 5, 190, 140}, .paper = kWhite};
}

bool settlesOnAFreshRender(const Viewport& viewport) {
    const Frame& frame = viewport.frame();
    return QTest::qWaitFor([&] { return viewport.isSettled(); }) &&
           render(*frame.scene, frame.view(), frame.size) == viewport.picture();
}

class TestViewport : public QObject {
    Q_OBJECT
private slots:
    void anEditRedrawsOnlyItsSurroundings() {
        const Document document = with(newDocument(), disc({150, 100}, kBlack));
        Frame frame = frameOf(document);
        Viewport viewport;
        viewport.show(frame);
        QVERIFY(settlesOnAFreshRender(viewport));

        const QSignalSpy updates(&viewport, &Viewport::updated);
        frame.scene = scene::build(with(document, disc({50, 50}, kBlack)), frame.scene);
        viewport.show(frame);
        viewport.show(frame);
        QVERIFY(settlesOnAFreshRender(viewport));
        QCOMPARE(updates.size(), 1);
        QVERIFY(QRect(36, 36, 28, 28).contains(updates[0][0].toRect()));
    }

    void aPanScrollsThePicture() {
        // Boxes on whole pixels come out the same wherever they are drawn.
        Frame frame = frameOf(with(newDocument(), share({Rectangle{{-20, 30, 90, 170}}, Style{.fill = {kBlack}}})));
        Viewport viewport;
        viewport.show(frame);
        QVERIFY(settlesOnAFreshRender(viewport));
        for (const Vec2 shift : {Vec2{31, 7}, Vec2{-12, -40}, Vec2{9, 0}}) {
            QSignalSpy updates(&viewport, &Viewport::updated);
            frame.transform = Transform::translation(shift) * frame.transform;
            viewport.show(frame);
            QCOMPARE(viewport.pictureToFrame(), Transform::translation(shift));
            QVERIFY(updates.wait());
            QCOMPARE(viewport.pictureToFrame(), Transform{});
            QVERIFY(render(*frame.scene, frame.view(), frame.size) == viewport.picture());
        }
    }

    void anyRunOfFramesSettlesOnTheLast() {
        std::mt19937 random(7);
        const auto upTo = [&](int most) { return std::uniform_int_distribution(0, most)(random); };
        Document document = newDocument();
        Frame frame = frameOf(document);
        Viewport viewport;
        for (int step = 1; step <= 240; ++step) {
            const Frame last = frame;
            switch (upTo(9)) {
            case 0: frame.transform = Transform::scaling(0.5 + upTo(20) / 10.0); break;
            case 1: frame.size = {100 + upTo(100), 100 + upTo(50)}; break;
            case 2: frame.transform.e += upTo(60) - 30; break;
            case 3: frame.transform.f += upTo(60) - 30; break;
            default:
                document = with(document, disc({upTo(600) / 3.0, upTo(450) / 3.0},
                                               Color::fromArgb(static_cast<std::uint32_t>(random()))));
                frame.scene = scene::build(document, frame.scene);
            }
            viewport.show(frame);
            if (upTo(5) == 0)
                viewport.show(last);
            if (upTo(1) == 0)
                QTest::qWait(1);
            if (step % 20 == 0)
                QVERIFY(settlesOnAFreshRender(viewport));
        }
    }
};

const test::Suite<TestViewport> suite;

} // namespace

#include "test_viewport.moc"
