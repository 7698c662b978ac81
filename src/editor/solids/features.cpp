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

void gather(const scene::Item& item, const Transform& parentToDocument, SolidFeatures& features) {
    const Transform toDocument = parentToDocument * item.transform;
    if (const auto* group = std::get_if<scene::Group>(&item.content); group && !isShadow(*group)) {
        for (const scene::ItemPtr& child : group->children)
            gather(*child, toDocument, features);
    } else if (const auto* shape = std::get_if<scene::Shape>(&item.content); shape && shape->solid) {
        features.center = toDocument(Point{});
        for (const mesh::Body& body : shape->solid->world.bodies) {
            if (body.mesh->edges.size() <= kMostEdges)
                addEdges(shape->solid->world, body, toDocument, features.edges);
        }
    }
}

} // namespace

SolidFeatures featuresOf(const scene::Item& item, const Transform& parentToDocument) {
    SolidFeatures features;
    gather(item, parentToDocument, features);
    return features;
}

} // namespace burin
