#include "raster/repeating_shader.h"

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
        isCubic = picture.enlargement == Enlargement::Cubic && footprint < 0.98;
        box = picture.enlargement != Enlargement::Squares && taps == 1 ? 1 : std::clamp(step, 1e-3f, 1.f);
    }

    HWY_INLINE Floats at(TileOrigin tile, int lane, float offset) const {
        return plane.across((repeats ? plane.at(tile, size) : plane.at(tile)) + offset, lane);
    }

    HWY_INLINE Ints indexOf(Floats texel) const {
        if (repeats)
            texel -= splat(size) * hn::Floor((texel + splat(0.5f)) * splat(1 / static_cast<float>(size)));
        return nearest(df, hn::Min(hn::Max(texel, splat(0)), splat(size - 1)));
    }

    HWY_INLINE Tap tap(TileOrigin tile, int lane, int index) const {
        const Floats begin =
            at(tile, lane, step * (static_cast<float>(index) - static_cast<float>(taps - 1) / 2) - box / 2);
        const Floats texel = hn::Floor(begin + splat(box / 1024));
        return {indexOf(texel), indexOf(texel + splat(1)),
                weightOf((begin - texel + splat(box - 1)) * splat(1 / box))};
    }

    /// The four nearest texels, and their weights by Mitchell and Netravali's filter.
    HWY_INLINE std::pair<std::array<Ints, 4>, std::array<Floats, 4>> cubic(TileOrigin tile, int lane) const {
        const Floats place = at(tile, lane, -0.5f);
        const Floats texel = hn::Floor(place);
        const Floats t = place - texel;
        const Floats s = splat(1) - t;
        const auto near = [](Floats d) { return (splat(7.f / 6) * d - splat(2)) * d * d + splat(8.f / 9); };
        const auto far = [](Floats rest) { return (splat(7.f / 18) * rest - splat(1.f / 3)) * rest * rest; };
        return {{indexOf(texel - splat(1)), indexOf(texel), indexOf(texel + splat(1)), indexOf(texel + splat(2))},
                {far(s), near(t), near(s), far(t)}};
    }

    Plane plane;
    int size;
    bool repeats;
    bool isCubic;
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
        const auto isWhole = [](double x) { return x == std::round(x) && std::abs(x) < 1 << 30; };
        if (toPaint == Transform::translation({toPaint.e, toPaint.f}) && isWhole(toPaint.e) && isWhole(toPaint.f)) {
            m_corner = {-static_cast<int>(toPaint.e), -static_cast<int>(toPaint.f)};
            m_copiable = {m_level.width - 3, m_level.height - 3};
        }
    }

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        for (const TileOrigin tile : tiles) {
            if (const int x = tile.x - m_corner.x, y = tile.y - m_corner.y;
                x >= 0 && y >= 0 && x < m_copiable.x && y < m_copiable.y) {
                copy(&m_level.pixels[std::size_t{1} * y * m_level.width + x], *out++);
                continue;
            }
            overTile([&](int i) {
                if (m_x.isCubic && m_y.isCubic)
                    hn::Store(cubic(tile, i), du, &(*out)[i]);
                else if (m_x.taps * m_y.taps == 1)
                    hn::Store(sample(m_x.tap(tile, i, 0), m_y.tap(tile, i, 0)), du, &(*out)[i]);
                else
                    hn::Store(mean(tile, i), du, &(*out)[i]);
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

    HWY_INLINE void copy(const Pixel* corner, PerPixel<Pixel>& tile) const {
        constexpr hn::Full128<Pixel> four;
        const auto row = [&](std::ptrdiff_t y) { return hn::LoadU(four, corner + y * m_level.width); };
        hn::StoreInterleaved4(row(0), row(1), row(2), row(3), four, tile.data());
    }

    HWY_INLINE Words sample(const Axis::Tap& x, const Axis::Tap& y) const {
        const auto isUsed = [](const Axis::Tap& tap) { return !hn::AllTrue(du, tap.weight == hn::Zero(du)); };
        const auto along = [&](Ints row) {
            const Ints start = row * hn::Set(di, m_level.width);
            if (!isUsed(x))
                return hn::GatherIndex(du, m_level.pixels.data(), start + x.first);
            const auto [left, right] = gatherBoth(m_level.pixels.data(), start + x.first, start + x.second);
            return mixed(left, right, x.weight);
        };
        return isUsed(y) ? mixed(along(y.first), along(y.second), y.weight) : along(y.first);
    }

    HWY_INLINE Words cubic(TileOrigin tile, int lane) const {
        const auto [xs, xWeights] = m_x.cubic(tile, lane);
        const auto [ys, yWeights] = m_y.cubic(tile, lane);
        Channels sum = splat(Rgba{});
        for (int i = 0; i < 16; ++i) {
            const Channels texel = channelsOf(
                hn::GatherIndex(du, m_level.pixels.data(), ys[i / 4] * hn::Set(di, m_level.width) + xs[i % 4]));
            const Floats weight = xWeights[i % 4] * yWeights[i / 4];
            unrolled<4, 1>([&](int c) { sum[c] += texel[c] * weight; });
        }
        // The filter overshoots a little.
        const Floats alpha = hn::Min(hn::Max(sum[3], splat(int{leastAlpha})), splat(255));
        const auto within = [&](Floats channel) { return hn::Min(hn::Max(channel, splat(0)), alpha); };
        return packed({within(sum[0]), within(sum[1]), within(sum[2]), alpha});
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

    // Where each pixel is one texel: the first, and the texels before which a whole tile can begin.
    TileOrigin m_corner{};
    TileOrigin m_copiable{};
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
    auto shader = HWY_DYNAMIC_DISPATCH(make)(picture, toPaint);
    if (!picture.repeats || toPaint.b != 0 || toPaint.c != 0)
        return shader;
    const Pixmap& texels = picture.texture->level(0);
    return repeated(std::move(shader), {std::abs(texels.width / toPaint.a), std::abs(texels.height / toPaint.d)});
}

} // namespace burin::raster
#endif
