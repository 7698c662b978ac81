#pragma once

#include "mesh/world.h"

namespace burin::mesh {

/// Which edges of a body its ink draws, as the eye sees it.
class Inking {
public:
    enum class Place : std::uint8_t {
        Nowhere,
        Rear, ///< On the far side of a closed mesh.
        Front,
    };

    Inking(const World& world, const Body& body)
        : m_world(world), m_body(body), m_forNormals(body.transform.forNormals()) {}

    /// The cosine between the way to the eye and a normal of the mesh.
    double facing(const Float3& position, const Float3& normal) const {
        return dot(normalized(m_forNormals.ofDirection(widened(normal))),
                   normalized(m_world.toEye(m_body.transform(widened(position)))));
    }

    Place placeOf(const Mesh::Edge& edge) const {
        const bool isBorder = edge.faces[1] == Mesh::kNoFace;
        const bool first = isFront(edge.faces[0]);
        const bool second = isBorder ? first : isFront(edge.faces[1]);
        if (m_body.look != SolidLook::Wireframe && !edge.isCrease && !isBorder && first == second)
            return Place::Nowhere;
        return !first && !second && m_body.mesh->isClosed ? Place::Rear : Place::Front;
    }

private:
    bool isFront(std::uint32_t face) const {
        return facing(m_body.mesh->faces[face].center, m_body.mesh->faces[face].normal) > 0;
    }

    const World& m_world;
    const Body& m_body;
    Transform3 m_forNormals;
};

} // namespace burin::mesh
