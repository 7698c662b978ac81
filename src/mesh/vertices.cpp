#include "mesh/vertices.h"

#include "mesh/clipping.h"

namespace burin::mesh {

void transformVertices(const Setting& setting, const Batch& batch, PlacedBody& placed) {
    const Body& body = *placed.body;
    const Transform3 forNormals = body.transform.forNormals();
    const ViewVolume volume(setting.sight.frame);
    const auto repeats = static_cast<float>(body.repeats);
    for (std::uint32_t i = batch.begin; i < batch.end; ++i) {
        const Mesh::Vertex& own = body.mesh->vertices[i];
        const Vec3 position = body.transform(widened(own.position));
        const auto [x, y, z] = narrowed(position * (1 / setting.world.radius));
        const auto [nx, ny, nz] = narrowed(normalized(forNormals.ofDirection(widened(own.normal))));
        const ClipPoint clip = setting.project(position);
        placed.vertices[i] = {clip, {x, y, z, own.uv[0] * repeats, nx, ny, nz, own.uv[1] * repeats}};
        const std::uint8_t outside = volume.sidesBeyond(clip);
        placed.corners[i] = outside ? Corner{.outside = outside} : snapped(clip, setting.grid);
    }
}

} // namespace burin::mesh
