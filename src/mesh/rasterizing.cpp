#include "mesh/rasterizing.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/rasterizing.cpp"
#include <hwy/foreach_target.h>

#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::mesh::HWY_NAMESPACE {
namespace {

using namespace raster::HWY_NAMESPACE;
using Mask = hn::Mask<decltype(df)>;

/// Samples are tested in steps of this many, which lie in as many columns of cells.
constexpr int kStep = 16;

/// The cell of each sample of a step, from its first.
struct Step {
    explicit Step(const SampleGrid& grid) {
        for (int lane = 0; lane < kStep; ++lane) {
            columns[lane] = lane;
            rows[lane] = grid.rowOf(lane % grid.samples());
        }
    }

    raster::PerPixel<std::int32_t> columns{};
    raster::PerPixel<std::int32_t> rows{};
};

/// A linear function of a cell that is negative outside one edge of a triangle.
struct Edge {
    std::int32_t across = 0;
    std::int32_t down = 0;
    std::int32_t first = 0;
};

/// Over `cells`, from their top left. Returns false where all of them are outside.
HWY_INLINE bool setUp(Edge& edge, const Piece& piece, int from, int precision, const PixelRect& cells) {
    const int to = from == 2 ? 0 : from + 1;
    const std::int64_t across = piece.y[from] - piece.y[to];
    const std::int64_t down = piece.x[to] - piece.x[from];
    const bool ownsTies = across > 0 || (across == 0 && down > 0);
    const std::int64_t first = across * cells.left + down * cells.top +
                               ((-across * piece.x[from] - down * piece.y[from] - (ownsTies ? 0 : 1)) >> precision);
    const std::int64_t overWidth = across * (cells.width() - 1);
    const std::int64_t overHeight = down * (cells.height() - 1);
    constexpr std::int64_t kZero = 0;
    // Only an edge that passes through the cells is sure to fit 32 bits.
    if (first + std::min(overWidth, kZero) + std::min(overHeight, kZero) < 0)
        edge = {static_cast<std::int32_t>(across), static_cast<std::int32_t>(down),
                static_cast<std::int32_t>(first)};
    return first + std::max(overWidth, kZero) + std::max(overHeight, kZero) >= 0;
}

/// Calls `use(sample, isNearer, depths)` for vectors of the block's samples, from the index `sample` on.
HWY_INLINE void scan(const Facet& facet, const SampleGrid& grid, const Step& step, const Block& block, auto&& use) {
    const int order = grid.order();
    const PixelRect pixels = facet.piece->pixels(grid).intersected(block.pixels);
    const PixelRect cells{(pixels.left << order) & -kStep, pixels.top << order,
                          ((pixels.right << order) + kStep - 1) & -kStep, pixels.bottom << order};
    Edge a;
    Edge b;
    Edge c;
    const Piece& piece = *facet.piece;
    if (!setUp(a, piece, 0, grid.precision(), cells) || !setUp(b, piece, 1, grid.precision(), cells) ||
        !setUp(c, piece, 2, grid.precision(), cells))
        return;

    const int left = cells.left - (block.pixels.left << order);
    const int top = pixels.top - block.pixels.top;
    const double cell = 1.0 / grid.samples();
    const Floats perColumn = splat(static_cast<float>(facet.depth.x * cell));
    const Floats perRow = splat(static_cast<float>(facet.depth.y * cell));
    const Floats firstDepth = splat(static_cast<float>(facet.depth.base + facet.depth.x * (left + 0.5) * cell +
                                                       facet.depth.y * (top + cell / 2)));
    const Floats farthest = splat(facet.farthest);
    const Floats nearest = splat(facet.nearest);
    const Floats depthStep = perColumn * splat(kStep);
    const auto ints = [](std::int32_t value) { return hn::Set(di, value); };
    const Ints stepA = ints(a.across * kStep);
    const Ints stepB = ints(b.across * kStep);
    const Ints stepC = ints(c.across * kStep);

    for (int lane = 0; lane < kStep; lane += kLanes) {
        const Ints columns = hn::Load(di, &step.columns[lane]);
        const Ints rows = hn::Load(di, &step.rows[lane]);
        const auto start = [&](const Edge& e) {
            return ints(e.first) + ints(e.across) * columns + ints(e.down) * rows;
        };
        Ints rowA = start(a);
        Ints rowB = start(b);
        Ints rowC = start(c);
        const Floats depthInRow =
            firstDepth + perColumn * hn::ConvertTo(df, columns) + perRow * hn::ConvertTo(df, rows);
        for (int y = 0; y < pixels.height(); ++y) {
            Ints atA = rowA;
            Ints atB = rowB;
            Ints atC = rowC;
            Floats depth = depthInRow + perRow * splat(y << order);
            const int first = (((top + y) * kBlockWidth) << order) + left + lane;
            for (int sample = first; sample < first + cells.width(); sample += kStep) {
                const Floats kept = hn::Min(hn::Max(depth, farthest), nearest);
                const Mask isInside = hn::RebindMask(df, (atA | atB | atC) > ints(-1));
                use(sample, hn::And(isInside, kept > hn::Load(df, &block.buffer.depths[sample])), kept);
                atA += stepA;
                atB += stepB;
                atC += stepC;
                depth += depthStep;
            }
            rowA += ints(a.down * grid.samples());
            rowB += ints(b.down * grid.samples());
            rowC += ints(c.down * grid.samples());
        }
    }
}

/// Those of the 16 samples from `facets` on that hold `facet`.
HWY_INLINE unsigned samplesOf(std::uint32_t facet, const std::uint32_t* facets) {
    unsigned same = 0;
    overTile([&](int lane) {
        same |= static_cast<unsigned>(toBits(du, hn::LoadU(du, facets + lane) == hn::Set(du, facet))) << lane;
    });
    return same;
}

HWY_INLINE bool areJoined(const Facet& a, const Facet& b) {
    const hn::Full128<std::uint32_t> d;
    const auto joints = hn::LoadU(d, a.joints.data());
    const auto has = [&](int i) { return joints == hn::Set(d, b.joints[i]); };
    return !hn::AllFalse(d, hn::Or(has(0), hn::Or(has(1), has(2)))) && a.material == b.material &&
           a.piece->showsBack == b.piece->showsBack;
}

void collect(const SampleGrid grid, Block& block) {
    const Facet* const facets = block.facets.data();
    const auto keep = [&](int pixel, unsigned samples, std::uint32_t facet) {
        Fragment& fragment = block.fragments.emplace_back();
        fragment.pixel = static_cast<std::uint16_t>(pixel);
        fragment.samples = static_cast<SampleMask>(samples);
        fragment.facet = facet;
    };
    for (int pixel = 0; pixel < kBlockPixels; ++pixel) {
        const std::uint32_t* owners = &block.buffer.facets[pixel << grid.order()];
        const std::uint32_t middle = owners[grid.samples() / 2];
        if ((grid.all() & ~samplesOf(middle, owners)) == 0) {
            if (middle != SampleBuffer::kNothing)
                keep(pixel, grid.all(), middle);
            continue;
        }
        unsigned left = grid.all() & ~samplesOf(SampleBuffer::kNothing, owners);
        const std::uint32_t chief = owners[grid.middleOf(left)];
        unsigned joined = left & samplesOf(chief, owners);
        for (left ^= joined; left != 0;) {
            const std::uint32_t other = owners[std::countr_zero(left)];
            const unsigned samples = left & samplesOf(other, owners);
            left ^= samples;
            if (areJoined(facets[chief], facets[other]))
                joined |= samples;
            else
                keep(pixel, samples, other);
        }
        keep(pixel, joined, chief);
    }
}

void opaque(const SampleGrid& grid, Block& block) {
    SampleBuffer& buffer = block.buffer;
    for (int sample = 0; sample < kBlockPixels << grid.order(); sample += kLanes) {
        hn::Store(splat(-std::numeric_limits<float>::infinity()), df, &buffer.depths[sample]);
        hn::Store(hn::Set(du, SampleBuffer::kNothing), du, &buffer.facets[sample]);
    }
    const Step step(grid);
    for (std::uint32_t facet = 0; facet < block.facets.size(); ++facet) {
        const Words name = hn::Set(du, facet);
        scan(block.facets[facet], grid, step, block, [&](int sample, Mask isNearer, Floats depths) {
            float* const depth = &buffer.depths[sample];
            std::uint32_t* const owner = &buffer.facets[sample];
            hn::Store(hn::IfThenElse(isNearer, depths, hn::Load(df, depth)), df, depth);
            hn::Store(hn::IfThenElse(hn::RebindMask(du, isNearer), name, hn::Load(du, owner)), du, owner);
        });
    }
    collect(grid, block);
}

void translucent(const SampleGrid& grid, std::uint32_t first, Block& block) {
    const Step step(grid);
    std::array<std::uint16_t, kBlockPixels> covered{}; // For each step.
    for (std::uint32_t facet = first; facet < block.facets.size(); ++facet) {
        scan(block.facets[facet], grid, step, block, [&](int sample, Mask isNearer, Floats) {
            covered[sample / kStep] |= toPixels(isNearer, sample % kStep);
        });
        const PixelRect pixels = block.facets[facet].piece->pixels(grid).intersected(block.pixels);
        for (int y = pixels.top - block.pixels.top; y < pixels.bottom - block.pixels.top; ++y) {
            for (int x = pixels.left - block.pixels.left; x < pixels.right - block.pixels.left; ++x) {
                const int pixel = y * kBlockWidth + x;
                const int index = (pixel << grid.order()) / kStep;
                const int lane = (pixel << grid.order()) % kStep;
                const auto samples = static_cast<SampleMask>(covered[index] >> lane & grid.all());
                covered[index] ^= static_cast<std::uint16_t>(samples << lane);
                if (samples != 0)
                    block.fragments.push_back({static_cast<std::uint16_t>(pixel), samples, facet});
            }
        }
    }
}

} // namespace
} // namespace burin::mesh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::mesh {

