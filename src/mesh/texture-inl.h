// Repeating, bilinear and mipmapped texture lookups.

#if defined(BURIN_MESH_TEXTURE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURIN_MESH_TEXTURE_INL_H
#undef BURIN_MESH_TEXTURE_INL_H
#else
#define BURIN_MESH_TEXTURE_INL_H
#endif

#include "mesh/light-inl.h"
#include "raster/shader-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::mesh::HWY_NAMESPACE {

/// A texture coordinate, and how it changes from one pixel to the next.
struct Coordinate {
    Floats value;
    Floats perX;
    Floats perY;
};

class Sampler {
public:
    explicit Sampler(const raster::Texture& texture) : m_texture(texture), m_levels{&texture.level(0)} {}

    /// Blends the two levels whose texels are nearest in size to the pixel's longer side.
    HWY_INLINE Channels at(const Coordinate& u, const Coordinate& v) {
        const Pixmap& whole = *m_levels[0];
        const auto squared = [&](Floats du, Floats dv) {
            const Floats x = du * splat(whole.width);
            const Floats y = dv * splat(whole.height);
            return x * x + y * y;
        };
        const Floats texels = hn::Max(squared(u.perX, v.perX), squared(u.perY, v.perY));
        const int last = std::bit_width(static_cast<unsigned>(std::max(whole.width, whole.height) - 1));
        const Floats detail =
            hn::Min(hn::IfThenElseZero(texels > splat(1), log2Of(df, texels) * splat(0.5f)), splat(last));

        const Floats x = u.value - hn::Floor(u.value);
        const Floats y = v.value - hn::Floor(v.value);
        Channels sum = splat(Rgba{});
        const float coarsest = hn::GetLane(hn::MaxOfLanes(df, detail));
        for (auto level = static_cast<int>(hn::GetLane(hn::MinOfLanes(df, detail)));
             static_cast<float>(level - 1) < coarsest; ++level) {
            const Floats weight = hn::Max(splat(1) - hn::Abs(detail - splat(level)), splat(0));
            const Channels color = channelsOf(bilinear(levelAt(level), x, y));
            unrolled<4, 1>([&](int c) { sum[c] += color[c] * weight; });
        }
        return sum;
    }

private:
    struct Tap {
        Ints first;
        Ints second;
        Words weight;
    };

    static HWY_INLINE Tap tapAt(Floats share, int size) {
        const Floats place = share * splat(size) - splat(0.5f);
        const Floats before = hn::Floor(place);
        const Ints last = hn::Set(di, size - 1);
        const Ints first = hn::Min(hn::Max(nearest(df, before), hn::Set(di, -1)), last);
        return {hn::IfThenElse(first < hn::Zero(di), last, first),
                hn::IfThenZeroElse(first == last, first + hn::Set(di, 1)), weightOf(place - before)};
    }

    static HWY_INLINE Words bilinear(const Pixmap& level, Floats u, Floats v) {
        const Tap x = tapAt(u, level.width);
        const Tap y = tapAt(v, level.height);
        const auto along = [&](Ints row) {
            const Ints start = row * hn::Set(di, level.width);
            const auto [left, right] = gatherBoth(level.pixels.data(), start + x.first, start + x.second);
            return mixed(left, right, x.weight);
        };
        return mixed(along(y.first), along(y.second), y.weight);
    }

    const Pixmap& levelAt(int level) {
        while (std::ssize(m_levels) <= level)
            m_levels.push_back(&m_texture.level(static_cast<int>(m_levels.size())));
        return *m_levels[level];
    }

    const raster::Texture& m_texture;
    std::vector<const Pixmap*> m_levels; ///< Asking the texture takes a lock.
};

} // namespace burin::mesh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
