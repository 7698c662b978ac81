#pragma once

// Small worlds, made by hand. Their pictures have the viewer's origin in the middle, and one pixel to a unit.

#include "mesh/pipeline.h"

namespace burin::test {

struct Spot {
    Vec3 position;
    std::array<float, 2> uv{};
    Vec3 normal; ///< By default that of the face.
};

/// A convex face, with vertices and edges of its own.
inline void addFace(mesh::Mesh& mesh, const std::vector<Spot>& spots, std::uint32_t material = 0) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto face = static_cast<std::uint32_t>(mesh.faces.size());
    const auto count = static_cast<std::uint32_t>(spots.size());
    const Vec3 normal =
        normalized(cross(spots[1].position - spots[0].position, spots[2].position - spots[0].position));
    Vec3 center;
    for (std::uint32_t i = 0; const Spot& spot : spots) {
        mesh.vertices.push_back(
            {narrowed(spot.position), narrowed(spot.normal == Vec3{} ? normal : spot.normal), spot.uv});
        mesh.radius = std::max(mesh.radius, length(spot.position));
        center = center + spot.position / count;
        mesh.edges.push_back({{first + i, first + (i + 1) % count}, {face, mesh::Mesh::kNoFace}});
        if (++i >= 3)
            mesh.triangles.push_back({{first, first + i - 2, first + i - 1}, face});
    }
    mesh.faces.push_back({narrowed(center), narrowed(normal), material});
}

/// Facing the viewer, with a texture upright on it.
inline std::vector<Spot> square(double half, double z = 0) {
    return {{{-half, -half, z}, {0, 1}},
            {{half, -half, z}, {1, 1}},
            {{half, half, z}, {1, 0}},
            {{-half, half, z}, {0, 0}}};
}

/// It shows just its colour.
inline mesh::Material unlit(Color color) { return {.color = color, .finish = {1, 0, 0}}; }

inline mesh::Body bodyOf(mesh::Mesh mesh, std::vector<mesh::Material> materials) {
    return {.mesh = std::make_shared<const mesh::Mesh>(std::move(mesh)), .materials = std::move(materials)};
}

inline mesh::Body bodyOf(const std::vector<Spot>& face, mesh::Material material) {
    mesh::Mesh mesh;
    addFace(mesh, face);
    return bodyOf(std::move(mesh), std::vector{std::move(material)});
}

constexpr int kHalfSide = 50;

inline mesh::Sight sightOf(int samples) {
    return {Transform::translation({kHalfSide, kHalfSide}), {0, 0, 2 * kHalfSide, 2 * kHalfSide}, samples};
}

inline Pixmap pictureOf(const mesh::World& world, int samples = 16) {
    return mesh::draw(world, sightOf(samples), sightOf(samples).frame);
}

/// Where a pixel's centre lies on the picture's plane.
inline Vec3 centerOf(int x, int y) { return {x + 0.5 - kHalfSide, kHalfSide - y - 0.5, 0}; }

inline int differenceOf(Pixel a, Pixel b) {
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = std::max(most, std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)));
    return most;
}

} // namespace burin::test

#define COMPARE_PIXELS(actual, expected, within)                                                                   \
    QVERIFY2(burin::test::differenceOf(actual, expected) <= (within),                                              \
             qPrintable(QString::number(actual, 16) + " for " + QString::number(expected, 16)))
