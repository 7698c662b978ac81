#pragma once

#include <functional>

namespace burin {

/// `threads`, or one for each core where that is zero.
int threadCount(int threads);

/// Calls `work(job, thread)` for each job from 0 up to `jobs`, on at most `threads` threads, of which the caller's
/// is number 0. An exception stops the jobs that have not begun, and is thrown on to the caller.
void runInParallel(int jobs, int threads, const std::function<void(int, int)>& work);

} // namespace burin
