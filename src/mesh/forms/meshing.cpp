#include "mesh/forms/meshing.h"

#include "geometry/rect.h"
#include "mesh/forms/numbering.h"
#include "mesh/forms/topology.h"
#include "mesh/forms/triangulation.h"

namespace burin::mesh {
namespace {

constexpr std::uint32_t kNone = Topology::kNone;

class Mesher {
public:
    Mesher(const Polyhedron& surface, Vec3 origin, double unit)
        : m_surface(surface), m_topology(surface, origin, unit), m_fans(m_topology.corners.size()),
          m_vertexOfCorner(m_topology.corners.size(), kNone), m_firstVertexAt(m_topology.positions.size(), kNone) {
        for (const Topology::Corner& corner : m_topology.corners) {
            const Float3& position = m_topology.positions[corner.position];
            m_front = m_front.united(Point{position[0], position[1]});
        }
    }

    Mesh meshed(Angle crease) && {
        addFaces();
        addEdges(crease);
        addUpNormals();
        m_mesh.triangles.reserve(m_topology.corners.size() - 2 * m_topology.faces.size());
        for (std::uint32_t face = 0; face < m_mesh.faces.size(); ++face)
            addTriangles(face);
        for (Mesh::Edge& edge : m_mesh.edges)
            edge.vertices = {vertexOf(edge.vertices[0]), vertexOf(edge.vertices[1])};
        for (const Mesh::Vertex& vertex : m_mesh.vertices)
            m_mesh.radius = std::max(m_mesh.radius, length(widened(vertex.position)));
        m_mesh.isClosed = m_topology.isClosed;
        return std::move(m_mesh);
    }

private:
    Vec3 at(std::uint32_t corner) const { return m_topology.at(corner); }
    Vec3 areaOf(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
        return cross(at(b) - at(a), at(c) - at(a));
    }
    Float3& normalAt(std::uint32_t corner) { return m_mesh.faces[m_topology.corners[corner].face].normal; }

    void addFaces() {
        m_mesh.faces.reserve(m_topology.faces.size());
        for (const auto [begin, end, material] : m_topology.faces) {
            Vec3 area;
            for (std::uint32_t corner = begin + 2; corner < end; ++corner)
                area = area + areaOf(begin, corner - 1, corner);
            m_mesh.faces.push_back({narrowed(at(begin)), narrowed(normalized(area)), material});
        }
        // A face with no area lies in its neighbour's plane, so that it neither makes a crease nor hides one.
        for (const Topology::Seam& seam : m_topology.seams) {
            if (seam.other != kNone && normalAt(seam.side) == Float3{})
                normalAt(seam.side) = normalAt(seam.other);
            else if (seam.other != kNone && normalAt(seam.other) == Float3{})
                normalAt(seam.other) = normalAt(seam.side);
        }
    }

    /// With corners in the place of their vertices.
    void addEdges(Angle crease) {
        constexpr double kRounding = 1e-6;
        const double leastCosine = direction(crease).x - kRounding;
        const auto& corners = m_topology.corners;
        m_mesh.edges.reserve(m_topology.seams.size());
        for (const auto [side, other, isShared] : m_topology.seams) {
            const std::uint32_t end = m_topology.next(side);
            Mesh::Edge& edge =
                m_mesh.edges.emplace_back(Mesh::Edge{{side, end}, {corners[side].face, Mesh::kNoFace}, true});
            if (other == kNone)
                continue;
            edge.faces[1] = corners[other].face;
            const bool areWoundAlike = corners[side].position != corners[other].position;
            const double cosine = dot(widened(normalAt(side)), widened(normalAt(other)));
            edge.isCrease = isShared || (areWoundAlike ? cosine : -cosine) < leastCosine;
            if (!edge.isCrease) {
                m_fans.join(areWoundAlike ? end : side, other);
                m_fans.join(areWoundAlike ? side : end, m_topology.next(other));
            }
        }
    }

    void addUpNormals() {
        const auto hasNormal = [&](const Topology::Corner& corner) { return givenNormalOf(corner) != Vec3{}; };
        if (std::ranges::all_of(m_topology.corners, hasNormal))
            return;
        m_sums.resize(m_topology.corners.size());
        for (const Topology::Face& face : m_topology.faces) {
            const Vec3 normal = widened(normalAt(face.begin));
            for (std::uint32_t corner = face.begin, before = face.end - 1; corner < face.end; before = corner++) {
                const Vec3 out = at(m_topology.next(corner)) - at(corner);
                const Vec3 back = at(before) - at(corner);
                const double angle = std::atan2(length(cross(out, back)), dot(out, back));
                Float3& sum = m_sums[m_fans.leaderOf(corner)];
                sum = narrowed(widened(sum) + normal * (isReversed(corner) ? -angle : angle));
            }
        }
    }

    /// Whether its face is wound against that of the corner which leads its fan.
    bool isReversed(std::uint32_t corner) {
        return !m_topology.isClosed &&
               dot(widened(normalAt(corner)), widened(normalAt(m_fans.leaderOf(corner)))) < 0;
    }

