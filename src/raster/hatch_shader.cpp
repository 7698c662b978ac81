#include "raster/hatch_shader.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/hatch_shader.cpp"
#include <hwy/foreach_target.h>

#include "raster/light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

/// One set of parallel lines. It finds the area that they cover in a pixel from its distance to them, so the time
/// taken does not depend on how many there are.
class Stripes {
public:
    Stripes(const Hatch& hatch, Angle angle, const Transform& toPaint) {
        const Plane across = Plane::along(perpendicular(direction(-angle)), toPaint);
        const double pixel = length(across.slope);
        m_distance = {across.slope / pixel, across.base / pixel};
        m_gap = hatch.gap / pixel;
        m_share = tame(std::clamp(hatch.lineWidth / hatch.gap, 0.0, 1.0));
        m_long = tame(std::max(std::abs(m_distance.slope.x), std::abs(m_distance.slope.y)));
        m_short = std::max(1e-3f, tame(std::min(std::abs(m_distance.slope.x), std::abs(m_distance.slope.y))));
        if (m_gap > kFinest && m_share < 1)
            m_neighbours = static_cast<int>(std::ceil(0.71 / m_gap + m_share / 2));
    }

    HWY_INLINE Floats coverage(TileOrigin tile, int lane) const {
        if (m_neighbours == 0)
            return splat(m_share);
        const Floats gap = splat(tame(m_gap));
        const Floats half = gap * splat(m_share / 2);
        const Floats distance = m_distance.across(m_distance.at(tile, m_gap), lane);
        const Floats nearest = hn::Abs(distance - gap * hn::Round(distance * splat(tame(1 / m_gap))));
        Floats sum = splat(0);
        for (int line = 1 - m_neighbours; line <= m_neighbours; ++line) {
            const Floats middle = gap * splat(line) - nearest;
            sum += shareBefore(middle + half) - shareBefore(middle - half);
        }
        return sum;
    }

private:
    static constexpr double kFinest = 1.0 / 16; ///< In pixels. Closer lines are drawn as their mean.

    /// The share of a pixel that lies before a line `distance` past its centre. Seen along the line, the pixel
    /// rises for m_short, is level, and falls for m_short.
    HWY_INLINE Floats shareBefore(Floats distance) const {
        const Floats x =
            hn::Min(hn::Max(distance + splat((m_long + m_short) / 2), splat(0)), splat(m_long + m_short));
        const Floats rise = hn::Min(x, splat(m_short));
        const Floats fall = hn::Max(x - splat(m_long), splat(0));
        return (x - rise + (rise * rise - fall * fall) * splat(0.5f / m_short)) * splat(1 / m_long);
    }

    Plane m_distance; ///< In pixels, as are the other lengths.
    double m_gap;
    float m_share;
    float m_long;
    float m_short;
    int m_neighbours = 0; ///< How many lines on either side can reach a pixel.
};

class SmoothHatchShader final : public HatchShader {
public:
    SmoothHatchShader(const Hatch& hatch, const Transform& toPaint, bool isLinear)
        : HatchShader(hatch), m_first(hatch, hatch.angle, toPaint),
          m_second(hatch, hatch.angle + Angle{90}, toPaint), m_isCrossed(hatch.crossed), m_isLinear(isLinear) {}

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        for (const TileOrigin tile : tiles) {
            overTile([&](int i) {
                Floats coverage = m_first.coverage(tile, i);
                if (m_isCrossed)
                    coverage += m_second.coverage(tile, i) * (splat(1) - coverage);
                hn::Store(colorAt(coverage), du, &(*out)[i]);
            });
            ++out;
        }
    }

private:
    HWY_INLINE Words colorAt(Floats coverage) const {
        if (!m_isLinear)
            return mixed(hn::Set(du, m_background), hn::Set(du, m_line), weightOf(coverage));
        const Channels background = Linear::of(hn::Set(du, m_background));
        const Channels line = Linear::of(hn::Set(du, m_line));
        return Linear::pixelsOf(
            eachChannel([&](int c) { return background[c] + (line[c] - background[c]) * coverage; }));
    }

    Stripes m_first;
    Stripes m_second;
    bool m_isCrossed;
    bool m_isLinear;
};

std::unique_ptr<Shader> make(const Hatch& hatch, const Transform& toPaint, bool isLinear) {
    return std::make_unique<SmoothHatchShader>(hatch, toPaint, isLinear);
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(make);

std::unique_ptr<Shader> makeShader(const Hatch& hatch, const Transform& toPaint, bool isLinear) {
    return HWY_DYNAMIC_DISPATCH(make)(hatch, toPaint, isLinear);
}

} // namespace burin::raster
#endif
