#include "bench/editing.h"

#include "bench/session.h"
#include "support/random.h"

#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>

namespace burin::bench {
namespace {

constexpr int kSteps = 1000;
constexpr int kStepsOfAll = 3; ///< Among those, the ones that move every object.
constexpr int kUndone = 100;
constexpr int kRounds = 10;
constexpr int kRestMilliseconds = 3000;

/// A field of Linux's account of this process, in MiB.
int memory(const QString& field) {
    QFile status("/proc/self/status");
    std::ignore = status.open(QFile::ReadOnly);
    return QRegularExpression(field + R"(:\s*(\d+))")
               .match(QString::fromLatin1(status.readAll()))
               .captured(1)
               .toInt() /
           1024;
}

class Trial {
public:
    Trial(int objects, unsigned seed) : m_user(objects, seed), m_random(seed) {}

    /// Picks objects and changes them, until the history is long.
    void editOneByOne() {
        const QUndoStack& history = m_user.editor().history();
        for (int round = 1; history.count() < kSteps && round < 2 * kSteps; ++round) {
            if (round % (kSteps / (kStepsOfAll + 1) + 1) == 0) {
                m_user.key(Qt::CTRL | Qt::Key_A);
                drag();
                m_user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
                m_user.settle();
            }
            const Point at = m_random.point(kMixedPage.inflated(-40));
            time("click", [&] { m_user.mouse(QTest::MouseClick, at); });
            switch (round % 3) {
            case 0: time("nudge one", pressing(Qt::Key_Right)); break;
            case 1: time("restyle one", [this] { restyle(); }); break;
            default: time("delete one", pressing(Qt::Key_Delete));
            }
        }
        for (int i = 0; i < kUndone; ++i)
            time("undo one", pressing(Qt::CTRL | Qt::Key_Z));
        for (int i = 0; i < kUndone; ++i)
            time("redo one", pressing(Qt::CTRL | Qt::SHIFT | Qt::Key_Z));
    }

    void editAll() {
        for (int round = 0; round < kRounds; ++round) {
            m_user.editor().select({});
            m_user.settle();
            time("select all", pressing(Qt::CTRL | Qt::Key_A));
            time("move", [this] { drag(); });
            time("restyle", [this] { restyle(); });
            time("group", pressing(Qt::CTRL | Qt::Key_G));
            time("ungroup", pressing(Qt::CTRL | Qt::SHIFT | Qt::Key_G));
            time("delete", pressing(Qt::Key_Delete));
            time("undo", pressing(Qt::CTRL | Qt::Key_Z));
        }
    }

    int steps() const { return m_user.editor().history().count(); }

    QString table() {
        QString text;
        for (Timings& row : m_timings) {
            text += QString("  %1").arg(row.name, -12);
            // Now and then a click finds nothing, or an object has the colour already.
            if (row.idle > std::ssize(row.settled) / 10) {
                text += "was not timed: it changed nothing\n";
                continue;
            }
            for (std::vector<double>* times : {&row.free, &row.settled}) {
                std::ranges::sort(*times);
                for (const std::size_t percent : {50, 95})
                    text += QString(" %1").arg((*times)[times->size() * percent / 100], 7, 'f', 1);
            }
            text += '\n';
        }
        return text;
    }

private:
    struct Timings {
        QString name;
        std::vector<double> free;
        std::vector<double> settled;
        int idle = 0; ///< How often it changed nothing.
    };

    void time(const QString& name, const std::function<void()>& action) {
        auto row = std::ranges::find(m_timings, name, &Timings::name);
        if (row == m_timings.end())
            row = m_timings.insert(row, {name});
        const State before = m_user.editor().committed();
        QElapsedTimer timer;
        timer.start();
        const auto elapsed = [&] { return static_cast<double>(timer.nsecsElapsed()) / 1e6; };
        action();
        QCoreApplication::processEvents();
        const double free = elapsed();
        m_user.settle();
        const double settled = elapsed();
        if (m_user.editor().committed() == before) {
            ++row->idle;
            return;
        }
        row->free.push_back(free);
        row->settled.push_back(settled);
    }

    std::function<void()> pressing(QKeyCombination keys) const {
        return [this, keys] { m_user.key(keys); };
    }

    void drag() {
        const Point grab = kMixedPage.center();
        m_way = -m_way;
        m_user.mouse(QTest::MousePress, grab);
        m_user.mouse(QTest::MouseMove, grab + m_way);
        m_user.mouse(QTest::MouseRelease, grab + m_way);
    }

    void restyle() {
        const bool isRed = m_restyled++ % 2 == 0;
        m_user.click(isRed ? "swatch-c73838" : "swatch-2f6fed");
    }

    Session m_user;
    test::Random m_random;
    Vec2 m_way{17, 12};
    int m_restyled = 0;
    std::vector<Timings> m_timings;
};

} // namespace

QString editingReport(int objects, unsigned seed) {
    Trial trial(objects, seed);
    const int opened = memory("VmRSS");
    trial.editOneByOne();
    QTest::qWait(kRestMilliseconds);
    const QString resident =
        QString(
            "Resident, in MiB: %1 when opened; %2 at rest after %3 steps, %4 of them of all objects; %5 at most\n")
            .arg(opened)
            .arg(memory("VmRSS"))
            .arg(trial.steps())
            .arg(kStepsOfAll)
            .arg(memory("VmHWM"));
    trial.editAll();
    return QString("Editing %1 objects, in ms from the event (median, 95th percentile):\n  %2 %3 %4\n")
               .arg(objects)
               .arg("", -12)
               .arg("UI thread free", 15)
               .arg("settled", 15) +
           trial.table() + resident;
}

} // namespace burin::bench