    /// Zero where there is none that is of use.
    Vec3 givenNormalOf(const Topology::Corner& corner) const {
        const std::uint32_t index = m_surface.corners[corner.source].normal;
        const Vec3 given = index == kNone ? Vec3{} : widened(m_surface.normals[index]);
        return std::isfinite(dot(given, given)) ? given : Vec3{};
    }

    Float3 normalOf(std::uint32_t corner) {
        Vec3 normal = givenNormalOf(m_topology.corners[corner]);
        if (normal == Vec3{})
            normal = widened(m_sums[m_fans.leaderOf(corner)]) * (isReversed(corner) ? -1 : 1);
        return normal == Vec3{} ? normalAt(corner) : narrowed(normalized(normal) + Vec3{});
    }

    std::array<float, 2> uvOf(std::uint32_t corner) const {
        if (const std::uint32_t uv = m_surface.corners[m_topology.corners[corner].source].uv; uv != kNone)
            return m_surface.uvs[uv];
        const auto share = [](double part, double whole) {
            return whole > 0 ? static_cast<float>(part / whole) : 0.5F;
        };
        return {share(at(corner).x - m_front.left, m_front.width()),
                share(m_front.bottom - at(corner).y, m_front.height())};
    }

    std::uint32_t vertexOf(std::uint32_t corner) {
        std::uint32_t& known = m_vertexOfCorner[corner];
        if (known != kNone)
            return known;
        const std::uint32_t position = m_topology.corners[corner].position;
        const Mesh::Vertex vertex{m_topology.positions[position], normalOf(corner), uvOf(corner)};
        // Most positions have only one, which spares a search.
        std::uint32_t& first = m_firstVertexAt[position];
        if (first == kNone) {
            first = static_cast<std::uint32_t>(m_mesh.vertices.size());
            m_mesh.vertices.push_back(vertex);
        }
        known = Numbering<Mesh::Vertex>::areAlike(m_mesh.vertices[first], vertex) ? first : m_numberOf(vertex);
        return known;
    }

    /// The corners of a face as seen along the axis that is nearest to its normal, which rounds nothing.
    std::vector<Point> flattened(std::uint32_t begin, std::uint32_t end) {
        const Float3& normal = normalAt(begin);
        const auto axis =
            std::ranges::max_element(normal, {}, [](float x) { return std::abs(x); }) - normal.begin();
        std::vector<Point> ring;
        ring.reserve(end - begin);
        for (std::uint32_t corner = begin; corner < end; ++corner) {
            const Float3& position = m_topology.positions[m_topology.corners[corner].position];
            ring.push_back({position[(axis + 1) % 3] * std::copysign(1.0, normal[axis]), position[(axis + 2) % 3]});
        }
        return ring;
    }

    void addTriangles(std::uint32_t index) {
        const std::uint32_t begin = m_topology.faces[index].begin;
        const std::uint32_t end = m_topology.faces[index].end;
        Mesh::Face& face = m_mesh.faces[index];
        Vec3 moment;
        double area = 0;
        const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            m_mesh.triangles.push_back({{vertexOf(a), vertexOf(b), vertexOf(c)}, index});
            const double own = length(areaOf(a, b, c));
            moment = moment + (at(a) + at(b) + at(c)) * (own / 3);
            area += own;
        };
        if (end - begin == 3) {
            add(begin, begin + 1, begin + 2);
        } else if (end - begin == 4) {
            const bool isFirstDiagonalInside =
                dot(areaOf(begin, begin + 1, begin + 2), areaOf(begin, begin + 2, begin + 3)) > 0;
            add(begin, begin + 1, isFirstDiagonalInside ? begin + 2 : begin + 3);
            add(isFirstDiagonalInside ? begin : begin + 1, begin + 2, begin + 3);
        } else {
            for (const auto& [a, b, c] : triangulated(flattened(begin, end)))
                add(begin + a, begin + b, begin + c);
        }
        if (area > 0)
            face.center = narrowed(moment / area);
    }

    const Polyhedron& m_surface;
    Topology m_topology;
    Rect m_front;
    Partition m_fans;           ///< Of the corners that share a normal.
    std::vector<Float3> m_sums; ///< Of the normals in each, at its leader.
    std::vector<std::uint32_t> m_vertexOfCorner;
    std::vector<std::uint32_t> m_firstVertexAt;
    Mesh m_mesh;
    Numbering<Mesh::Vertex> m_numberOf{m_mesh.vertices};
};

} // namespace

Mesh meshOf(const Polyhedron& surface, Angle crease, Vec3 origin, double unit) {
    return Mesher(surface, origin, unit).meshed(crease);
}

Extent::Extent(const Polyhedron& surface) {
    Rect front;
    Rect side;
    for (const Polyhedron::Corner& corner : surface.corners) {
        if (const auto [x, y, z] = widened(surface.positions[corner.position]); std::isfinite(x + y + z)) {
            front = front.united(Point{x, y});
            side = side.united(Point{z, y});
        }
    }
    if (!front.isNull()) {
        center = {front.center().x, front.center().y, side.center().x};
        size = {front.width(), front.height(), side.width()};
    }
}

} // namespace burin::mesh
