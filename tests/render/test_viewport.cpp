#include "document/edit.h"
#include "render/viewport.h"
#include "scene/build.h"
#include "support/random.h"
#include "support/suite.h"

#include <QSignalSpy>

#include <numeric>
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

/// Translucent discs, enough for drafts to be made.
Document crowd() {
    test::Random random(3);
    std::vector<NodePtr> discs;
    for (int i = 0; i < 10'500; ++i) {
        const Point center = random.point({0, 0, 200, 150});
        discs.push_back(share({Ellipse{center, {1, 1.5}}, Style{.fill = {random.color().faded(0.5)}}}));
    }
    const Document document = newDocument();
    return inserted(document, document.layers[0]->id, discs);
}

/// Once the picture is of the frame, the most that a channel of it differs from a fresh render by.
int draftError(const Viewport& viewport) {
    while (!viewport.isCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const Frame& frame = viewport.frame();
    const QImage fresh = *render(*frame.scene, frame.view(), frame.size);
    return std::transform_reduce(
        fresh.constBits(), fresh.constBits() + fresh.sizeInBytes(), viewport.picture().constBits(), 0,
        [](int a, int b) { return std::max(a, b); }, [](int a, int b) { return std::abs(a - b); });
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

    void runningOutOfMemoryIsToldOnceAndPasses() {
        Viewport viewport;
        QSignalSpy told(&viewport, &Viewport::ranOutOfMemory);
        const Frame frame = frameOf(with(newDocument(), disc({50, 50}, kBlack)));
        Frame vast = frame;
        vast.size = {1 << 30, 1 << 30};
        viewport.show(vast);
        QVERIFY(told.wait());
        viewport.show(frame);
        QVERIFY(settlesOnAFreshRender(viewport));
        QCOMPARE(told.size(), 1);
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

    void draftsOfAGestureDifferByRoundingAndThenSettle_data() {
        QTest::addColumn<int>("place");
        QTest::newRow("at the back") << 0;
        QTest::newRow("in the crowd") << 5000;
        QTest::newRow("in front") << 10'500;
    }

    void draftsOfAGestureDifferByRoundingAndThenSettle() {
        QFETCH(int, place);
        const Document start = crowd();
        const NodePtr shape =
            share({Polygon{}, Style{.stroke = {{.width = 3}, kBlack}, .fill = {Color{200, 0, 0, 160}}}});
        const Document document = inserted(start, start.layers[0]->id, std::array{shape}, place);
        Frame frame = frameOf(document);
        // With no samples, the edges of things that are drawn apart meet just as they do otherwise.
        frame.smoothing.method = Antialiasing::Area;
        Viewport viewport;
        test::Random random(5);
        std::vector<Point> points = random.points(9, {-10, -10, 210, 160});
        int drafts = 0;
        for (std::size_t step = 0; step < 24; ++step) {
            points[step % points.size()] = random.point({-10, -10, 210, 160});
            const auto reshape = [&](Node& node) { node.content = Polygon{points, step < 12}; };
            frame.scene = scene::build(changed(document, {shape->id}, reshape), frame.scene);
            frame.transform.e += step == 16 ? 8 : 0;
            viewport.show(frame);
            QVERIFY(draftError(viewport) <= 8);
            drafts += viewport.isSettled() ? 0 : 1;
        }
        QVERIFY(drafts >= 18);
        QVERIFY(settlesOnAFreshRender(viewport));
    }

    void draftsOfAFadeDifferByRoundingAndThenSettle() {
        const Document document = crowd();
        Frame frame = frameOf(document);
        frame.smoothing.method = Antialiasing::Area;
        Viewport viewport;
        for (const double opacity : {0.5, 0.3, 0.0, 0.9, 1.0, 0.75}) {
            const auto fade = [&](Node& layer) { layer.style = Style{.opacity = opacity}; };
            frame.scene = scene::build(changed(document, {document.layers[0]->id}, fade), frame.scene);
            viewport.show(frame);
            QVERIFY(draftError(viewport) <= 8);
            QCOMPARE(viewport.isSettled(), opacity == 0.5);
        }
        QVERIFY(settlesOnAFreshRender(viewport));
    }

    void framesThatAreCalledOffLeaveNoTrace() {
        Frame frame = frameOf(with(crowd(), share({Text{"Burin", {20, 40}}, Style{.fill = {kBlack}}})));
        Viewport viewport;
        for (int step = 0; step < 30; ++step) {
            if (step % 3 == 0)
                frame.transform = Transform::scaling(1 + step % 4 / 8.0);
            else
                frame.transform.e += 3;
            viewport.show(frame);
            QTest::qWait(step % 5 * 8);
        }
        QVERIFY(settlesOnAFreshRender(viewport));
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
