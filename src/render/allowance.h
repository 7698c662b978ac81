#pragma once

#include <cstddef>
#include <exception>

namespace burin {

/// The memory that may go to the pictures that one frame makes on its way: blurs, tiles, stamps and solids.
class Allowance {
public:
    /// The frame must be drawn in smaller parts.
    struct Exceeded : std::exception {};

    /// A frame that cannot be split may take what it needs.
    explicit Allowance(bool canSplit = false) : m_canSplit(canSplit) {}

    void spend(std::size_t bytes) {
        m_spent += bytes;
        if (m_canSplit && m_spent > kMostBytes)
            throw Exceeded();
    }

private:
    static constexpr std::size_t kMostBytes = 128 << 20;

    bool m_canSplit;
    std::size_t m_spent = 0;
};

} // namespace burin
