#pragma once

// How a solid is lit and shown.

#include "base/color.h"
#include "geometry/space.h"

namespace burin {

/// Where the light is worked out.
enum class Shading : std::uint8_t {
    Flat,    ///< At the centre of each face.
    Gouraud, ///< At each vertex.
    PerPixel,
};

enum class SolidLook : std::uint8_t { Faces, Wireframe, Points };

/// Blinn and Phong's model, on sRGB values from 0 to 1:
/// colour × (ambient + diffuse × Σ light × n·l) + specular × Σ light × (n·h)^shininess.
struct Finish {
    double ambient = 0.3;
    double diffuse = 0.75;
    double specular = 0.25;
    double shininess = 32;

    friend bool operator==(const Finish&, const Finish&) = default;
};

/// It goes with the viewer, not with the solid as that turns.
struct Light {
    /// From the solid's centre, in radii of the sphere that holds it. Of a directional light, the way to it.
    Vec3 position{-0.5, 2, 3};
    bool isPoint = false;
    Color color = kWhite;
    double intensity = 1; ///< Of a point light, at one radius from it. It falls with the square of the distance.

    friend bool operator==(const Light&, const Light&) = default;
};

} // namespace burin
