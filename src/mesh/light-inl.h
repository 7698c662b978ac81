// Blinn and Phong's lighting, for a vector of points: the pixels of a surface, or the vertices of a triangle.

#if defined(BURIN_MESH_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURIN_MESH_LIGHT_INL_H
#undef BURIN_MESH_LIGHT_INL_H
#else
#define BURIN_MESH_LIGHT_INL_H
#endif

#include "mesh/world.h"
#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::mesh::HWY_NAMESPACE {

using namespace raster::HWY_NAMESPACE;

/// Coordinates, or red, green and blue.
template <class D>
struct Triple {
    hn::Vec<D> x;
    hn::Vec<D> y;
    hn::Vec<D> z;

    static HWY_INLINE Triple of(const Float3& v) {
        return {hn::Set(D(), v[0]), hn::Set(D(), v[1]), hn::Set(D(), v[2])};
    }
    HWY_INLINE Triple operator+(const Triple& b) const { return {x + b.x, y + b.y, z + b.z}; }
    HWY_INLINE Triple operator-(const Triple& b) const { return {x - b.x, y - b.y, z - b.z}; }
    HWY_INLINE Triple operator*(const Triple& b) const { return {x * b.x, y * b.y, z * b.z}; }
    HWY_INLINE Triple operator*(hn::Vec<D> factor) const { return {x * factor, y * factor, z * factor}; }
    HWY_INLINE hn::Vec<D> dot(const Triple& b) const { return x * b.x + y * b.y + z * b.z; }

    HWY_INLINE hn::Vec<D> overLength() const {
        return hn::Set(D(), 1) / hn::Sqrt(dot(*this) + hn::Set(D(), 1e-20f));
    }
    HWY_INLINE Triple normalized() const { return *this * overLength(); }
};

/// Within 2e-7, for x above zero.
template <class D>
HWY_INLINE hn::Vec<D> log2Of(D d, hn::Vec<D> x) {
    const hn::RebindToSigned<D> ints;
    const auto k = [&](double value) { return hn::Set(d, static_cast<float>(value)); };
    const auto exponent = hn::ShiftRight<23>(hn::BitCast(ints, x) - hn::BitCast(ints, k(std::numbers::sqrt2 / 2)));
    const auto nearOne = hn::BitCast(d, hn::BitCast(ints, x) - hn::ShiftLeft<23>(exponent));
    // The series of atanh.
    const auto s = (nearOne - k(1)) / (nearOne + k(1));
    const auto s2 = s * s;
    return hn::ConvertTo(d, exponent) +
           s * k(2 / std::numbers::ln2) * (k(1) + s2 * (k(1.0 / 3) + s2 * (k(1.0 / 5) + s2 * k(1.0 / 7))));
}

/// Within 1e-4 of itself, for x from -30 to 30.
template <class D>
HWY_INLINE hn::Vec<D> exp2Of(D d, hn::Vec<D> x) {
    const auto k = [&](double value) { return hn::Set(d, static_cast<float>(value)); };
    const auto whole = nearest(d, x);
    const auto r = (x - hn::ConvertTo(d, whole)) * k(std::numbers::ln2);
    const auto series = k(1) + r * (k(1) + r * (k(1.0 / 2) + r * (k(1.0 / 6) + r * k(1.0 / 24))));
    return hn::BitCast(d, hn::BitCast(hn::RebindToSigned<D>(), series) + hn::ShiftLeft<23>(whole));
}

/// What multiplies a surface's colour, and what is then added.
template <class D>
struct Lit {
    Triple<D> diffuse;
    Triple<D> specular;
};

/// The lights of a world, as one material takes them.
class Lighting {
public:
    Lighting(const World& world, const Material& material)
        : m_eye(static_cast<float>(world.eyeDistance / world.radius)),
          m_ambient(narrowed(sharesOf(material.color) * material.finish.ambient)),
          m_shininess(static_cast<float>(material.finish.shininess)) {
        for (const Light& light : world.lights) {
            const auto through = [&](Color filter, double coefficient) {
                const Vec3 a = sharesOf(light.color);
                const Vec3 b = sharesOf(filter);
                return narrowed(Vec3{a.x * b.x, a.y * b.y, a.z * b.z} * (light.intensity * coefficient));
            };
            m_lamps.push_back({narrowed(light.isPoint ? light.position : normalized(light.position)), light.isPoint,
                               through(material.color, material.finish.diffuse),
                               through(material.highlight, material.finish.specular)});
        }
    }

    /// `position` is in radii of the world. `normal` may have any length. The material's colour is in the result.
    template <class D>
    HWY_INLINE Lit<D> at(const Triple<D>& position, const Triple<D>& normal) const {
        using T = Triple<D>;
        const D d;
        const T n = normal.normalized();
        const T toEye = m_eye > 0 ? (T::of({0, 0, m_eye}) - position).normalized() : T::of({0, 0, 1});
        Lit<D> lit{T::of(m_ambient), T::of({})};
        for (const Lamp& lamp : m_lamps) {
            T toLight = T::of(lamp.position);
            auto strength = hn::Set(d, 1);
            if (lamp.isPoint) {
                toLight = toLight - position;
                const auto overDistance = toLight.overLength();
                toLight = toLight * overDistance;
                strength = overDistance * overDistance;
            }
            const auto facing = n.dot(toLight);
            strength = hn::IfThenElseZero(facing > hn::Zero(d), strength);
            const T half = toLight + toEye;
            const auto cosine = hn::Max(n.dot(half) * half.overLength(), hn::Set(d, 1e-9f));
            const auto power =
                hn::Min(hn::Max(log2Of(d, cosine) * hn::Set(d, m_shininess), hn::Set(d, -30)), hn::Zero(d));
            lit.diffuse = lit.diffuse + T::of(lamp.diffuse) * (strength * facing);
            lit.specular = lit.specular + T::of(lamp.specular) * (strength * exp2Of(d, power));
        }
        return lit;
    }

private:
    struct Lamp {
        Float3 position;
        bool isPoint;
        Float3 diffuse;
        Float3 specular;
    };

    static Vec3 sharesOf(Color color) { return Vec3{1.0 * color.red, 1.0 * color.green, 1.0 * color.blue} / 255; }

    float m_eye;
    Float3 m_ambient;
    float m_shininess;
    std::vector<Lamp> m_lamps;
};

} // namespace burin::mesh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
