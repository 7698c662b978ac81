#pragma once

#include "geometry/path.h"

#include <cstdint>
#include <optional>

namespace burin::raster {

/// Some of the pixels of a picture, as one bit each.
class PixelSet {
public:
    using Word = std::uint64_t;
    static constexpr int kBits = 64;

    PixelSet(int width, int height)
        : m_width(width), m_height(height), m_stride((width + kBits - 1) / kBits + 1),
          m_words(static_cast<std::size_t>(m_stride) * (height + 2) + 1) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    int wordsPerRow() const { return m_stride - 1; }

    /// The lowest bit is leftmost. A clear word lies before and after each row, and a clear row above and below.
    Word* row(int y) { return m_words.data() + 1 + std::ptrdiff_t{m_stride} * (y + 1); }
    const Word* row(int y) const { return m_words.data() + 1 + std::ptrdiff_t{m_stride} * (y + 1); }

    /// The pixel may lie one beyond the picture.
    bool contains(int x, int y) const { return (row(y)[x >> 6] >> (x & 63) & 1) != 0; }

private:
    int m_width;
    int m_height;
    int m_stride;
    std::vector<Word> m_words;
};

/// Runs along the borders of the pixels, with a point only where it turns. Holes run anticlockwise, so either rule
/// fills it. Nothing where it has more than `mostCorners`.
std::optional<Path> outlineOf(const PixelSet& pixels, std::size_t mostCorners);

} // namespace burin::raster
