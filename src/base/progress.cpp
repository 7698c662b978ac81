#include "base/progress.h"

#include <algorithm>
#include <memory>

namespace burin {
namespace {

Progress*& current() {
    thread_local Progress* progress = nullptr;
    return progress;
}

} // namespace

Progress::Ending Progress::follow(const std::function<void()>& work) {
    current() = this;
    const std::unique_ptr<Progress, void (*)(Progress*)> leave(this, [](Progress*) { current() = nullptr; });
    try {
        work();
    } catch (const Cancelled&) {
        return Ending::Cancelled;
    } catch (const std::bad_alloc&) {
        return Ending::OutOfMemory;
    }
    return Ending::Done;
}

std::optional<double> Progress::fraction() const {
    const double total = m_total;
    return total > 0 ? std::optional(std::min(m_done / total, 1.0)) : std::nullopt;
}

void Progress::check() const {
    if (m_isCancelled)
        throw Cancelled();
}

void stopIfCancelled() {
    if (current())
        current()->check();
}

Stage::Stage(double total) : m_progress(current()), m_isShown(m_progress && m_progress->m_total == 0) {
    if (m_isShown) {
        m_progress->m_done = 0;
        m_progress->m_total = total;
    }
}

Stage::~Stage() {
    if (m_isShown)
        m_progress->m_total = 0;
}

void Stage::advance(double amount) const {
    if (m_isShown)
        m_progress->m_done += amount;
    if (m_progress)
        m_progress->check();
}

} // namespace burin
