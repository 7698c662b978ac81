#pragma once

#include "base/color.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace burin {

/// The pixels with left <= x < right and top <= y < bottom.
struct PixelRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool isEmpty() const { return left >= right || top >= bottom; }

    constexpr PixelRect intersected(const PixelRect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// Rows of pixels that belong to someone else.
struct PixelView {
    Pixel* data = nullptr;
    int width = 0;
    int height = 0;
    std::ptrdiff_t stride = 0; ///< In pixels.

    Pixel* row(int y) const { return data + y * stride; }
    PixelRect rect() const { return {0, 0, width, height}; }
};

/// A picture that owns its pixels. It has at least one.
struct Pixmap {
    int width = 1;
    int height = 1;
    std::vector<Pixel> pixels{0}; ///< Row by row.

    Pixel at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

    friend bool operator==(const Pixmap&, const Pixmap&) = default;
};

} // namespace burin
