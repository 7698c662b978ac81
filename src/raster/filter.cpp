#include "raster/filter.h"

#include <cmath>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/filter.cpp"
#include <hwy/foreach_target.h>

#include "raster/light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

/// The weighted sums for the pixels whose margins begin at `starts`.
template <class Space>
HWY_INLINE Channels sumsAt(const Filter& filter, std::span<const Pixel* const> rows, Ints starts) {
    Channels sum = splat(Rgba{});
    const float* weight = filter.weights.data();
    for (const Pixel* row : rows) {
        for (int x = 0; x < filter.across + 2 * filter.margin; ++x, ++weight) {
            if (*weight == 0)
                continue;
            const Channels color = Space::floatsOf(Space::of(hn::GatherIndex(du, row + x, starts)));
            unrolled<4, 1>([&](int c) { sum[c] += color[c] * splat(*weight); });
        }
    }
    return sum;
}

template <class Space>
HWY_INLINE Words weighted(const Filter& filter, std::span<const Pixel* const> rows, Ints starts) {
    Channels color = sumsAt<Space>(filter, rows, starts + hn::Set(di, filter.hasStripes ? 1 : 0));
    if (filter.hasStripes) {
        const Channels left = sumsAt<Space>(filter, rows, starts);
        const Channels right = sumsAt<Space>(filter, rows, starts + hn::Set(di, 2));
        // One alpha cannot say how much of each stripe is covered.
        const auto isOpaque = hn::Min(left[3], right[3]) > splat(254.5f);
        color[0] = hn::IfThenElse(isOpaque, left[0], color[0]);
        color[2] = hn::IfThenElse(isOpaque, right[2], color[2]);
    }
    return Space::pixelsOf(Space::ofFloats(color));
}

void filterRowOf(const Filter& filter, bool isLinear, std::span<const Pixel* const> rows, std::span<Pixel> out,
                 std::vector<std::int32_t>& scratch) {
    const int count = static_cast<int>(out.size());
    const int taps = filter.across + 2 * filter.sideMargin();
    const int columns = (count - 1) * filter.across + taps;
    scratch.resize(columns + count + 32);

    // Most pixels lie in one colour, so first find the columns that hold another than the one before.
    std::int32_t* const changes = scratch.data();
    for (int x = 0; x < columns; x += kLanes) {
        const Words top = hn::LoadU(du, rows[0] + x);
        Words differences = hn::Zero(du);
        for (const Pixel* row : rows)
            differences = differences | (hn::LoadU(du, row + x) ^ top) | (hn::LoadU(du, row + x + 1) ^ top);
        hn::StoreU(hn::BitCast(di, differences), di, changes + x);
    }
    std::int32_t* const mixed = changes + columns + 16;
    int mixedCount = 0;
    for (int i = 0; i < count; ++i) {
        const int start = i * filter.across;
        out[i] = rows[0][start];
        mixed[mixedCount] = start;
        mixedCount += std::accumulate(changes + start, changes + start + taps - 1, 0, std::bit_or()) != 0;
    }

    std::fill_n(mixed + mixedCount, kLanes, 0);
    inSpace(isLinear, 0, [&]<class Space>(Space) {
        for (int i = 0; i < mixedCount; i += kLanes) {
            PerPixel<Pixel> pixels;
            hn::Store(weighted<Space>(filter, rows, hn::LoadU(di, mixed + i)), du, pixels.data());
            for (int lane = 0; lane < std::min(kLanes, mixedCount - i); ++lane)
                out[mixed[i + lane] / filter.across] = pixels[lane];
        }
    });
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {
namespace {

/// `weightAt` is given how far each fine pixel's centre is from the pixel's, across and down.
Filter tabulated(Filter filter, double (*weightAt)(double, double)) {
    for (int y = -filter.margin; y < filter.down + filter.margin; ++y) {
        for (int x = -filter.margin; x < filter.across + filter.margin; ++x)
            filter.weights.push_back(
                static_cast<float>(weightAt((x + 0.5) / filter.across - 0.5, (y + 0.5) / filter.down - 0.5)));
    }
    const float total = std::accumulate(filter.weights.begin(), filter.weights.end(), 0.f);
    for (float& weight : filter.weights)
        weight /= total;
    return filter;
}

double box(double, double) { return 1; }
double tent(double x, double y) { return (x == 0 ? 2 : 1) * (y == 0 ? 2 : 1); }
double cone(double x, double y) { return std::max(0.0, 1 - std::hypot(x, y)); }
double bell(double x, double y) { return std::hypot(x, y) < 1.5 ? std::exp(-2 * (x * x + y * y)) : 0; }

} // namespace

Filter filterOf(Smoothing smoothing) {
    const auto grid = static_cast<int>(smoothing.grid);
    switch (smoothing.method) {
    case Antialiasing::Supersample: return tabulated({.across = grid, .down = grid, .isSampled = true}, box);
    case Antialiasing::Weighted: return tabulated({.across = 3, .down = 3, .isSampled = true}, tent);
    case Antialiasing::Cone: return tabulated({.across = 4, .down = 4, .margin = 2}, cone);
    case Antialiasing::Gaussian: return tabulated({.across = 4, .down = 4, .margin = 4}, bell);
    case Antialiasing::Lcd: return tabulated({.across = 3, .hasStripes = true}, box);
    default: return {};
    }
}

HWY_EXPORT(filterRowOf);

void filterRow(const Filter& filter, bool isLinear, std::span<const Pixel* const> rows, std::span<Pixel> out,
               std::vector<std::int32_t>& scratch) {
    HWY_DYNAMIC_DISPATCH(filterRowOf)(filter, isLinear, rows, out, scratch);
}

} // namespace burin::raster
#endif
