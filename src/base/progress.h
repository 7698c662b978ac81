#pragma once

// Long work tells how far it has come and can be called off, with no token handed through every function: a thread
// has at most one Progress. Where it has none, all of this does nothing.

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>

namespace burin {

/// Shared by the thread that works and the one that watches.
class Progress {
public:
    enum class Ending : std::uint8_t { Done, Cancelled, OutOfMemory };

    /// Runs `work` on this thread.
    Ending follow(const std::function<void()>& work);

    void cancel() { m_isCancelled = true; }

    /// Of the stage under way, from 0 to 1, where there is one.
    std::optional<double> fraction() const;

private:
    friend class Stage;
    friend void stopIfCancelled();

    struct Cancelled : std::exception {};

    void check() const;

    std::atomic<bool> m_isCancelled = false;
    std::atomic<double> m_total = 0; ///< Zero between stages.
    std::atomic<double> m_done = 0;
};

/// Throws, to be caught by `Progress::follow`, where this thread's work has been cancelled.
void stopIfCancelled();

/// A part of the work whose length is known. Of stages within one another, only the outermost is shown.
class Stage {
public:
    explicit Stage(double total);
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// Stops like `stopIfCancelled`. Any thread may call it.
    void advance(double amount = 1) const;

private:
    Progress* m_progress;
    bool m_isShown;
};

} // namespace burin
