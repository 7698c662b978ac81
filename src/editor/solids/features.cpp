#include "editor/solids/features.h"

#include "scene/origin.h"
#include "scene/solid.h"

namespace burin {
namespace {

/// More than these are the facets of a curve.
constexpr std::size_t kMostEdges = 72;

void addEdges(const mesh::World& world, const mesh::Body& body, const Transform& toDocument,
              std::vector<Segment>& edges) {
    const mesh::Mesh& mesh = *body.mesh;
    const auto facesViewer = [&](std::uint32_t index) {
        if (index == mesh::Mesh::kNoFace)
            return true;
        const mesh::Mesh::Face& face = mesh.faces[index];
        return dot(body.transform.forNormals()(widened(face.normal)),
                   world.toEye(body.transform(widened(face.center)))) > 0;
    };
    const auto at = [&](std::uint32_t vertex) { return body.transform(widened(mesh.vertices[vertex].position)); };
    for (const mesh::Mesh::Edge& edge : mesh.edges) {
        const Vec3 from = at(edge.vertices[0]);
        const Vec3 to = at(edge.vertices[1]);
        const bool isInView =
            std::min(world.weightAt(from), world.weightAt(to)) * mesh::World::kMostEnlargement > 1;
        if (edge.isCrease && isInView && std::ranges::any_of(edge.faces, facesViewer))
            edges.push_back(Segment::line(toDocument(world.project(from)), toDocument(world.project(to))));
    }
}

/// Calls `visit(world, toDocument)` for the solid that `item` draws.
void withWorld(const scene::Item& item, const Transform& parentToDocument, const auto& visit) {
    const Transform toDocument = parentToDocument * item.transform;
    if (const auto* group = std::get_if<scene::Group>(&item.content); group && !isShadow(*group)) {
        for (const scene::ItemPtr& child : group->children)
            withWorld(*child, toDocument, visit);
    } else if (const auto* shape = std::get_if<scene::Shape>(&item.content); shape && shape->solid) {
        visit(shape->solid->world, toDocument);
    }
}

/// Where the line of sight through `onPlane` first meets `body`.
double heightOf(const mesh::World& world, const mesh::Body& body, Vec3 onPlane) {
    const Vec3 way = world.toEye(onPlane);
    std::vector<Vec3> placed;
    for (const mesh::Mesh::Vertex& vertex : body.mesh->vertices)
        placed.push_back(body.transform(widened(vertex.position)) - onPlane);
    double height = -Rect::kInfinity;
    for (const mesh::Mesh::Triangle& triangle : body.mesh->triangles) {
        const auto [a, b, c] = triangle.vertices;
        const auto weight = [&](std::uint32_t from, std::uint32_t to) {
            return dot(way, cross(placed[from], placed[to]));
        };
        const Vec3 weights{weight(b, c), weight(c, a), weight(a, b)};
        const double sum = weights.x + weights.y + weights.z;
        if (sum != 0 && weights.x * sum >= 0 && weights.y * sum >= 0 && weights.z * sum >= 0)
            height = std::max(height, dot(weights, {placed[a].z, placed[b].z, placed[c].z}) / sum);
    }
    return height;
}

} // namespace

SolidFeatures featuresOf(const scene::Item& item, const Transform& parentToDocument) {
    SolidFeatures features;
    withWorld(item, parentToDocument, [&](const mesh::World& world, const Transform& toDocument) {
        features.center = toDocument(Point{});
        for (const mesh::Body& body : world.bodies) {
            if (body.mesh->edges.size() <= kMostEdges)
                addEdges(world, body, toDocument, features.edges);
        }
    });
    return features;
}

double heightAt(const scene::Item& item, const Transform& parentToDocument, Point point) {
    double height = -Rect::kInfinity;
    withWorld(item, parentToDocument, [&](const mesh::World& world, const Transform& toDocument) {
        const Point own = inverseOf(toDocument)(point);
        for (const mesh::Body& body : world.bodies)
            height = std::max(height, heightOf(world, body, {own.x, -own.y, 0}) * toDocument.meanScale());
    });
    return height;
}

} // namespace burin
