#include "bench/gestures.h"

#include "bench/session.h"
#include "document/edit.h"
#include "document/mapping.h"
#include "support/random.h"
#include "ui/canvas/drawing_aids.h"

#include <QElapsedTimer>
#include <QSlider>
#include <QWindow>

#include <ctime>

namespace burin::bench {
namespace {

constexpr int kFrames = 100;
constexpr int kSlowSteps = 8;
constexpr int kLongPath = 50'000;
/// Between the events of a mouse that reports 125 times a second.
constexpr int kPaceMilliseconds = 8;

void idle(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double millisecondsOf(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e6; }

QString figuresOf(std::vector<double> times) {
    std::ranges::sort(times);
    const auto at = [&](std::size_t percent) { return times[(times.size() * percent + 99) / 100 - 1]; };
    return QString("%1 %2").arg(at(50), 7, 'f', 1).arg(at(95), 7, 'f', 1);
}

Path spiral() {
    std::vector<Point> points;
    points.reserve(kLongPath);
    for (int i = 0; i < kLongPath; ++i)
        points.push_back(kMixedPage.center() + direction({i * 0.2}) * (20 + i * 400.0 / kLongPath));
    return Path::polyline(points, false);
}

class Gestures : QObject {
public:
    Gestures(int objects, unsigned seed) : m_user(objects, seed), m_random(seed) {
        m_user.canvas().installEventFilter(this);
        DrawingAids::instance().setSnapping({.isOn = true});
    }

    QString report() {
        hover();
        dragObject();
        draw();
        editPoint("edit a point", share({Polygon{m_random.points(5, {600, 400, 700, 500})}, outlined()}));
        type();
        fadeLayer();
        zoom();
        pan();
        editPoint("edit a long path", share({Shared<Path>(spiral()), outlined()}));
        return m_rows + idleRow();
    }

private:
    /// Whether an event counts as shown once its frame is drawn, or once the last picture stands in for that.
    enum class Wait : std::uint8_t { ForTheFrame, ForTheWindow };

    bool eventFilter(QObject*, QEvent* event) override {
        m_isPainted |= event->type() == QEvent::Paint;
        return false;
    }

    const Viewport& viewport() const { return m_user.canvas().viewport(); }
    static Style outlined() { return {.stroke = {{.width = 2}, kBlack}}; }

    /// Sends `count` events, and pauses after each `run` of them for the picture to settle.
    void time(const char* name, int count, int run, const std::function<void(int)>& send,
              Wait wait = Wait::ForTheFrame) {
        m_user.settle();
        std::vector<double> shown;
        std::vector<double> settled;
        int effects = 0;
        for (int i = 1; i <= count; ++i) {
            m_isPainted = false;
            QElapsedTimer timer;
            timer.start();
            send(i);
            while (wait == Wait::ForTheFrame && !viewport().isCurrent())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();
            shown.push_back(millisecondsOf(timer));
            effects += m_isPainted ? 1 : 0;
            if (i % run == 0) {
                m_user.settle();
                settled.push_back(millisecondsOf(timer));
            }
            idle(std::max(0, kPaceMilliseconds - static_cast<int>(timer.elapsed())));
        }
        QString figures = figuresOf(shown) + figuresOf(settled);
        const Frame& frame = viewport().frame();
        if (2 * effects < count)
            figures = "not timed: most events showed nothing";
        else if (render(*frame.scene, frame.view(), frame.size) != viewport().picture())
            figures = "not timed: the settled picture is wrong";
        m_rows += QString("  %1 %2\n").arg(name, -20).arg(figures);
    }

    /// Along a wavy line, at about 5 px a frame.
    static Point along(Point start, int frame) {
        return start + Vec2{4.0 * frame, 2.0 * frame + 30 * std::sin(frame / 9.0)};
    }
    Point anyStart() { return m_random.point({200, 200, 800, 500}); }

    void timeDrag(const char* name, Point start) {
        const Document before = m_user.editor().document();
        m_user.mouse(QTest::MouseMove, start);
        m_user.mouse(QTest::MousePress, start);
        time(name, kFrames, kFrames / 4, [&](int i) { m_user.mouse(QTest::MouseMove, along(start, i)); });
        m_user.mouse(QTest::MouseRelease, along(start, kFrames));
        expectChangeFrom(before);
    }

    void expectChangeFrom(const Document& before) {
        m_user.editor().finish();
        if (m_user.editor().document() == before)
            m_rows += "  That changed nothing, so its times do not count.\n";
    }

    void hover() {
        const Point start = anyStart();
        time("hover", kFrames, kFrames / 4, [&](int i) { m_user.mouse(QTest::MouseMove, along(start, i)); });
    }

    void dragObject() { timeDrag("drag an object", anyStart()); }

    void draw() {
        m_user.editor().setTool("ellipse");
        timeDrag("draw with snapping", anyStart());
    }

    /// Of an object in the middle of the stack.
    void editPoint(const char* name, const NodePtr& node) {
        Editor& editor = m_user.editor();
        editor.apply({}, inserted(editor.document(), editor.layer().id, std::array{node},
                                  editor.layer().children().size() / 2));
        editor.setTool("points");
        editor.select({node->id});
        const Shared<Path> path = outlineOf(node->content);
        timeDrag(name, path->points()[path->points().size() / 4]);
        editor.select({});
    }

    void type() {
        const Document before = m_user.editor().document();
        m_user.editor().setTool("text");
        m_user.mouse(QTest::MouseClick, {100, 300});
        time("type", kFrames, kFrames / 4,
             [&](int i) { QTest::keyClick(m_user.window().windowHandle(), static_cast<char>('a' + i % 26)); });
        expectChangeFrom(before);
        m_user.editor().setTool("select");
    }

    void fadeLayer() {
        const Document before = m_user.editor().document();
        const auto* slider = m_user.window().findChild<QSlider*>("layer-opacity-slider");
        const auto send = [&](QTest::MouseAction action, int back) {
            const QPoint at(slider->width() - 5 - back, slider->height() / 2);
            QTest::mouseEvent(action, m_user.window().windowHandle(),
                              action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                              slider->mapTo(&m_user.window(), at));
        };
        send(QTest::MousePress, 0);
        time("layer opacity", kFrames, kFrames / 4,
             [&](int i) { send(QTest::MouseMove, 2 + 2 * std::abs((i + 15) % 30 - 15)); });
        send(QTest::MouseRelease, 22);
        expectChangeFrom(before);
        m_user.editor().undo();
    }

    /// In from the whole page, to four times its size.
    void zoom() {
        const auto turnWheel = [&](int) {
            const QPointF at = m_user.canvas().mapTo(&m_user.window(), m_user.canvas().rect().center());
            QWheelEvent event(at, m_user.window().mapToGlobal(at), {}, {0, 120}, {}, Qt::ControlModifier,
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(m_user.window().windowHandle(), &event);
        };
        time("zoom step", kSlowSteps, 1, turnWheel, Wait::ForTheWindow);
    }

    /// At 200%, where every step uncovers more of the drawing.
    void pan() {
        m_user.canvas().zoomTo(2);
        const auto under = [&](int i) {
            const Point onCanvas = along({500, 300}, i);
            return inverseOf(m_user.canvas().fromDocument())(onCanvas);
        };
        m_user.mouse(QTest::MousePress, under(0), Qt::MiddleButton);
        time("pan", kFrames, kFrames / 4, [&](int i) { m_user.mouse(QTest::MouseMove, under(i)); });
        m_user.mouse(QTest::MouseRelease, under(kFrames), Qt::MiddleButton);
        m_user.canvas().fitPage();
    }

    QString idleRow() {
        constexpr int kSecond = 1000;
        // Thumbnails and the copy for recovery follow the last edit.
        idle(4 * kSecond);
        const std::clock_t start = std::clock();
        idle(kSecond);
        return QString("Idle for a second: %1 ms of processor time\n")
            .arg(1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, 0, 'f', 1);
    }

    Session m_user;
    test::Random m_random;
    QString m_rows;
    bool m_isPainted = false;
};

} // namespace

QString gesturesReport(int objects, unsigned seed) {
    return QString("Gestures among %1 objects, in ms from the event (median, 95th percentile):\n").arg(objects) +
           QString("  %1 %2%3\n").arg("", -20).arg("shown", 15).arg("settled", 15) +
           Gestures(objects, seed).report();
}

} // namespace burin::bench
