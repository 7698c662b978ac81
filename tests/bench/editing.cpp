#include "bench/editing.h"

#include "bench/session.h"

#include <QElapsedTimer>

namespace burin::bench {
namespace {

constexpr int kRounds = 5;

} // namespace

QString editingReport(int objects, unsigned seed) {
    const Session user(objects, seed);
    const auto pressing = [&](QKeyCombination keys) { return [&user, keys] { user.key(keys); }; };
    Point grab = kMixedPage.center();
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
