#include "threads/parallel.h"

#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <exception>
#include <numeric>
#include <thread>
#include <vector>

namespace burin {
namespace {

/// A thread starts with a share of its own, whose memory is then still in its cache from the frame before. It goes
/// on with the others' from their far ends.
int nthJobOf(int thread, int threads, int nth, int count) {
    const int begin = static_cast<int>(std::int64_t{count} * thread / threads);
    const int own = static_cast<int>(std::int64_t{count} * (thread + 1) / threads) - begin;
    return nth < own ? begin + nth : (begin + count - 1 - (nth - own)) % count;
}

} // namespace

int threadCount(int threads) {
    static const int cores = QThread::idealThreadCount();
    return threads > 0 ? threads : cores;
}

void runInParallel(std::initializer_list<Jobs> phases, int threads) {
    threads = std::clamp(std::ranges::max(phases, {}, &Jobs::count).count, 1, threads);
    std::vector<std::atomic_flag> taken(
        std::transform_reduce(phases.begin(), phases.end(), 0, std::plus(), std::mem_fn(&Jobs::count)));
    std::atomic<int> done = 0;
    std::atomic<bool> hasFailed = false;
    std::vector<std::exception_ptr> failures(threads);
    const auto serve = [&](int thread) {
        try {
            int first = 0;
            for (const Jobs& phase : phases) {
                // A wait is as short as one job, and a thread that slept through it would take longer to wake.
                while (done < first && !hasFailed)
                    std::this_thread::yield();
                for (int nth = 0; nth < phase.count && !hasFailed; ++nth) {
                    const int job = nthJobOf(thread, threads, nth, phase.count);
                    if (taken[first + job].test_and_set())
                        continue;
                    phase.work(job, thread);
                    ++done;
                }
                first += phase.count;
            }
        } catch (...) {
            failures[thread] = std::current_exception();
            hasFailed = true;
        }
    };

    // A helper starts only where a thread is free, so a caller never waits for another's work.
    std::atomic<int> finished = 0;
    int helpers = 0;
    while (helpers + 1 < threads && QThreadPool::globalInstance()->tryStart([&, thread = helpers + 1] {
        serve(thread);
        ++finished;
    }))
        ++helpers;
    serve(0);
    while (finished < helpers)
        std::this_thread::yield();
    for (const std::exception_ptr& failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

} // namespace burin
