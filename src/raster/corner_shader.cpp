#include "raster/shader.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/corner_shader.cpp"
#include <hwy/foreach_target.h>

#include "raster/shader-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

class CornerBlendShader final : public Shader {
public:
    CornerBlendShader(const CornerBlend& blend, const Transform& toPaint) {
        // In a polygon that is not convex the blend can overshoot, though not where all corners agree.
        setAlphas(blend.colors, std::identity());
        if (leastAlpha != mostAlpha) {
            leastAlpha = 0;
            mostAlpha = 255;
        }
        Rect box;
        for (const Point corner : blend.corners)
            box = box.united(corner);
        const Transform toUnit = Transform::scaling(1 / std::max(length(box.size()), 1e-30)) *
                                 Transform::translation(Point{} - box.center());
        m_x = Plane::xOf(toUnit * toPaint);
        m_y = Plane::yOf(toUnit * toPaint);
        for (std::size_t i = 0; i < blend.corners.size(); ++i) {
            const Point corner = toUnit(blend.corners[i]);
            m_corners.push_back({tame(corner.x), tame(corner.y), rgbaOf(blend.colors[i])});
        }
    }

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        for (const TileOrigin tile : tiles) {
            overTile([&](int i) {
                hn::Store(colorAt(m_x.across(m_x.at(tile), i), m_y.across(m_y.at(tile), i)), du, &(*out)[i]);
            });
            ++out;
        }
    }

private:
    struct Corner {
        float x;
        float y;
        Rgba color;
    };

    /// From a pixel to a corner.
    struct Spoke {
        Floats x;
        Floats y;
        Floats nearness; ///< One over its length.
    };

    /// The tangent of half the angle between two spokes, by whichever formula is precise there.
    static HWY_INLINE Floats halfTangent(const Spoke& a, const Spoke& b) {
        const Floats cosine = a.x * b.x + a.y * b.y;
        const Floats sine = a.x * b.y - a.y * b.x;
        const auto isAcute = cosine > splat(0);
        return hn::IfThenElse(isAcute, sine, splat(1) - cosine) /
               hn::IfThenElse(isAcute, splat(1) + cosine, hn::CopySign(hn::Abs(sine) + splat(1e-12f), sine));
    }

    HWY_INLINE Words colorAt(Floats x, Floats y) const {
        const auto spokeTo = [&](const Corner& corner) {
            // The nudge gives a pixel that lies right on a corner a direction to it.
            const Floats dx = splat(corner.x) - x + splat(1e-12f);
            const Floats dy = splat(corner.y) - y + splat(2e-12f);
            const Floats nearness = splat(1) / hn::Sqrt(dx * dx + dy * dy);
            return Spoke{dx * nearness, dy * nearness, nearness};
        };
        Channels sum = splat(Rgba{});
        Floats total = splat(0);
        const Corner* corner = &m_corners.back();
        Spoke spoke = spokeTo(*corner);
        Floats before = halfTangent(spokeTo(corner[-1]), spoke);
        for (const Corner& next : m_corners) {
            const Spoke nextSpoke = spokeTo(next);
            const Floats after = halfTangent(spoke, nextSpoke);
            const Floats weight = (before + after) * spoke.nearness;
            addScaled(sum, corner->color, weight);
            total += weight;
            corner = &next;
            spoke = nextSpoke;
            before = after;
        }
        const Floats scale = splat(1) / total;
        unrolled<4, 1>([&](int c) {
            sum[c] = hn::Min(hn::IfThenElseZero(sum[c] * scale > splat(0), sum[c] * scale), splat(255));
        });
        sum[3] = hn::Min(hn::Max(sum[3], splat(int{leastAlpha})), splat(int{mostAlpha}));
        return premultiplied(sum);
    }

    Plane m_x;
    Plane m_y;
    std::vector<Corner> m_corners;
};

std::unique_ptr<Shader> make(const CornerBlend& blend, const Transform& toPaint) {
    return std::make_unique<CornerBlendShader>(blend, toPaint);
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(make);

std::unique_ptr<Shader> makeShader(const CornerBlend& blend, const Transform& toPaint) {
    return HWY_DYNAMIC_DISPATCH(make)(blend, toPaint);
}

} // namespace burin::raster
#endif
