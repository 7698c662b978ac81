#pragma once

#include "base/progress.h"

#include <QString>

#include <semaphore>
#include <thread>

namespace burin {

enum class ExitStatus : std::uint8_t { Done, Failed, WrongUsage };

/// Writes `line` to standard error, after the program's name.
void complain(const QString& line);

/// Runs jobs in turn. Where standard error is a terminal, it shows how far they have come.
class Console {
public:
    explicit Console(std::size_t jobs);
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    /// One more job has begun elsewhere. Any thread may call it.
    void count() { ++m_started; }

    void run(const std::function<void()>& job);
    /// A signal to end the program, such as Ctrl+C's, first cancels the job and lets it clear up.
    void runTidily(const std::function<void()>& job);

private:
    void showProgress() const;

    std::size_t m_jobs;
    std::atomic<std::size_t> m_started = 0;
    Progress m_progress;
    std::binary_semaphore m_end{0};
    std::jthread m_watcher;
};

} // namespace burin
