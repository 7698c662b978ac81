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

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        for (const TileOrigin tile : tiles) {
            const double x = m_kind == Kind::Linear && m_spread != Spread::Pad ? m_x.at(tile, 2) : m_x.at(tile);
            PerPixel<float> offsets;
            PerPixel<float> shown;
            overTile([&](int i) {
                Floats offset = m_x.across(x, i);
                Floats isShown = splat(1);
                if (m_kind != Kind::Linear)
                    offset = radialOffset(offset, m_y.across(m_y.at(tile), i), isShown);
                hn::Store(spread(offset), df, &offsets[i]);
                hn::Store(isShown, df, &shown[i]);
            });
            const std::span ramps = rampsFor(offsets);
            overTile([&](int i) {
                Channels color = splat(ramps.front().before);
                for (const Ramp& ramp : ramps)
                    addScaled(color, ramp.change,
                              clamp01((hn::Load(df, &offsets[i]) - splat(ramp.begin)) * splat(ramp.rate)));
                color[3] *= hn::Load(df, &shown[i]);
                hn::Store(premultiplied(color), du, &(*out)[i]);
            });
            ++out;
        }
    }

private:
    enum class Kind : std::uint8_t { Linear, Concentric, Conical };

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
    HWY_INLINE Floats radialOffset(Floats x, Floats y, Floats& isShown) const {
        if (m_kind == Kind::Concentric)
            return hn::Sqrt(x * x + y * y);
        const float a = tame(dot(m_axis, m_axis)) - m_growth * m_growth;
        const Floats b = x * splat(tame(m_axis.x)) + y * splat(tame(m_axis.y)) + splat(m_radius * m_growth);
        const Floats c = x * x + y * y - splat(m_radius * m_radius);
        const Floats discriminant = b * b - splat(a) * c;
        const Floats q = b + hn::CopySign(hn::Sqrt(hn::Max(discriminant, splat(1e-30f))), b);
        const Floats none = splat(-1e30f);
        const auto ifReal = [&](Floats t) {
            return hn::IfThenElse(t * splat(m_growth) > splat(-m_radius - 1e-6f), t, none);
        };
        const Floats offset = hn::Max(ifReal(c / q), std::abs(a) < 1e-6f ? none : ifReal(q * splat(1 / a)));
        if (a > -1e-6f)
            isShown = hn::IfThenElseZero(hn::And(discriminant >= splat(0), offset > none), isShown);
        return offset;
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
        const auto [least, most] = std::ranges::minmax(offsets);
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
