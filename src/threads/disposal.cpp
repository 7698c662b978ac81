#include "threads/disposal.h"

#include "base/system.h"

#include <QThreadPool>

namespace burin {
namespace {

QThreadPool& disposer() {
    struct Alone : QThreadPool {
        Alone() { setMaxThreadCount(1); }
    };
    static Alone pool;
    return pool;
}

} // namespace

void dispose(std::shared_ptr<const void> garbage) {
    disposer().start([garbage = std::move(garbage)]() mutable { garbage.reset(); });
}

void returnFreeMemory() { disposer().start(os::trimHeap); }

} // namespace burin
