#include "bench/editing.h"

#include "document/edit.h"
#include "support/random.h"
#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/window/preferences.h"

#include <QAbstractButton>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

namespace burin::bench {
namespace {

constexpr int kRounds = 5;
constexpr Rect kPage{0, 0, 1400, 900};

Node anyObject(test::Random& random, std::span<const Shared<Style>> styles) {
    const Point at = random.point(kPage.inflated(-20));
    const Rect box = Rect::spanning(at, at).inflated(random.number(4, 20));
    const Shared<Style>& style = styles[random.below(static_cast<int>(styles.size()))];
    switch (random.below(20) / 3) {
    case 0: return {Line{at, random.point(box)}, style};
    case 1: return {Rectangle{box}, style};
    case 2: return {Ellipse{at, box.size() / 2}, style};
    case 3: return {Polygon{random.points(5, box)}, style};
    case 4: return {Arc{at, box.size() / 2, {random.number(0, 360)}, {random.number(60, 270)}}, style};
    case 5: return {Shared<Path>(random.path(3, box)), style};
    default: return {Text{QString("R%1").arg(random.below(1000)), at}, styles.front()};
    }
}

std::vector<NodePtr> mixedObjects(int count, unsigned seed) {
    test::Random random(seed);
    std::vector<Shared<Style>> styles{Style{.fill = {kBlack}, .font = {"DejaVu Sans", 12}}};
    for (int i = 0; i < 30; ++i)
        styles.emplace_back(
            Style{.stroke = {{.width = random.number(1, 3)}, random.color()}, .fill = {random.color()}});
    std::vector<NodePtr> objects;
    std::generate_n(std::back_inserter(objects), count, [&] { return share(anyObject(random, styles)); });
    return objects;
}

class Session {
public:
    Session(int objects, unsigned seed) {
        m_window.resize(1920, 1080);
        m_window.show();
        m_window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&m_window);
        Document document = inserted(editor().document(), editor().layer().id, mixedObjects(objects, seed));
        document.page.size = kPage.size();
        editor().apply({}, std::move(document));
        auto* tree = m_window.findChild<QWidget*>("layerList");
        tree->setFocus();
        key(Qt::Key_Home);
        key(Qt::Key_Right);
        canvas().setFocus();
        // Until the first thumbnails are drawn, which is part of opening.
        QTest::qWait(2000);
        settle();
    }

    Editor& editor() const { return m_window.view().editor(); }
    Canvas& canvas() const { return m_window.view().canvas(); }

    void key(QKeyCombination keys) const {
        QTest::keyClick(m_window.windowHandle(), keys.key(), keys.keyboardModifiers());
    }
    void click(const char* name) const {
        QTest::mouseClick(m_window.findChild<QAbstractButton*>(name), Qt::LeftButton);
    }
    void mouse(QTest::MouseAction action, Point at) const {
        const Point onCanvas = canvas().fromDocument()(at);
        QTest::mouseEvent(action, m_window.windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          canvas().mapTo(&m_window, QPointF(onCanvas.x, onCanvas.y).toPoint()));
    }

    /// Until the canvas is drawn and the window painted.
    void settle() const {
        while (!canvas().viewport().isSettled())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

private:
    MainWindow m_window;
};

} // namespace

QString editingReport(int objects, unsigned seed) {
    // The user's own layout would change what is timed, and must not be changed by it.
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    setPreferences({.showsStartScreen = false});
    const Session user(objects, seed);
    const auto pressing = [&](QKeyCombination keys) { return [&user, keys] { user.key(keys); }; };
    Point grab = kPage.center();
    const auto drag = [&] {
        user.mouse(QTest::MousePress, grab);
        grab = grab + Vec2{17, 12};
        user.mouse(QTest::MouseMove, grab);
        user.mouse(QTest::MouseRelease, grab);
    };
    bool isRed = false;
    const std::vector<std::pair<const char*, std::function<void()>>> actions{
        {"select all", pressing(Qt::CTRL | Qt::Key_A)},
        {"move", drag},
        {"restyle", [&] { user.click((isRed = !isRed) ? "swatch-c73838" : "swatch-2f6fed"); }},
        {"group", pressing(Qt::CTRL | Qt::Key_G)},
        {"ungroup", pressing(Qt::CTRL | Qt::SHIFT | Qt::Key_G)},
        {"delete", pressing(Qt::Key_Delete)},
        {"undo", pressing(Qt::CTRL | Qt::Key_Z)},
    };
    std::vector<std::vector<double>> times(actions.size());
    for (int round = 0; round < kRounds; ++round) {
        user.editor().select({});
        user.settle();
        for (std::size_t i = 0; i < actions.size(); ++i) {
            const State before = user.editor().committed();
            QElapsedTimer timer;
            timer.start();
            actions[i].second();
            user.settle();
            times[i].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            if (user.editor().committed() == before)
                return QString("Editing was not timed: %1 changed nothing\n").arg(actions[i].first);
        }
    }
    QString report = QString("Editing %1 objects, event to settled window, in ms (median, worst):\n").arg(objects);
    for (std::size_t i = 0; i < actions.size(); ++i) {
        std::ranges::sort(times[i]);
        report += QString("  %1 %2 %3\n")
                      .arg(actions[i].first, -12)
                      .arg(times[i][kRounds / 2], 7, 'f', 1)
                      .arg(times[i].back(), 7, 'f', 1);
    }
    return report;
}

} // namespace burin::bench
