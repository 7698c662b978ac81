#include "scene/solid_projection.h"

#include "geometry/hull.h"
#include "geometry/polygons.h"

namespace burin::scene {
namespace {

constexpr double kLeastWeight = 1 / mesh::World::kMostEnlargement;

Vec3 placed(const mesh::Body& body, std::size_t vertex) {
    return body.transform(widened(body.mesh->vertices[vertex].position));
}

/// Of the part of a triangle that is in sight.
std::vector<Point> pictureOf(const mesh::World& world, const mesh::Body& body,
                             const mesh::Mesh::Triangle& triangle) {
    const auto [a, b, c] = triangle.vertices;
    std::vector<Point> picture;
    for (const Vec3 corner : withinSight(world, std::array{placed(body, a), placed(body, b), placed(body, c)}))
        picture.push_back(world.project(corner));
    return picture;
}

/// Calls `use` with points whose hull is that of the world; or with only some, where `stride` is more than 1.
void forEachPoint(const mesh::World& world, std::size_t stride, auto use) {
    for (const mesh::Body& body : world.bodies) {
        const auto isTooNear = [&](std::size_t vertex) {
            return world.weightAt(placed(body, vertex)) < kLeastWeight;
        };
        bool isCut = false;
        for (std::size_t i = 0, count = body.mesh->vertices.size(); i < count; i += stride) {
            if (const Vec3 point = placed(body, i); world.weightAt(point) >= kLeastWeight)
                use(world.project(point));
            else
                isCut = true;
        }
        if (!isCut || stride > 1)
            continue;
        for (const mesh::Mesh::Triangle& triangle : body.mesh->triangles) {
            if (std::ranges::any_of(triangle.vertices, isTooNear))
                std::ranges::for_each(pictureOf(world, body, triangle), use);
        }
    }
}

/// Few enough to sort. Many are gathered into upright slices, whose corners stand for them.
std::vector<Point> outerPointsOf(const mesh::World& world) {
    constexpr std::size_t kSlices = 1024;
    std::size_t count = 0;
    for (const mesh::Body& body : world.bodies)
        count += body.mesh->vertices.size();
    std::vector<Point> points;
    if (count <= 4 * kSlices) {
        forEachPoint(world, 1, [&](Point point) { points.push_back(point); });
        return points;
    }
    Rect sample = Rect::spanning({}, {});
    forEachPoint(world, count / kSlices, [&](Point point) { sample = sample.united(point); });
    const double left = sample.left - sample.width() / 8;
    const double perUnit = sample.width() > 0 ? kSlices / (1.25 * sample.width()) : 0;
    std::vector<Rect> slices(kSlices);
    forEachPoint(world, 1, [&](Point point) {
        Rect& slice =
            slices[static_cast<std::size_t>(std::min(std::max(0.0, (point.x - left) * perUnit), kSlices - 1.0))];
        slice = slice.united(point);
    });
    for (const Rect& slice : slices) {
        if (!slice.isNull())
            points.append_range(slice.corners());
    }
    return points;
}

} // namespace

double inkReachOf(const mesh::World& world) {
    double reach = 0;
    for (const mesh::Body& body : world.bodies)
        reach = std::max(reach, body.ink.color.alpha > 0 ? body.ink.width / 2 : 0);
    return reach;
}

std::vector<Point> hullOf(const mesh::World& world) {
    std::vector<Point> hull = convexHull(outerPointsOf(world));
    const double reach = inkReachOf(world);
    if (reach == 0)
        return hull;
    // The corners of an octagon round a circle.
    const Vec2 slanted{reach, reach * (std::numbers::sqrt2 - 1)};
    std::vector<Point> reached;
    for (const Point point : hull) {
        for (const Vec2 offset : {slanted, Vec2{slanted.y, slanted.x}})
            reached.insert(reached.end(), {point + offset, point - offset, point + perpendicular(offset),
                                           point - perpendicular(offset)});
    }
    return convexHull(std::move(reached));
}

bool touches(const mesh::World& world, const Transform& transform, Point point, double reach) {
    std::vector<std::uint8_t> sides; // For each vertex, a bit for each side of the point that it lies clear to.
    for (const mesh::Body& body : world.bodies) {
        sides.assign(body.mesh->vertices.size(), 0);
        for (std::size_t i = 0; i < sides.size(); ++i) {
            if (const Vec3 vertex = placed(body, i); world.weightAt(vertex) >= kLeastWeight) {
                const Vec2 way = transform(world.project(vertex)) - point;
                sides[i] = static_cast<std::uint8_t>(int{way.x > reach} | int{way.x < -reach} << 1 |
                                                     int{way.y > reach} << 2 | int{way.y < -reach} << 3);
            }
        }
        for (const mesh::Mesh::Triangle& triangle : body.mesh->triangles) {
            if (const auto [a, b, c] = triangle.vertices; sides[a] & sides[b] & sides[c])
                continue;
            Polygons picture{pictureOf(world, body, triangle)};
            picture.endContour();
            picture.apply(transform);
            if (picture.touches(point, FillRule::NonZero, reach))
                return true;
        }
    }
    return false;
}

std::vector<Vec3> withinSight(const mesh::World& world, std::span<const Vec3> polygon) {
    std::vector<Vec3> kept;
    Vec3 from = polygon.back();
    for (const Vec3 to : polygon) {
        const double before = world.weightAt(from) - kLeastWeight;
        const double after = world.weightAt(to) - kLeastWeight;
        if ((before < 0) != (after < 0))
            kept.push_back(from + (to - from) * (before / (before - after)));
        if (after >= 0)
            kept.push_back(to);
        from = to;
    }
    return kept;
}

} // namespace burin::scene
