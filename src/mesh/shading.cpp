#include "mesh/shading.h"

#include <optional>
#include <unordered_map>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/shading.cpp"
#include <hwy/foreach_target.h>

#include "mesh/texture-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::mesh::HWY_NAMESPACE {
namespace {

using Four = hn::Full128<float>;
using Quad = hn::Vec<Four>;

/// Over a block: the two halves of the varyings over w, and 1 / w with its slopes. A surface that is not lit at
/// each pixel has its diffuse and specular light in the places of its position and its normal.
struct Planes {
    std::array<Quad, 3> base;
    std::array<Quad, 3> perX;
    std::array<Quad, 3> perY;
    Quad textureSlopes; ///< Of u / w and v / w, each along x and y.
};

/// Gathers the fragments of one material, and shades them a vector at a time.
class MaterialShader {
public:
    MaterialShader(const World& world, const Body& body, const Material& material)
        : m_world(world), m_body(body), m_material(material), m_lighting(world, material) {
        if (material.texture)
            m_sampler.emplace(*material.texture);
    }

    bool paints() const { return m_body.look == SolidLook::Faces && m_material.color.alpha > 0; }

    Planes planesOf(const Facet& facet) const {
        const std::array<Varyings, 3> varyings = varyingsOf(facet);
        const auto weighted = [&](double Slope::* part, int first) {
            Quad sum = hn::Zero(d4);
            for (int i = 0; i < 3; ++i)
                sum += hn::LoadU(d4, &varyings[i][first]) * hn::Set(d4, static_cast<float>(facet.weights[i].*part));
            return sum;
        };
        const auto total = [&](double Slope::* part) {
            return static_cast<float>(facet.weights[0].*part + facet.weights[1].*part + facet.weights[2].*part);
        };
        const auto quad = [](const std::array<float, 4>& values) { return hn::LoadU(d4, values.data()); };
        const auto last = [](Quad values) { return hn::GetLane(hn::Broadcast<3>(values)); };
        const float x = total(&Slope::x);
        const float y = total(&Slope::y);
        Planes planes{{weighted(&Slope::base, 0), weighted(&Slope::base, 4), quad({total(&Slope::base), x, y})},
                      {weighted(&Slope::x, 0), weighted(&Slope::x, 4), quad({x})},
                      {weighted(&Slope::y, 0), weighted(&Slope::y, 4), quad({y})}};
        planes.textureSlopes =
            quad({last(planes.perX[0]), last(planes.perY[0]), last(planes.perX[1]), last(planes.perY[1])});
        return planes;
    }

    HWY_INLINE void add(const Planes& planes, float x, float y, Pixel& color) {
        const std::size_t first = 4 * m_count;
        const auto interpolate = [&](int i) {
            hn::Store(planes.base[i] + planes.perX[i] * hn::Set(d4, x) + planes.perY[i] * hn::Set(d4, y), d4,
                      &m_quads[i][first]);
        };
        interpolate(0);
        interpolate(1);
        interpolate(2);
        hn::Store(planes.textureSlopes, d4, &m_quads[3][first]);
        m_targets[m_count] = &color;
        if (++m_count == kBatch)
            flush();
    }

    bool isIdle() const { return m_count == 0; }

    void flush() {
        raster::PerPixel<Pixel> colors;
        for (std::size_t first = 0; first < m_count; first += kLanes) {
            hn::Store(shaded(first), du, colors.data());
            for (std::size_t i = first; i < std::min(first + kLanes, m_count); ++i)
                *m_targets[i] = colors[i - first];
        }
        m_count = 0;
    }

private:
    static constexpr std::size_t kBatch = 64;

