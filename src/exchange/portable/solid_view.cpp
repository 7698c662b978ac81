#include "exchange/portable/solid_view.h"

#include "base/progress.h"
#include "mesh/light.h"
#include "scene/solid_projection.h"

namespace burin::portability {
namespace {

using Layer = SolidView::Layer;

/// Whether all of `b` lies beyond one side of `a`.
bool parts(std::span<const Point> a, std::span<const Point> b, double slack) {
    for (std::size_t i = 0, last = a.size() - 1; i < a.size(); last = i++) {
        const Vec2 side = a[i] - a[last];
        const double least = slack * length(side);
        if (std::ranges::all_of(b, [&](Point point) { return cross(side, point - a[last]) <= least; }))
            return true;
    }
    return false;
}

Layer layerOf(const mesh::Body& body, const mesh::Material& material) {
    if (body.look != SolidLook::Faces || material.color.alpha == 0)
        return Layer::Clear;
    return material.color.alpha < 255 ? Layer::Translucent : Layer::Opaque;
}

SolidView::Face faceOf(const mesh::World& world, const mesh::Body& body, const mesh::Mesh::Face& face,
                       bool isBack) {
    const mesh::Material& material = body.materials[face.material];
    const Vec3 normal = body.transform.forNormals().ofDirection(widened(face.normal));
    return {mesh::litColor(world, material, body.transform(widened(face.center)), isBack ? -normal : normal),
            layerOf(body, material),
            {body.rank, face.material}};
}

void addBody(const mesh::World& world, const mesh::Body& body, SolidView& view) {
    std::vector<Vec3> placed;
    for (const mesh::Mesh::Vertex& vertex : body.mesh->vertices)
        placed.push_back(body.transform(widened(vertex.position)));
    const auto isSeenThrough = [&](const mesh::Material& each) {
        return layerOf(body, each) == Layer::Translucent;
    };
    const auto isTooNear = [&](Vec3 point) { return world.weightAt(point) * mesh::World::kMostEnlargement < 1; };
    const bool culls = body.mesh->isClosed && std::ranges::none_of(body.materials, isSeenThrough) &&
                       std::ranges::none_of(placed, isTooNear);

    std::vector<std::optional<std::size_t>> faceOfSide(2 * body.mesh->faces.size());
    const auto add = [&](std::uint32_t source, Vec3 a, Vec3 b, Vec3 c) {
        const double clockwise = cross(world.project(b) - world.project(a), world.project(c) - world.project(a));
        const bool isBack = (clockwise > 0) != (body.transform.determinant() < 0);
        if (!(std::abs(clockwise) > view.slack * view.slack) || (isBack && culls))
            return;
        std::optional<std::size_t>& face = faceOfSide[2 * source + (isBack ? 1 : 0)];
        if (!face) {
            face = view.faces.size();
            view.faces.push_back(faceOf(world, body, body.mesh->faces[source], isBack));
        }
        if (clockwise < 0)
            std::swap(b, c);
        const auto depthOf = [&](Vec3 point) { return point.z / world.weightAt(point); };
        const std::array corners{world.project(a), world.project(b), world.project(c)};
        const Vec2 rise = (corners[1] - corners[0]) * (depthOf(c) - depthOf(a)) -
                          (corners[2] - corners[0]) * (depthOf(b) - depthOf(a));
        view.faces[*face].shards.push_back(view.shards.size());
        view.shards.push_back({corners, depthOf(a), perpendicular(rise) / std::abs(clockwise), *face});
    };
    for (const auto& [vertices, face] : body.mesh->triangles) {
        const std::vector<Vec3> seen =
            scene::withinSight(world, std::array{placed[vertices[0]], placed[vertices[1]], placed[vertices[2]]});
        for (std::size_t last = 2; last < seen.size(); ++last)
            add(face, seen[0], seen[last - 1], seen[last]);
    }
}

} // namespace

Convex overlapOf(std::span<const Point> a, std::span<const Point> b, double slack) {
    if (parts(a, b, slack) || parts(b, a, slack))
        return {};
    Convex shared(b.begin(), b.end());
    for (std::size_t i = 0, last = a.size() - 1; i < a.size(); last = i++)
        shared = partWhere(shared, [&](Point point) { return cross(a[i] - a[last], point - a[last]); });
    return shared;
}

Rect boundsOf(std::span<const Point> points) {
    Rect box;
    for (const Point point : points)
        box = box.united(point);
    return box;
}

SolidView::SolidView(const mesh::World& world) : slack(1e-7 * world.radius), depthSlack(1e-5 * world.radius) {
    for (const mesh::Body& body : world.bodies) {
        stopIfCancelled();
        addBody(world, body, *this);
    }
    tree = BoxTree(shards, [](const Shard& shard) { return boundsOf(shard.corners); });
}

} // namespace burin::portability
