#include "raster/shader.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/gradient_shader.cpp"
#include <hwy/foreach_target.h>

#include "raster/shader-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

/// Works out colours from the stops themselves. A table would put bands in a long gradient, and move sharp stops.
class GradientShader final : public Shader {
public:
    GradientShader(const Gradient& gradient, const Transform& toPaint) : m_spread(gradient.spread) {
        setAlphas(gradient.stops, &ColorStop::color);
        const Vec2 axis = gradient.to - gradient.from;
        const double growth = gradient.toRadius - gradient.fromRadius;
        const double size = std::max(length(axis), gradient.isRadial ? std::abs(growth) : 0);
        if (!(size > 1e-30)) {
            makeRamps({gradient.stops.back()}, 0);
            return;
        }
        const Transform toUnit =
            Transform::scaling(1 / size) * Transform::translation(Point{} - gradient.from) * toPaint;
        if (!gradient.isRadial) {
            m_x = Plane::along(axis / size, toUnit);
            makeRamps(gradient.stops, length(m_x.slope));
            return;
        }
        m_x = Plane::xOf(toUnit);
        m_y = Plane::yOf(toUnit);
        m_axis = axis / size;
        m_radius = tame(gradient.fromRadius / size);
        m_growth = tame(growth / size);
        m_kind = axis == Vec2{} && m_radius == 0 ? Kind::Concentric : Kind::Conical;
        if (length(axis) >= 0.999 * std::abs(growth))
            leastAlpha = 0;
        makeRamps(gradient.stops, toUnit.largestScale());
    }

    /// In two passes, so that many tiles are under way while a square root is.
    HWY_FLATTEN void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        const auto findOffsets = [&](auto offsetAt) {
            PerPixel<Pixel>* next = out;
            for (const TileOrigin tile : tiles) {
                overTile([&](int i) { hn::Store(hn::BitCast(du, offsetAt(tile, i)), du, &(*next)[i]); });
                ++next;
            }
        };
        const Plane x = m_x;
        const Plane y = m_y;
        if (m_kind == Kind::Linear) {
            findOffsets([&](TileOrigin tile, int i) {
                return x.across(m_spread == Spread::Pad ? x.at(tile) : x.at(tile, 2), i);
            });
        } else {
            findOffsets([&](TileOrigin tile, int i) {
                return radialOffset(x.across(x.at(tile), i), y.across(y.at(tile), i));
            });
        }
        switch (m_ramps.size()) {
        case 1:
            color({out, tiles.size()}, [ramps = std::array{m_ramps[0]}](auto&) -> auto& { return ramps; });
            break;
        case 2:
            color({out, tiles.size()},
                  [ramps = std::array{m_ramps[0], m_ramps[1]}](auto&) -> auto& { return ramps; });
            break;
        default:
            color({out, tiles.size()}, [&](const PerPixel<float>& offsets) { return rampsFor(offsets); });
            break;
        }
    }

