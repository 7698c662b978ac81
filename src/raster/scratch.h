#pragma once

#include <cstddef>
#include <vector>

namespace burin::raster {

/// Working memory that only grows, for loops that write without checking. New elements are value-initialised.
template <class T>
class Scratch {
public:
    T* reserve(std::size_t size) {
        if (m_values.size() < size) [[unlikely]]
            grow(size);
        return data();
    }

    T* data() { return m_values.data(); }
    const T* data() const { return m_values.data(); }
    T& operator[](std::size_t index) { return m_values[index]; }
    const T& operator[](std::size_t index) const { return m_values[index]; }

private:
    [[gnu::noinline]] void grow(std::size_t size) { m_values.resize(size + m_values.size() / 2); }

    std::vector<T> m_values;
};

} // namespace burin::raster
