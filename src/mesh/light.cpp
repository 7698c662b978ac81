#include "mesh/light.h"

#include "mesh/light-inl.h"

namespace burin::mesh {

Color litColor(const World& world, const Material& material, Vec3 position, Vec3 normal) {
    using namespace HWY_NAMESPACE;
    using Four = Triple<hn::Full128<float>>;
    const auto [diffuse, specular] =
        Lighting(world, material)
            .at(Four::of(narrowed(position / world.radius)), Four::of(narrowed(normalized(normal))));
    const Four sum = diffuse + specular;
    const auto byte = [](auto share) {
        return static_cast<std::uint8_t>(nearest(255 * std::fmin(hn::GetLane(share), 1.f)));
    };
    return {byte(sum.x), byte(sum.y), byte(sum.z), material.color.alpha};
}

} // namespace burin::mesh
