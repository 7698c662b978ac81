#include "raster/census.h"

#include <algorithm>

namespace burin::raster {
namespace {

constexpr std::size_t kMostCounted = 1 << 14;
constexpr std::int64_t kSamples = 1 << 16;

/// One pixel from each of many equal stretches.
PixelMap sampled(const PixelRows& picture) {
    const std::int64_t total = std::int64_t{picture.width} * picture.height;
    const std::int64_t step = (total + kSamples - 1) / kSamples;
    PixelMap counts;
    for (std::int64_t start = 0; start < total; start += step) {
        const std::int64_t at = std::min(start + scrambled(start) % step, total - 1);
        counts.add(picture.row(static_cast<int>(at / picture.width))[at % picture.width], 1);
    }
    return counts;
}

} // namespace

Census takeCensus(const PixelRows& picture) {
    Census census;
    Pixel least = ~Pixel{};
    for (int y = 0; y < picture.height; ++y) {
        if (census.isSample) {
            least = std::min(least, std::ranges::min(picture.row(y)));
            continue;
        }
        forEachRun(picture.row(y), [&](Pixel pixel, int, int length) {
            least = std::min(least, pixel);
            census.counts.add(pixel, length);
        });
        census.isSample = census.counts.size() > kMostCounted;
    }
    if (census.isSample)
        census.counts = sampled(picture);
    census.leastAlpha = static_cast<int>(least >> 24);
    return census;
}

} // namespace burin::raster
