#include "render/parallel.h"

#include "base/progress.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <exception>
#include <vector>

namespace burin {

int threadCount(int threads) {
    static const int cores = QThread::idealThreadCount();
    return threads > 0 ? threads : cores;
}

void runInParallel(int jobs, int threads, const std::function<void(int, int)>& work) {
    std::atomic<int> next = 0;
    std::vector<std::exception_ptr> failures(threads);
    const auto serve = [&](int thread) {
        try {
            for (int job = next++; job < jobs; job = next++) {
                stopIfCancelled();
                work(job, thread);
            }
        } catch (...) {
            failures[thread] = std::current_exception();
            next = jobs;
        }
    };

    // A helper starts only where a thread is free, so a caller never waits for another's work.
    QSemaphore finished;
    int helpers = 0;
    while (helpers + 1 < std::min(threads, jobs) &&
           QThreadPool::globalInstance()->tryStart([&, thread = helpers + 1] {
               serve(thread);
               finished.release();
           }))
        ++helpers;
    serve(0);
    finished.acquire(helpers);
    for (const std::exception_ptr& failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

} // namespace burin
