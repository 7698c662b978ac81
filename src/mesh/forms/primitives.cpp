#include "mesh/forms/primitives.h"

#include "mesh/forms/sweeps.h"

namespace burin::mesh {
namespace {

constexpr Rect kFrame{0, -1, 1, 1};

Strand arcOf(Point center, double radius, Angle start, Angle sweep, int chords) {
    Strand strand{{}, sweep.degrees == 360};
    for (int i = 0; i < chords + (strand.isClosed ? 0 : 1); ++i) {
        const Vec2 way = direction(start + Angle{sweep.degrees * i / chords});
        strand.knots.push_back({center + way * radius, perpendicular(way), perpendicular(way)});
    }
    return strand;
}

Polyhedron turned(std::initializer_list<Point> points, int facets, Angle crease) {
    Profile profile(1);
    for (const Point point : points)
        profile[0].knots.push_back({point});
    return revolved(profile, {360}, facets, {kFrame, Wrap::Projected, crease});
}

} // namespace

Polyhedron box() {
    constexpr Vec3 kX{1, 0, 0};
    constexpr Vec3 kY{0, 1, 0};
    constexpr Vec3 kZ{0, 0, 1};
    Polyhedron surface{.uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    for (const auto& [right, up] : {std::pair{kX, kY}, {-kZ, kY}, {-kX, kY}, {kZ, kY}, {kX, -kZ}, {kX, kZ}}) {
        for (std::uint32_t corner = 0; corner < 4; ++corner) {
            const auto [u, v] = surface.uvs[corner];
            surface.corners.push_back({static_cast<std::uint32_t>(surface.positions.size()), corner});
            surface.positions.push_back(narrowed(cross(right, up) + right * (2 * u - 1) + up * (1 - 2 * v)));
        }
        surface.faces.push_back({static_cast<std::uint32_t>(surface.corners.size())});
    }
    return surface;
}

Polyhedron sphere(int facets, Angle crease) {
    return revolved({arcOf({}, 1, {-90}, {180}, (facets + 1) / 2)}, {360}, facets,
                    {kFrame, Wrap::Unrolled, crease});
}

Polyhedron cylinder(int facets, Angle crease) { return turned({{0, -1}, {1, -1}, {1, 1}, {0, 1}}, facets, crease); }

Polyhedron cone(int facets, Angle crease) { return turned({{0, -1}, {1, -1}, {0, 1}}, facets, crease); }

Polyhedron torus(double tube, int facets, Angle crease) {
    Polyhedron surface =
        revolved({arcOf({1 - tube, 0}, tube, {0}, {360}, facets)}, {360}, facets, {kFrame, Wrap::Unrolled, crease});
    for (std::vector<Float3>* list : {&surface.positions, &surface.normals}) {
        for (Float3& v : *list)
            v = {v[0], -v[2], v[1]};
    }
    return surface;
}

} // namespace burin::mesh