    std::array<Varyings, 3> varyingsOf(const Facet& facet) const {
        std::array<Varyings, 3> all{facet.vertices[0]->varyings, facet.vertices[1]->varyings,
                                    facet.vertices[2]->varyings};
        const float side = facet.piece->showsBack ? -1 : 1;
        // Whole repeats would only cost precision.
        const std::array<float, 8> scale{1, 1, 1, 1, side, side, side, 1};
        const std::array<float, 8> offset{0, 0, 0, std::floor(all[0][3]), 0, 0, 0, std::floor(all[0][7])};
        if (m_body.shading == Shading::Flat)
            flatten(facet, all);
        for (Varyings& varyings : all) {
            for (const int i : {0, 4})
                hn::StoreU(hn::LoadU(d4, &varyings[i]) * hn::LoadU(d4, &scale[i]) - hn::LoadU(d4, &offset[i]), d4,
                           &varyings[i]);
        }
        if (m_body.shading != Shading::PerPixel)
            light(all);
        return all;
    }

    /// Gives each vertex the centre and the normal of the face.
    void flatten(const Facet& facet, std::array<Varyings, 3>& all) const {
        const Mesh::Face& face = m_body.mesh->faces[m_body.mesh->triangles[facet.piece->triangle].face];
        const Float3 center = narrowed(m_body.transform(widened(face.center)) / m_world.radius);
        const Float3 normal = narrowed(normalized(m_body.transform.forNormals().ofDirection(widened(face.normal))));
        for (Varyings& varyings : all) {
            std::ranges::copy(center, varyings.begin());
            std::ranges::copy(normal, varyings.begin() + 4);
        }
    }

    void light(std::array<Varyings, 3>& all) const {
        const auto lanes = [&](int i) {
            return hn::LoadU(d4, std::array{all[0][i], all[1][i], all[2][i], 0.f}.data());
        };
        const auto [diffuse, specular] =
            m_lighting.at(Triple<Four>{lanes(0), lanes(1), lanes(2)}, Triple<Four>{lanes(4), lanes(5), lanes(6)});
        const auto put = [&](int i, Quad values) {
            std::array<float, 4> each{};
            hn::StoreU(values, d4, each.data());
            for (int vertex = 0; vertex < 3; ++vertex)
                all[vertex][i] = each[vertex];
        };
        for (const auto& [first, triple] : {std::pair{0, diffuse}, std::pair{4, specular}}) {
            put(first, triple.x);
            put(first + 1, triple.y);
            put(first + 2, triple.z);
        }
    }

    HWY_INLINE Channels load(int quad, std::size_t first) const {
        Channels lanes;
        hn::LoadInterleaved4(df, &m_quads[quad][4 * first], lanes[0], lanes[1], lanes[2], lanes[3]);
        return lanes;
    }

    HWY_INLINE Words shaded(std::size_t first) {
        using Three = Triple<std::remove_const_t<decltype(df)>>;
        const Channels overW = load(2, first);
        const Floats w = splat(1) / hn::Max(overW[0], splat(1e-12f));
        const Channels a = load(0, first);
        const Channels b = load(1, first);
        Lit<std::remove_const_t<decltype(df)>> lit{Three{a[0], a[1], a[2]} * w, Three{b[0], b[1], b[2]} * w};
        if (m_body.shading == Shading::PerPixel)
            lit = m_lighting.at(lit.diffuse, lit.specular);

        Channels texel = splat(Rgba{255, 255, 255, 255});
        if (m_sampler) {
            const Channels slopes = load(3, first);
            const auto coordinate = [&](Floats value, Floats perX, Floats perY) {
                return Coordinate{value, (perX - value * overW[1]) * w, (perY - value * overW[2]) * w};
            };
            texel = m_sampler->at(coordinate(a[3] * w, slopes[0], slopes[1]),
                                  coordinate(b[3] * w, slopes[2], slopes[3]));
        }
        const Three color = Three{texel[0], texel[1], texel[2]} * lit.diffuse + lit.specular * texel[3];
        const Floats opacity = splat(static_cast<float>(m_material.color.alpha) / 255);
        const auto within = [&](Floats channel) {
            return hn::Min(hn::IfThenElseZero(channel > splat(0), channel), texel[3]) * opacity;
        };
        return packed({within(color.x), within(color.y), within(color.z), texel[3] * opacity});
    }

