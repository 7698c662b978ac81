#include "bench/files.h"

#include "bench/session.h"
#include "document/edit.h"
#include "exchange/export.h"
#include "storage/drawing_file.h"
#include "ui/files/importing.h"

#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QLineEdit>
#include <QTimer>

namespace burin::bench {
namespace {

using namespace std::chrono_literals;

constexpr int kObjects = 100'000;
constexpr int kRounds = 3;

double msOf(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e6; }

/// Times actions, and the gaps between the ticks of a fast timer while they last.
class Watch {
public:
    explicit Watch(const Session& user) : m_user(user) {}

    void time(const QString& name, const std::function<void()>& action, const std::function<bool()>& hasHappened) {
        // Thumbnails and the like follow an action. They count towards its stalls but not its time.
        constexpr auto kAftermath = 300ms;
        Row& row = rowOf(name);
        QElapsedTimer gap;
        QTimer pulse;
        pulse.setTimerType(Qt::PreciseTimer);
        QObject::connect(&pulse, &QTimer::timeout, [&] {
            row.stall = std::max(row.stall, msOf(gap));
            gap.start();
        });
        pulse.start(1ms);
        gap.start();
        const QElapsedTimer whole = gap;
        action();
        // A new canvas counts as settled until it has asked for its first picture.
        row.hasHappened &=
            QTest::qWaitFor([&] { return m_user.canvas().viewport().frame().scene == m_user.editor().scene(); });
        m_user.settle();
        row.times.push_back(msOf(whole));
        QEventLoop loop;
        QTimer::singleShot(kAftermath, &loop, &QEventLoop::quit);
        loop.exec();
        row.hasHappened &= hasHappened();
    }

    QString report() {
        QString text;
        for (Row& row : m_rows) {
            std::ranges::sort(row.times);
            text += row.hasHappened ? QString("  %1 %2 %3\n")
                                          .arg(row.name, -16)
                                          .arg(row.times[row.times.size() / 2], 7, 'f', 0)
                                          .arg(row.stall, 7, 'f', 0)
                                    : QString("  %1 was not timed: it failed\n").arg(row.name);
        }
        return text;
    }

private:
    struct Row {
        QString name;
        std::vector<double> times;
        double stall = 0;
        bool hasHappened = true;
    };

    Row& rowOf(const QString& name) {
        const auto found = std::ranges::find(m_rows, name, &Row::name);
        return found == m_rows.end() ? m_rows.emplace_back(name) : *found;
    }

    const Session& m_user;
    std::vector<Row> m_rows;
};

std::size_t leavesOf(const Children& children) {
    std::size_t count = 0;
    for (const NodePtr& node : children.nodes())
        count += node->as<Group>() ? leavesOf(node->children()) : 1;
    return count;
}

/// Goes through the dialog of choices and that of the file.
void exportTo(const Session& user, const QString& path) {
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->objectName() == "progress")
            return;
        if (auto* name = dialog->findChild<QLineEdit*>("fileNameEdit"))
            name->setText(path);
        dialog->accept();
    });
    hand.start(20ms);
    user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
}

void activate(Session& user) {
    user.window().activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&user.window());
    user.canvas().setFocus();
}

void timeFontList(Session& user, Watch& watch) {
    user.editor().setTool("text");
    user.settle();
    watch.time(
        "first font list", [&] { user.click("font"); },
        [] { return QApplication::activePopupWidget() != nullptr; });
    user.window().view().finish();
    user.editor().setTool("select");
}

void timeRound(Session& user, Watch& watch, const QTemporaryDir& folder) {
    const QString own = folder.filePath("mixed.burin");
    const QString svg = folder.filePath("mixed.svg");
    const QString png = folder.filePath("mixed.png");
    const auto holds = [&](std::size_t count) {
        return [&user, count] { return leavesOf(user.editor().document().layers) == count; };
    };
    const auto time = [&](const QString& name, const std::function<void()>& action,
                          const std::function<bool()>& check) {
        activate(user);
        watch.time(name, action, check);
    };
    const auto close = [&] {
        user.editor().history().setClean();
        user.window().closeDrawing(user.window().view());
    };
    time("open SVG", [&] { user.window().open(svg); }, holds(kObjects));
    close();
    time("open .burin", [&] { user.window().open(own); }, holds(kObjects));
    QFile::remove(own);
    time("save", [&] { user.key(Qt::CTRL | Qt::Key_S); }, [&] { return QFileInfo::exists(own); });
    time("export PNG", [&] { exportTo(user, png); }, [&] { return QFile::remove(png); });
    activate(user);
    user.key(Qt::CTRL | Qt::Key_A);
    user.settle();
    // That the copy was made shows in the paste.
    time("copy all", [&] { user.key(Qt::CTRL | Qt::Key_C); }, holds(kObjects));
    close();
    time("paste", [&] { user.key(Qt::CTRL | Qt::Key_V); }, holds(kObjects));
    close();
    time("import .burin", [&] { importFile(user.editor(), user.canvas(), own); }, holds(kObjects));
    close();
}

bool writeDrawings(const QTemporaryDir& folder, unsigned seed) {
    Document document = newDocument();
    document = inserted(document, document.layers[0]->id, mixedObjects(kObjects, seed));
    document.page.size = kMixedPage.size();
    return saveDrawing(document, folder.filePath("mixed.burin")) &&
           exportFile(document, folder.filePath("mixed.svg"), {.background = kTransparent, .text = SvgText::Live});
}

} // namespace

QString filesReport(unsigned seed) {
    Session user;
    Watch watch(user);
    timeFontList(user, watch);
    const QTemporaryDir folder;
    if (!writeDrawings(folder, seed))
        return "Files were not timed: the drawings could not be written\n";
    for (int round = 0; round < kRounds; ++round)
        timeRound(user, watch, folder);
    const auto mebibytes = [&](const char* name) { return QFileInfo(folder.filePath(name)).size() >> 20; };
    return QString("Files of %1 objects (.burin %2 MiB, SVG %3 MiB), in ms (median to settled window, longest "
                   "stall):\n")
               .arg(kObjects)
               .arg(mebibytes("mixed.burin"))
               .arg(mebibytes("mixed.svg")) +
           watch.report();
}

} // namespace burin::bench
