#pragma once

// What the pipeline draws: bodies in the viewer's space, whose origin lies on the picture's plane.

#include "geometry/lighting.h"
#include "mesh/mesh.h"
#include "raster/texture.h"

#include <memory>

namespace burin::mesh {

struct Material {
    Color color = kWhite;                           ///< Where it is clear, faces only hide what is behind them.
    std::shared_ptr<const raster::Texture> texture; ///< The colour multiplies it.
    Finish finish;
    Color highlight = kWhite; ///< Multiplies the specular term.

    bool isTranslucent() const {
        return color.alpha > 0 && (color.alpha < 255 || (texture && texture->leastAlpha() < 255));
    }
};

/// What edges and points are drawn with. They are not lit.
struct Ink {
    Color color = kTransparent;
    double width = 1; ///< On the picture's plane. Zero for a hairline.
};

struct Body {
    std::shared_ptr<const Mesh> mesh;
    Transform3 transform;
    std::vector<Material> materials{1}; ///< As many as its faces name.
    double repeats = 1;                 ///< Multiplies its texture coordinates.
    Shading shading = Shading::PerPixel;

    /// The ink draws: with faces, their creases and contours; in a wireframe, all edges; and else the vertices.
    /// Faces hide what is behind them in every look, but only the first paints them.
    SolidLook look = SolidLook::Faces;
    Ink ink;

    int rank = 0; ///< Where faces lie in one plane, those of the highest rank show.
};

struct World {
    /// Nothing shows where a thing would look more than this many times its size.
    static constexpr double kMostEnlargement = 32;

    std::vector<Body> bodies;
    std::vector<Light> lights;
    double radius = 1;      ///< The unit of the lights' positions.
    double eyeDistance = 0; ///< Along +z. Zero for an orthographic view.

    /// What perspective divides by at `point`.
    double weightAt(Vec3 point) const { return eyeDistance > 0 ? 1 - point.z / eyeDistance : 1; }

    /// Onto the picture's plane, where y runs down.
    Point project(Vec3 point) const { return {point.x / weightAt(point), -point.y / weightAt(point)}; }

    /// The way from `point` to the eye, of any length.
    Vec3 toEye(Vec3 point) const { return eyeDistance > 0 ? Vec3{0, 0, eyeDistance} - point : Vec3{0, 0, 1}; }
};

} // namespace burin::mesh