private:
    enum class Kind : std::uint8_t { Linear, Concentric, Conical };

    /// The offset of a pixel that no circle passes through.
    static constexpr float kNowhere = -1e30f;

    /// Turns offsets into pixels.
    HWY_INLINE void color(std::span<PerPixel<Pixel>> tiles, auto rampsOf) const {
        for (PerPixel<Pixel>& tile : tiles) {
            const auto given = [&](int i) { return hn::BitCast(df, hn::Load(du, &tile[i])); };
            PerPixel<float> offsets;
            overTile([&](int i) { hn::Store(spread(given(i)), df, &offsets[i]); });
            const auto& ramps = rampsOf(offsets);
            overTile([&](int i) {
                Channels color = splat(ramps.front().before);
#pragma GCC unroll 2
                for (const Ramp& ramp : ramps)
                    addScaled(color, ramp.change,
                              clamp01((hn::Load(df, &offsets[i]) - splat(ramp.begin)) * splat(ramp.rate)));
                color[3] = hn::IfThenElseZero(given(i) > splat(kNowhere), color[3]);
                hn::Store(premultiplied(color), du, &tile[i]);
            });
        }
    }

    /// The change from one stop to the next.
    struct Ramp {
        float begin;
        float end;
        float rate;
        Rgba before;
        Rgba change;
    };

    /// No ramp is narrower than a pixel, which antialiases sharp stops and the joint between repeats.
    void makeRamps(std::vector<ColorStop> stops, double pixel) {
        if (m_spread == Spread::Repeat) {
            const Color first = stops.front().color;
            const Color last = stops.back().color;
            stops.insert(stops.begin(), {{0, last}, {0, first}});
            stops.insert(stops.end(), {{1, last}, {1, first}});
        }
        for (std::size_t i = 0; i == 0 || i + 1 < stops.size(); ++i) {
            const ColorStop& next = stops[std::min(i + 1, stops.size() - 1)];
            const double width = std::max({next.offset - stops[i].offset, std::min(pixel, 1.0), 1e-9});
            const double begin = (stops[i].offset + next.offset - width) / 2;
            Ramp ramp{tame(begin), tame(begin + width), tame(1 / width), rgbaOf(stops[i].color),
                      rgbaOf(next.color)};
            std::ranges::transform(ramp.change, ramp.before, ramp.change.begin(), std::minus());
            m_ramps.push_back(ramp);
        }
    }

    /// Of the last circle through each point that has a radius. Outside a cone there is none.
    HWY_INLINE Floats radialOffset(Floats x, Floats y) const {
        if (m_kind == Kind::Concentric)
            return hn::Sqrt(x * x + y * y);
        const float a = tame(dot(m_axis, m_axis)) - m_growth * m_growth;
        const Floats b = x * splat(tame(m_axis.x)) + y * splat(tame(m_axis.y)) + splat(m_radius * m_growth);
        const Floats c = x * x + y * y - splat(m_radius * m_radius);
        const Floats discriminant = b * b - splat(a) * c;
        const Floats q = b + hn::CopySign(hn::Sqrt(hn::Max(discriminant, splat(1e-30f))), b);
        const Floats none = splat(kNowhere);
        const auto ifReal = [&](Floats t) {
            return hn::IfThenElse(t * splat(m_growth) > splat(-m_radius - 1e-6f), t, none);
        };
        const Floats offset = hn::Max(ifReal(c / q), std::abs(a) < 1e-6f ? none : ifReal(q * splat(1 / a)));
        return a > -1e-6f ? hn::IfThenElse(discriminant >= splat(0), offset, none)
                          : hn::Max(offset, splat(kNowhere / 2));
    }

    HWY_INLINE Floats spread(Floats offset) const {
        switch (m_spread) {
        case Spread::Repeat: return offset - hn::Floor(offset);
        case Spread::Reflect: return hn::Abs(offset - splat(2) * hn::Round(offset * splat(0.5f)));
        case Spread::Pad: break;
        }
        return offset;
    }

    /// Those before are complete at all these offsets, and those after have not begun.
    HWY_INLINE std::span<const Ramp> rampsFor(const PerPixel<float>& offsets) const {
        if (m_ramps.size() <= 3)
            return m_ramps;
        Floats lows = hn::Load(df, offsets.data());
        Floats highs = lows;
        overTile([&](int i) {
            lows = hn::Min(lows, hn::Load(df, &offsets[i]));
            highs = hn::Max(highs, hn::Load(df, &offsets[i]));
        });
        const float least = hn::GetLane(hn::MinOfLanes(df, lows));
        const float most = hn::GetLane(hn::MaxOfLanes(df, highs));
        const auto first = std::ranges::lower_bound(m_ramps.begin(), m_ramps.end() - 1, least, {}, &Ramp::end);
        return {first, std::ranges::lower_bound(first + 1, m_ramps.end(), most, {}, &Ramp::begin)};
    }

    Kind m_kind = Kind::Linear;
    Spread m_spread;
    Plane m_x; ///< From the first centre, in units that make the axis or the growth 1. A linear gradient's offset.
    Plane m_y;
    Vec2 m_axis;
    float m_radius = 0;
    float m_growth = 0;
    std::vector<Ramp> m_ramps;
};

std::unique_ptr<Shader> make(const Gradient& gradient, const Transform& toPaint) {
    return std::make_unique<GradientShader>(gradient, toPaint);
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(make);

std::unique_ptr<Shader> makeShader(const Gradient& gradient, const Transform& toPaint) {
    return HWY_DYNAMIC_DISPATCH(make)(gradient, toPaint);
}

} // namespace burin::raster
#endif
