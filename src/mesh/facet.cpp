#include "mesh/facet.h"

#include <limits>

namespace burin::mesh {
namespace {

// In radii of the world: a few roundings of a depth, which settle what shows where faces lie in one plane.
constexpr double kMaterialLift = 4e-7;
constexpr std::uint32_t kLiftedMaterials = 8;
constexpr double kRankLift = (kLiftedMaterials + 2) * kMaterialLift;

} // namespace

Facet facetOf(const Piece& piece, const PlacedBody& placed, const World& world, Point corner) {
    const Body& body = *placed.body;
    const Mesh::Triangle& triangle = body.mesh->triangles[piece.triangle];
    const std::uint32_t material = body.materials.size() > 1 ? body.mesh->faces[triangle.face].material : 0;
    const auto [i, j, k] = triangle.vertices;
    const ClipPoint& a = placed.vertices[i].clip;
    const ClipPoint& b = placed.vertices[j].clip;
    const ClipPoint& c = placed.vertices[k].clip;

    // The weights are the rows of the inverse of the matrix whose columns are the vertices' x, y and w.
    const auto column = [&](const ClipPoint& p) { return Vec3{p.x - corner.x * p.w, p.y - corner.y * p.w, p.w}; };
    const Vec3 across = cross(column(b), column(c));
    const double determinant = dot(column(a), across);
    const double scale = determinant == 0 ? 0 : 1 / determinant;
    const Vec3 ofA = across * scale;
    const Vec3 ofB = cross(column(c), column(a)) * scale;
    const Vec3 ofC = cross(column(a), column(b)) * scale;
    const Vec3 depth = ofA * a.z + ofB * b.z + ofC * c.z;

    const double lift = world.radius * (body.rank * kRankLift + material % kLiftedMaterials * kMaterialLift);
    const bool isWhole = std::min({a.w, b.w, c.w}) > 0;
    const auto [farthest, nearest] = std::minmax({a.depth(), b.depth(), c.depth()});
    constexpr float kFar = std::numeric_limits<float>::max();
    return {&piece,
            &body.materials[material],
            {&placed.vertices[i], &placed.vertices[j], &placed.vertices[k]},
            body.shading == Shading::Flat ? std::array{triangle.face, triangle.face, triangle.face, triangle.face}
                                          : std::array{i, j, k, k},
            {{{ofA.x, ofA.y, ofA.z}, {ofB.x, ofB.y, ofB.z}, {ofC.x, ofC.y, ofC.z}}},
            {depth.x, depth.y, depth.z + lift},
            isWhole ? static_cast<float>(farthest + lift) : -kFar,
            isWhole ? static_cast<float>(nearest + lift) : kFar};
}

bool isFarther(const Facet& a, const Facet& b) {
    const auto order = [](const Facet& facet) {
        const auto& [first, second, third] = facet.vertices;
        return std::tuple(first->clip.z + second->clip.z + third->clip.z, std::uint32_t{facet.piece->body},
                          facet.material, facet.piece->x, facet.piece->y);
    };
    return order(a) < order(b);
}

} // namespace burin::mesh
