#include "threads/disposal.h"

#include <QThreadPool>

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

void returnFreeMemory() {
#ifdef __GLIBC__
    disposer().start([] { malloc_trim(0); });
#endif
}

} // namespace burin
