#include "bench/starting.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <QtEndian>

#include <optional>

namespace burin::bench {
namespace {

constexpr int kRuns = 5;
constexpr int kPatienceMs = 60'000;
constexpr int kSettlingMs = 1500;
constexpr int kWidth = 1600;
constexpr int kHeight = 1000;
constexpr quint32 kBlack = 0;

void write(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    if (QFile file(path); file.open(QIODevice::WriteOnly))
        file.write(bytes);
}

void stop(QProcess& process) {
    process.terminate();
    process.waitForFinished();
}

/// A display whose pixels lie in a file, so that looking at them costs the programs nothing.
class Screen {
    Q_DISABLE_COPY_MOVE(Screen)
public:
    explicit Screen(const QString& folder) : m_file(folder + "/Xvfb_screen0") {
        m_server.start("Xvfb", {"-displayfd", "1", "-fbdir", folder, "-noreset", "-nolisten", "tcp", "-screen", "0",
                                QString("%1x%2x24").arg(kWidth).arg(kHeight)});
        if (!m_server.waitForReadyRead(kPatienceMs) || !m_file.open(QIODevice::ReadOnly))
            return;
        m_name = ':' + QString::fromLatin1(m_server.readLine()).trimmed();
        // The pixels end the file, after a header and a table of colours.
        constexpr qint64 kBytes = qint64{4} * kWidth * kHeight;
        m_pixels = m_file.map(m_file.size() - kBytes, kBytes);
    }
    ~Screen() { stop(m_server); }

    bool exists() const { return m_pixels != nullptr; }
    const QString& name() const { return m_name; }

    /// The part of the screen that has this colour.
    double shareOf(quint32 rgb) const {
        constexpr int kStep = 20;
        int count = 0;
        for (qsizetype y = 0; y < kHeight; y += kStep) {
            for (qsizetype x = 0; x < kWidth; x += kStep)
                count += (qFromUnaligned<quint32>(m_pixels + 4 * (y * kWidth + x)) & 0xffffffU) == rgb ? 1 : 0;
        }
        return static_cast<double>(count) * kStep * kStep / (kWidth * kHeight);
    }

private:
    QProcess m_server;
    QFile m_file;
    QString m_name;
    const uchar* m_pixels = nullptr;
};

struct Case {
    QString name;
    QStringList arguments;
    quint32 color; ///< Of the page. The window counts as shown once this covers a fiftieth of the screen.
};

struct Start {
    double ms = 0;
    double mebibytes = 0;
};

template <class Test>
bool waitFor(Test test) {
    const QDeadlineTimer deadline(kPatienceMs);
    while (!test() && !deadline.hasExpired())
        QThread::msleep(2);
    return test();
}

double residentMebibytes(const QProcess& process) {
    static const QRegularExpression resident(R"(VmRSS:\s*(\d+))");
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return resident.match(text).captured(1).toDouble() / 1024;
}

std::optional<Start> startOnce(const QString& program, const Case& what, const Screen& screen,
                               const QString& home) {
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("HOME", home);
    environment.insert("XDG_RUNTIME_DIR", home);
    environment.insert("DISPLAY", screen.name());
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(home);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    // Or Inkscape shows only its dialog of welcome.
    write(home + "/.config/inkscape/preferences.xml",
          R"(<inkscape version="1"><group id="options"><group id="boot" enabled="0"/></group></inkscape>)");
    if (!waitFor([&] { return screen.shareOf(kBlack) > 0.99; }))
        return std::nullopt;

    QElapsedTimer timer;
    timer.start();
    process.start(program, what.arguments);
    const auto isShown = [&] { return screen.shareOf(what.color) > 0.02; };
    const auto hasEnded = [&] { return process.state() == QProcess::NotRunning || process.waitForFinished(0); };
    if (!process.waitForStarted() || !waitFor([&] { return isShown() || hasEnded(); }) || !isShown())
        return std::nullopt;
    const double ms = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    QThread::msleep(kSettlingMs);
    const Start start{ms, residentMebibytes(process)};
    stop(process);
    return start;
}

Start medianOf(std::vector<Start> starts) {
    const auto middle = [&](double Start::* figure) {
        std::ranges::sort(starts, {}, figure);
        return starts[starts.size() / 2].*figure;
    };
    return {middle(&Start::ms), middle(&Start::mebibytes)};
}

QString compared(const QStringList& programs, const Case& what, const Screen& screen, const QString& home) {
    std::vector<std::vector<Start>> starts(programs.size());
    // They take turns, so that other load falls on both. The first round only fills caches.
    for (int run = 0; run <= kRuns; ++run) {
        for (qsizetype i = 0; i < programs.size(); ++i) {
            const auto start = startOnce(programs[i], what, screen, home);
            if (!start)
                return QString("%1: %2 showed no page\n").arg(what.name, programs[i]);
            if (run > 0)
                starts[i].push_back(*start);
        }
    }
    const auto told = [](const Start& start) {
        return QString("%1 ms and %2 MiB").arg(start.ms, 0, 'f', 0).arg(start.mebibytes, 0, 'f', 0);
    };
    const Start ours = medianOf(starts[0]);
    if (programs.size() == 1)
        return QString("%1: Burin %2; Inkscape is not installed\n").arg(what.name, told(ours));
    const Start theirs = medianOf(starts[1]);
    return QString("%1: Burin %2, Inkscape %3; %4 of its time and %5 of its memory\n")
        .arg(what.name, told(ours), told(theirs))
        .arg(ours.ms / theirs.ms, 0, 'f', 2)
        .arg(ours.mebibytes / theirs.mebibytes, 0, 'f', 2);
}

} // namespace

QString startingReport(const QString& burin) {
    if (!QFileInfo(burin).isExecutable())
        return QString("Starting is not measured: %1 is not built\n").arg(burin);
    const QTemporaryDir home;
    const Screen screen(home.path());
    if (!screen.exists())
        return "Starting is not measured: there is no display, since Xvfb is not installed or did not start\n";
    QStringList programs{burin, QStandardPaths::findExecutable("inkscape")};
    programs.removeAll(QString());
    write(home.filePath("page.svg"), R"(<svg xmlns="http://www.w3.org/2000/svg" width="960" height="640">)"
                                     R"(<rect width="960" height="640" fill="#c73838"/></svg>)");
    return compared(programs, {"Start with no file", {}, 0xffffff}, screen, home.path()) +
           compared(programs, {"Start with an SVG", {"page.svg"}, 0xc73838}, screen, home.path());
}

} // namespace burin::bench
