#include "app/console.h"

#include "base/system.h"

#include <csignal>
#include <cstdio>
#include <map>

namespace burin {
namespace {

constexpr auto kWipeLine = "\r\33[K";

struct Interruption {
    std::atomic<Progress*> progress;
    std::atomic<int> signal;
};

Interruption& interruption() {
    static constinit Interruption state;
    return state;
}

void interrupt(int signal) {
    interruption().signal = signal;
    if (Progress* progress = interruption().progress)
        progress->cancel();
    std::signal(signal, SIG_DFL); // A second one does not wait.
}

} // namespace

void complain(const QString& line) {
    std::fputs(qUtf8Printable(QString(os::isStandardErrorATerminal() ? kWipeLine : "") + "burin: " + line + '\n'),
               stderr);
}

Console::Console(std::size_t jobs) : m_jobs(jobs) {
    if (!os::isStandardErrorATerminal())
        return;
    m_watcher = std::jthread([this] {
        using namespace std::chrono_literals;
        while (!m_end.try_acquire_for(200ms))
            showProgress();
        std::fputs(kWipeLine, stderr);
    });
}

Console::~Console() { m_end.release(); }

void Console::showProgress() const {
    QString line = m_jobs > 1 ? QString("%1/%2 ").arg(m_started.load()).arg(m_jobs) : QString();
    if (const auto fraction = m_progress.fraction())
        line += QString::number(qRound(100 * *fraction)) + '%';
    std::fputs(qUtf8Printable(kWipeLine + line), stderr);
}

void Console::run(const std::function<void()>& job) {
    count();
    m_progress.follow(job);
}

void Console::runTidily(const std::function<void()>& job) {
    interruption().progress = &m_progress;
    std::map<int, void (*)(int)> before;
    for (const int signal : os::endingSignals()) {
        before[signal] = std::signal(signal, interrupt);
        if (before[signal] == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
    run(job);
    for (const auto& [signal, handler] : before)
        std::signal(signal, handler);
    interruption().progress = nullptr;
    if (const int signal = interruption().signal)
        std::raise(signal);
}

} // namespace burin
