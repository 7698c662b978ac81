#pragma once

#include <cstddef>

namespace burin {

/// Starts to bring the memory at `value` into the cache. A loop over things that lie all over memory otherwise
/// waits for each in turn.
template <class T>
void prefetch(const T& value, std::size_t bytes = sizeof(T)) {
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t offset = 0; offset < bytes; offset += kCacheLine)
        __builtin_prefetch(reinterpret_cast<const char*>(&value) + offset);
}

} // namespace burin
