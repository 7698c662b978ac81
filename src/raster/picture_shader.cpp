#include "raster/shader.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/picture_shader.cpp"
#include <hwy/foreach_target.h>

#include "raster/shader-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

constexpr int kMostTaps = 4; ///< Along each axis.

/// One axis of the texture. A pixel's width along it is shared among taps, each a box of at most one texel.
struct Axis {
    /// The two texels that a tap can lie on, and the share that lies on the second.
    struct Tap {
        Ints first;
        Ints second;
        Words weight;
    };

    Axis(const Plane& texels, int count, const Picture& picture)
        : plane(texels), size(count), repeats(picture.repeats) {
        const double footprint = std::min<double>(length(plane.slope), kMostTaps);
        taps = std::max(1, static_cast<int>(std::ceil(footprint - 0.02)));
        step = tame(footprint / taps);
        box = picture.isSmooth && taps == 1 ? 1 : std::clamp(step, 1e-3f, 1.f);
    }

    HWY_INLINE Tap tap(TileOrigin tile, int lane, int index) const {
        const float lead = step * (static_cast<float>(index) - static_cast<float>(taps - 1) / 2) - box / 2;
        const Floats begin = plane.across((repeats ? plane.at(tile, size) : plane.at(tile)) + lead, lane);
        Floats texel = hn::Floor(begin + splat(box / 1024));
        const Words weight = weightOf((begin - texel + splat(box - 1)) * splat(1 / box));
        const Floats last = splat(size - 1);
        if (repeats)
            texel -= splat(size) * hn::Floor((texel + splat(0.5f)) * splat(1 / static_cast<float>(size)));
        const Floats next = repeats ? hn::IfThenZeroElse(texel == last, texel + splat(1)) : texel + splat(1);
        const auto within = [&](Floats x) { return nearest(df, hn::Min(hn::Max(x, splat(0)), last)); };
        return {within(texel), within(next), weight};
    }

    Plane plane;
    int size;
    bool repeats;
    int taps;
    float step;
    float box;
};

class PictureShader final : public Shader {
public:
    PictureShader(const Picture& picture, const Transform& toPaint)
        : m_texture(picture.texture), m_level(levelFor(*picture.texture, toPaint)),
          m_x(Plane::xOf(toLevel(picture) * toPaint), m_level.width, picture),
          m_y(Plane::yOf(toLevel(picture) * toPaint), m_level.height, picture) {
        leastAlpha = picture.texture->leastAlpha();
    }

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        for (const TileOrigin tile : tiles) {
            overTile([&](int i) {
                const Words color =
                    m_x.taps * m_y.taps == 1 ? sample(m_x.tap(tile, i, 0), m_y.tap(tile, i, 0)) : mean(tile, i);
                hn::Store(color, du, &(*out)[i]);
            });
            ++out;
        }
    }

private:
    /// The coarsest in which a pixel still spans a texel, unless it would then span too many the other way.
    static const Pixmap& levelFor(const Texture& texture, const Transform& toPaint) {
        const double x = length(Plane::xOf(toPaint).slope);
        const double y = length(Plane::yOf(toPaint).slope);
        const double shrinking = std::max({std::min(x, y), std::max(x, y) * 2 / kMostTaps, 1.0});
        return texture.level(std::ilogb(shrinking));
    }

    Transform toLevel(const Picture& picture) const {
        const Pixmap& whole = picture.texture->level(0);
        return Transform::scaling(1.0 * m_level.width / whole.width, 1.0 * m_level.height / whole.height);
    }

    HWY_INLINE Words sample(const Axis::Tap& x, const Axis::Tap& y) const {
        const auto isUsed = [](const Axis::Tap& tap) { return !hn::AllTrue(du, tap.weight == hn::Zero(du)); };
        const auto along = [&](Ints row) {
            const Ints start = row * hn::Set(di, m_level.width);
            const Words first = hn::GatherIndex(du, m_level.pixels.data(), start + x.first);
            return isUsed(x) ? mixed(first, hn::GatherIndex(du, m_level.pixels.data(), start + x.second), x.weight)
                             : first;
        };
        return isUsed(y) ? mixed(along(y.first), along(y.second), y.weight) : along(y.first);
    }

    HWY_INLINE Words mean(TileOrigin tile, int lane) const {
        const int taps = m_x.taps * m_y.taps;
        Shorts even = hn::Set(du16, static_cast<std::uint16_t>(taps / 2));
        Shorts odd = even;
        for (int row = 0; row < m_y.taps; ++row) {
            const Axis::Tap y = m_y.tap(tile, lane, row);
            for (int column = 0; column < m_x.taps; ++column) {
                const Shorts color = hn::BitCast(du16, sample(m_x.tap(tile, lane, column), y));
                even += color & hn::Set(du16, 255);
                odd += hn::ShiftRight<8>(color);
            }
        }
        const Shorts share = hn::Set(du16, static_cast<std::uint16_t>((65535 + taps) / taps));
        return hn::BitCast(du, hn::MulHigh(even, share) | hn::ShiftLeft<8>(hn::MulHigh(odd, share)));
    }

    std::shared_ptr<const Texture> m_texture;
    const Pixmap& m_level;
    Axis m_x;
    Axis m_y;
};

std::unique_ptr<Shader> make(const Picture& picture, const Transform& toPaint) {
    return std::make_unique<PictureShader>(picture, toPaint);
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(make);

std::unique_ptr<Shader> makeShader(const Picture& picture, const Transform& toPaint) {
    return HWY_DYNAMIC_DISPATCH(make)(picture, toPaint);
}

} // namespace burin::raster
#endif