HWY_EXPORT(opaque);
HWY_EXPORT(translucent);

void rasterizeOpaque(const SampleGrid& grid, Block& block) { HWY_DYNAMIC_DISPATCH(opaque)(grid, block); }

void rasterizeTranslucent(const SampleGrid& grid, std::uint32_t first, Block& block) {
    const std::size_t begin = block.fragments.size();
    HWY_DYNAMIC_DISPATCH(translucent)(grid, first, block);

    // No order of whole faces is right where they cross, or where a small one lies before a large one.
    const auto depthOf = [&](const Fragment& fragment) {
        const Facet& facet = block.facets[fragment.facet];
        const int row = fragment.pixel / kBlockWidth;
        const double depth =
            facet.depth.base + facet.depth.x * (fragment.pixel % kBlockWidth + 0.5) + facet.depth.y * (row + 0.5);
        return std::min(facet.nearest, std::max(facet.farthest, static_cast<float>(depth)));
    };
    const std::span fragments = std::span(block.fragments).subspan(begin);
    std::array<float, kBlockPixels> reached;
    reached.fill(-std::numeric_limits<float>::infinity());
    const auto isInOrder = [&](const Fragment& fragment) {
        const float depth = depthOf(fragment);
        return depth >= std::exchange(reached[fragment.pixel], depth);
    };
    std::array<bool, kBlockPixels> isJumbled{};
    for (const Fragment& fragment : fragments)
        isJumbled[fragment.pixel] |= !isInOrder(fragment);
    const auto needsSorting = [&](const Fragment& each) { return isJumbled[each.pixel]; };
    std::vector<Fragment> jumbled;
    std::ranges::copy_if(fragments, std::back_inserter(jumbled), needsSorting);
    std::ranges::sort(jumbled, {},
                      [&](const Fragment& each) { return std::tuple(each.pixel, depthOf(each), each.facet); });
    std::ranges::copy(jumbled, std::ranges::remove_if(fragments, needsSorting).begin());
}

} // namespace burin::mesh
#endif
