#include "app/shell.h"
#include "document/edit.h"
#include "storage/drawing_file.h"
#include "storage/recovery.h"
#include "support/random.h"
#include "support/suite.h"

#include <QThreadPool>

#include <csignal>

using namespace burin;
using namespace std::chrono_literals;

namespace {

constexpr int kKillsOfEachKind = 100;
constexpr int kFirstObjects = 3000; // So that a save takes long enough to be hit.
constexpr auto kPatience = 120s;

/// Negative where the file is not a whole drawing.
int objectsIn(const QString& path) {
    const auto document = decodeDrawing(test::contentsOf(path));
    return document ? static_cast<int>(document->layers[0]->children().size()) : -1;
}

QByteArray firstDrawing() {
    std::vector<NodePtr> marks;
    std::generate_n(std::back_inserter(marks), kFirstObjects, [] { return share({Mark{{-9000, -9000}}}); });
    const Document empty = newDocument();
    return encodeDrawing(inserted(empty, empty.layers[0]->id, marks)).value();
}

/// The real program in a home of its own, worked by the robot.
class Victim : public test::Shell {
public:
    Victim() {
        set("HOME", path(""));
        set("XDG_RUNTIME_DIR", path(""));
        set("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM"));
        set("QT_PLUGIN_PATH", QCoreApplication::applicationDirPath());
    }

    void work(const QString& steps, const QString& file = {}) {
        m_said.clear();
        set("QT_QPA_GENERIC_PLUGINS", "robot:" + steps);
        start(file);
    }

    /// Returns whether `holds()` came true while the program ran.
    bool await(const auto& holds) {
        for (const QDeadlineTimer deadline(kPatience); !holds();) {
            if (deadline.hasExpired() || process.state() == QProcess::NotRunning)
                return false;
            process.waitForReadyRead(20);
        }
        return true;
    }

    bool awaitLine(const QByteArray& line, int times = 1) {
        return await([&] { return timesSaid(line) >= times; });
    }

    int timesSaid(const QByteArray& line) { return static_cast<int>(said().split('\n').count(line)); }
    const QByteArray& said() { return m_said += process.readAllStandardOutput(); }

    /// Returns whether it was still running.
    bool kill(int signal = SIGKILL) {
        const bool wasRunning = !process.waitForFinished(0) && process.state() == QProcess::Running;
        if (wasRunning)
            ::kill(static_cast<pid_t>(process.processId()), signal);
        process.waitForFinished();
        return wasRunning;
    }

    QString recovery() const { return path(".local/share/burin/recovery"); }

    /// In the recovery file. Zero where there is none yet.
    int objectsKept() const {
        const QFileInfoList files = QDir(recovery()).entryInfoList({"*.burin"});
        return files.isEmpty() ? 0 : objectsIn(files.first().filePath());
    }

private:
    QByteArray m_said;
};

// Each of these returns what went wrong.

QString killDuringEdits(test::Random random, const QByteArray& drawing) {
    Victim victim;
    const bool isUntitled = random.below(2) == 0;
    const QString file = test::written(victim.path("a.burin"), drawing);
    victim.work("box", isUntitled ? QString() : file);
    int seen = 0;
    if (!victim.await([&] { return (seen = victim.objectsKept()) != 0; }) || seen < 0)
        return "no whole recovery file appeared";
    // Half of the kills aim at the next write.
    QThread::msleep(random.below(2) ? random.below(700) : 660 + random.below(120));
    if (!victim.kill(random.below(4) ? SIGKILL : SIGTERM))
        return "it ended by itself";

    const auto offered = RecoveryFile::claimAbandoned(victim.recovery());
    if (offered.size() != 1 || offered[0]->origin().path != (isUntitled ? QString() : file))
        return "the drawing is not on offer";
    if (objectsIn(offered[0]->path()) < std::max(seen, isUntitled ? 1 : kFirstObjects + 1))
        return "the recovery file is broken, or has gone back";
    return test::contentsOf(file) == drawing ? "" : "the file was changed";
}

QString killDuringASave(test::Random random, const QByteArray& drawing) {
    Victim victim;
    const QString file = test::written(victim.path("a.burin"), drawing);
    victim.work("box+save", file);
    if (!victim.awaitLine("save", 1 + random.below(2)))
        return "it never saved";
    QThread::usleep(random.below(12'000));
    if (!victim.kill())
        return "it ended by itself";
    if (objectsIn(file) < kFirstObjects + victim.timesSaid("done save"))
        return "the file is broken, or lacks what was saved";
    return victim.objectsKept() >= 0 ? "" : "the recovery file is broken";
}

QStringList faultsOf(QString (*trial)(test::Random, const QByteArray&)) {
    const QByteArray drawing = firstDrawing();
    std::vector<QString> faults(kKillsOfEachKind);
    QThreadPool trials;
    trials.setMaxThreadCount(4); // They mostly wait.
    for (int seed = 0; seed < kKillsOfEachKind; ++seed)
        trials.start([&, seed] { faults[seed] = trial(test::Random(seed), drawing); });
    trials.waitForDone();
    std::erase(faults, QString());
    return {faults.begin(), faults.end()};
}

class TestKills : public QObject {
    Q_OBJECT
private slots:
    void duringEditsLoseNoDrawing() { QCOMPARE(faultsOf(killDuringEdits), QStringList()); }
    void duringSavesBreakNoFile() { QCOMPARE(faultsOf(killDuringASave), QStringList()); }

    void theNextStartOffersTheWorkAndGoesOnWithIt() {
        Victim victim;
        const QString file = test::written(victim.path("a.burin"), firstDrawing());
        victim.work("box", file);
        QVERIFY(victim.await([&] { return victim.objectsKept() > 0; }));
        QVERIFY(victim.kill());
        const int kept = victim.objectsKept();

        victim.work("save");
        QVERIFY(victim.awaitLine("done save"));
        QVERIFY(victim.said().startsWith("asked") && victim.said().contains("a.burin"));
        QVERIFY(victim.kill());
        QCOMPARE(objectsIn(file), kept);
        QCOMPARE(victim.objectsKept(), 0);
    }

    void aSecondCopyLeavesTheFirstOnesWorkAlone() {
        Victim first;
        first.work("box");
        QVERIFY(first.await([&] { return first.objectsKept() > 0; }));
        Victim second;
        second.set("HOME", first.path(""));
        second.work("wait");
        QVERIFY(second.awaitLine("done wait"));
        QVERIFY(!second.said().contains("asked"));
        QVERIFY(second.kill() && first.kill());
        QCOMPARE(RecoveryFile::claimAbandoned(first.recovery()).size(), 1);
    }
};

const test::Suite<TestKills> suite;

} // namespace

#include "test_kills.moc"