    alignas(64) std::array<std::array<float, 4 * kBatch>, 4> m_quads{};
    std::array<Pixel*, kBatch> m_targets{};
    std::size_t m_count = 0;
    const World& m_world;
    const Body& m_body;
    const Material& m_material;
    Lighting m_lighting;
    std::optional<Sampler> m_sampler;
};

class BlockShader final : public FragmentShader {
public:
    BlockShader(const Setting& setting, std::span<const PlacedBody> bodies) : m_setting(setting), m_bodies(bodies) {
        for (int sample = 0; sample < setting.grid.samples(); ++sample) {
            const Vec2 offset = setting.grid.offsetOf(sample);
            m_offsets[sample] = {static_cast<float>(offset.x), static_cast<float>(offset.y)};
        }
        m_offsets[kMostSamples] = {0.5f, 0.5f};
    }

    void shade(Block& block, std::size_t first) override {
        const SampleGrid grid = m_setting.grid;
        m_surfaces.clear();
        m_surfaceOfFacet.assign(block.facets.size(), kNone);
        for (Fragment& fragment : std::span(block.fragments).subspan(first)) {
            std::uint32_t& index = m_surfaceOfFacet[fragment.facet];
            if (index == kNone)
                index = addSurface(block.facets[fragment.facet]);
            const auto& [planes, shader] = m_surfaces[index];
            if (!shader)
                continue;
            // The pixel's centre can lie far outside a thin triangle that covers only some of it.
            const auto [x, y] =
                m_offsets[fragment.samples == grid.all() ? kMostSamples : grid.middleOf(fragment.samples)];
            const int row = fragment.pixel / kBlockWidth;
            const int column = fragment.pixel % kBlockWidth;
            shader->add(planes, static_cast<float>(column) + x, static_cast<float>(row) + y, fragment.color);
        }
        for (const Surface& surface : m_surfaces) {
            if (surface.shader && !surface.shader->isIdle())
                surface.shader->flush();
        }
    }

private:
    static constexpr std::uint32_t kNone = ~0u;

    struct Surface {
        Planes planes;
        MaterialShader* shader; ///< Null where it only hides.
    };

    std::uint32_t addSurface(const Facet& facet) {
        if (facet.material != m_lastMaterial) {
            m_lastMaterial = facet.material;
            const Body& body = *m_bodies[facet.piece->body].body;
            m_lastShader =
                &m_shaders.try_emplace(facet.material, m_setting.world, body, *facet.material).first->second;
        }
        m_surfaces.push_back(m_lastShader->paints() ? Surface{m_lastShader->planesOf(facet), m_lastShader}
                                                    : Surface{});
        return static_cast<std::uint32_t>(m_surfaces.size() - 1);
    }

    const Setting& m_setting;
    std::span<const PlacedBody> m_bodies;
    std::array<std::array<float, 2>, kMostSamples + 1> m_offsets{}; ///< Of each sample, and then the centre.
    std::unordered_map<const Material*, MaterialShader> m_shaders;
    const Material* m_lastMaterial = nullptr;
    MaterialShader* m_lastShader = nullptr;
    std::vector<Surface> m_surfaces;
    std::vector<std::uint32_t> m_surfaceOfFacet;
};

std::unique_ptr<FragmentShader> make(const Setting& setting, std::span<const PlacedBody> bodies) {
    return std::make_unique<BlockShader>(setting, bodies);
}

} // namespace
} // namespace burin::mesh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::mesh {

HWY_EXPORT(make);

std::unique_ptr<FragmentShader> makeShader(const Setting& setting, std::span<const PlacedBody> bodies) {
    return HWY_DYNAMIC_DISPATCH(make)(setting, bodies);
}

} // namespace burin::mesh
#endif
