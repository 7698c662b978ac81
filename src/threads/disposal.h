#pragma once

// Freeing a hundred thousand objects takes longer than the user should wait, so a thread of its own does it.

#include <memory>

namespace burin {

/// Lets go of `garbage` on that thread.
void dispose(std::shared_ptr<const void> garbage);

/// A pointer to the same value, whose last copy disposes of it.
template <class T>
std::shared_ptr<const T> disposedAfterUse(std::shared_ptr<const T> value) {
    const T* address = value.get();
    return {address, [value = std::move(value)](const T*) mutable { dispose(std::move(value)); }};
}

/// Has that thread give the memory that is free back to the system, which the allocator seldom does unasked.
void returnFreeMemory();

} // namespace burin
