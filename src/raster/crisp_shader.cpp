#include "raster/crisp_shader.h"

#include "raster/hatch_shader.h"
#include "raster/pixel_snap.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/crisp_shader.cpp"
#include <hwy/foreach_target.h>

#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

// A pixel is either in or out, which floats could not tell far from the origin.
constexpr hn::CappedTag<double, 8> dd;
constexpr hn::Rebind<std::int32_t, decltype(dd)> dn;
using Doubles = hn::Vec<decltype(dd)>;

HWY_INLINE Doubles all(double x) { return hn::Set(dd, x); }
HWY_INLINE Doubles wholesBelow(Doubles x) { return hn::Floor(x + all(kCrumb)); }

/// From 0 up to `period`.
HWY_INLINE Doubles wrapped(Doubles x, double period) { return x - all(period) * hn::Floor(x / all(period)); }

/// Fills tiles from `colorsAt`, which takes x and y of the centres of pixels of the picture.
HWY_INLINE void shadeEach(std::span<const TileOrigin> tiles, Vec2 fineness, PerPixel<Pixel>* out, auto colorsAt) {
    static constexpr PerPixel<double> kColumns{{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}};
    static constexpr PerPixel<double> kRows{{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}};
    const auto centers = [](double first, const double* steps, double fine) {
        const Doubles place = all(first) + hn::LoadU(dd, steps);
        return (fine == 1 ? place : wholesBelow(place / all(fine))) + all(0.5);
    };
    for (const TileOrigin tile : tiles) {
        for (std::size_t i = 0; i < 16; i += hn::Lanes(dd))
            hn::StoreU(colorsAt(centers(tile.x, &kColumns[i], fineness.x), centers(tile.y, &kRows[i], fineness.y)),
                       dn, reinterpret_cast<std::int32_t*>(out->data() + i));
        ++out;
    }
}

/// One set of parallel lines. Its lengths are in whole pixels, down a column or, for steep lines, along a row.
class PixelStripes {
public:
    PixelStripes(const Hatch& hatch, Angle angle, const Transform& toPixels)
        : m_origin(pixelCenter(toPixels(Point{}))) {
        const Vec2 along = toPixels(direction(-angle));
        m_isSteep = std::abs(along.y) > std::abs(along.x) * (1 + 1e-9);
        const double major = m_isSteep ? along.y : along.x;
        m_slope = (m_isSteep ? along.x : along.y) / major;
        const double scale = std::abs(toPixels.determinant() / major);
        // Diagonals an odd number apart would cross between pixels, in a blot of four.
        const double unit = hatch.crossed && std::abs(m_slope) > 1 - 1e-9 ? 2 : 1;
        m_period = std::max(2.0, unit * wholeNearest(hatch.gap * scale / unit));
        if (hatch.lineWidth >= hatch.gap)
            m_thickness = m_period;
        else if (hatch.lineWidth > 0)
            m_thickness = std::max(1.0, std::min(wholeNearest(hatch.lineWidth * scale), m_period - 1));
    }

    HWY_INLINE hn::Mask<decltype(dd)> covers(Doubles x, Doubles y) const {
        x -= all(m_origin.x);
        y -= all(m_origin.y);
        const Doubles across = (m_isSteep ? x : y) - wholesBelow((m_isSteep ? y : x) * all(m_slope) + all(0.5));
        return wrapped(across + all(std::floor(m_thickness / 2)), m_period) < all(m_thickness);
    }

private:
    Point m_origin;
    bool m_isSteep;
    double m_slope;
    double m_period;
    double m_thickness = 0;
};

class CrispHatchShader final : public HatchShader {
public:
    CrispHatchShader(const Hatch& hatch, const Transform& toPixels, Vec2 fineness)
        : HatchShader(hatch), m_first(hatch, hatch.angle, toPixels),
          m_second(hatch, hatch.angle + Angle{90}, toPixels), m_fineness(fineness), m_isCrossed(hatch.crossed) {}

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        const Doubles line = all(static_cast<std::int32_t>(m_line));
        const Doubles background = all(static_cast<std::int32_t>(m_background));
        shadeEach(tiles, m_fineness, out, [&](Doubles x, Doubles y) {
            const auto isInked =
                m_isCrossed ? hn::Or(m_first.covers(x, y), m_second.covers(x, y)) : m_first.covers(x, y);
            return hn::DemoteTo(dn, hn::IfThenElse(isInked, line, background));
        });
    }

private:
    PixelStripes m_first;
    PixelStripes m_second;
    Vec2 m_fineness;
    bool m_isCrossed;
};

class NearestShader final : public Shader {
public:
    NearestShader(const Picture& picture, const Transform& toPixels, Vec2 fineness)
        : m_picture(picture), m_texels(picture.texture->level(0)), m_toTexels(inverseOf(toPixels)),
          m_fineness(fineness) {
        leastAlpha = picture.texture->leastAlpha();
    }

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        const Transform& t = m_toTexels;
        shadeEach(tiles, m_fineness, out, [&](Doubles x, Doubles y) {
            const Doubles column = indexOf(all(t.a) * x + all(t.c) * y + all(t.e), m_texels.width);
            const Doubles row = indexOf(all(t.b) * x + all(t.d) * y + all(t.f), m_texels.height);
            return hn::GatherIndex(dn, reinterpret_cast<const std::int32_t*>(m_texels.pixels.data()),
                                   hn::DemoteTo(dn, row * all(m_texels.width) + column));
        });
    }

private:
    HWY_INLINE Doubles indexOf(Doubles place, int count) const {
        const Doubles texel = m_picture.repeats ? wrapped(wholesBelow(place), count) : wholesBelow(place);
        return hn::IfThenElseZero(texel > all(0), hn::Min(texel, all(count - 1)));
    }

    Picture m_picture;
    const Pixmap& m_texels;
    Transform m_toTexels;
    Vec2 m_fineness;
};

std::unique_ptr<Shader> newCrispHatch(const Hatch& hatch, const Transform& toPixels, Vec2 fineness) {
    return std::make_unique<CrispHatchShader>(hatch, toPixels, fineness);
}

std::unique_ptr<Shader> newNearest(const Picture& picture, const Transform& toPixels, Vec2 fineness) {
    return std::make_unique<NearestShader>(picture, toPixels, fineness);
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(newCrispHatch);
HWY_EXPORT(newNearest);

std::unique_ptr<Shader> makeCrispShader(const Hatch& hatch, const Transform& toPixels, Vec2 fineness) {
    return HWY_DYNAMIC_DISPATCH(newCrispHatch)(hatch, toPixels, fineness);
}

std::unique_ptr<Shader> makeCrispShader(const Picture& picture, const Transform& toPixels, Vec2 fineness) {
    return HWY_DYNAMIC_DISPATCH(newNearest)(picture, toPixels, fineness);
}

} // namespace burin::raster
#endif
