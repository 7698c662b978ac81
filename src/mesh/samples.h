#pragma once

// A frame is drawn in blocks of pixels, each of which has some samples.

#include "base/pixels.h"
#include "geometry/point.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace burin::mesh {

constexpr int kBlockWidth = 32;
constexpr int kBlockHeight = 16;
constexpr int kBlockPixels = kBlockWidth * kBlockHeight;
constexpr int kMostSamples = 16;

/// Some samples of a pixel.
using SampleMask = std::uint16_t;

/// A pixel with n samples is a grid of n × n cells, with one sample in each column and each row.
class SampleGrid {
public:
    SampleGrid(int samples, const PixelRect& frame)
        : m_order(std::countr_zero(static_cast<unsigned>(samples))),
          m_precision(precisionFor(m_order, std::max(frame.width(), frame.height()))) {}

    int samples() const { return 1 << m_order; }
    int order() const { return m_order; }
    SampleMask all() const { return static_cast<SampleMask>((1 << samples()) - 1); }

    /// The row of the sample in that column.
    int rowOf(int sample) const {
        static constexpr std::array kOfFour{2, 0, 3, 1};
        static constexpr std::array kOfSixteen{10, 3, 14, 7, 0, 11, 4, 15, 8, 1, 12, 5, 9, 2, 13, 6};
        return m_order == 4 ? kOfSixteen[sample] : kOfFour[sample] * m_order / 2;
    }

    /// From the pixel's corner.
    Vec2 offsetOf(int sample) const { return Vec2{sample + 0.5, rowOf(sample) + 0.5} / samples(); }

    /// One of `mask` that lies near the middle.
    int middleOf(unsigned mask) const {
        const unsigned twice = mask | mask << samples();
        return (std::countr_zero(twice >> (samples() / 2)) + samples() / 2) & (samples() - 1);
    }

    /// Vertices are snapped to 2^-precision of a cell.
    int precision() const { return m_precision; }

    /// In those units, from the centre of the first cell.
    std::int32_t snapped(double pixels) const {
        return static_cast<std::int32_t>(std::lrint((pixels * samples() - 0.5) * (1 << m_precision)));
    }
    int pixelOf(std::int32_t snapped) const { return snapped >> (m_precision + m_order); }

private:
    /// A 256th of a pixel, or less where an edge across the frame would overflow 32 bits within a block.
    static int precisionFor(int order, int side) {
        const int used =
            std::bit_width(static_cast<unsigned>(side + 8)) + 2 * order + std::countr_zero(unsigned{kBlockWidth});
        return std::clamp(30 - used, 0, 8 - order);
    }

    int m_order;
    int m_precision;
};

/// What one triangle, or some ink, shows in one pixel of a block.
struct Fragment {
    std::uint16_t pixel = 0; ///< Row by row.
    SampleMask samples = 0;
    std::uint32_t facet = 0; ///< Among those of the block.
    Pixel color = 0;
};

/// The z-buffer of a block, with the samples of each pixel side by side.
struct SampleBuffer {
    static constexpr std::uint32_t kNothing = ~0u;
    static constexpr int kSize = (kBlockPixels + 1) * kMostSamples; ///< A vector may start at the last pixel.

    alignas(64) std::array<float, kSize> depths;         ///< Greater is nearer.
    alignas(64) std::array<std::uint32_t, kSize> facets; ///< Which is nearest.
};

} // namespace burin::mesh
