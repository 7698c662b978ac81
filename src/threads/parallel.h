#pragma once

#include <functional>

namespace burin {

/// `threads`, or one for each core where that is zero.
int threadCount(int threads);

/// Jobs that may run at once. `work(job, thread)` is called for each job from 0 up to `count`.
struct Jobs {
    int count = 0;
    std::function<void(int, int)> work;
};

/// Does each phase's jobs once all those of the phases before are done, on at most `threads` threads, of which the
/// caller's is number 0. An exception stops the jobs that have not begun, and is thrown on to the caller.
void runInParallel(std::initializer_list<Jobs> phases, int threads);

inline void runInParallel(int jobs, int threads, std::function<void(int, int)> work) {
    runInParallel({{jobs, std::move(work)}}, threads);
}

} // namespace burin
