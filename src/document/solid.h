#pragma once

#include "document/choices.h"
#include "document/model.h"
#include "document/ranges.h"
#include "geometry/lighting.h"

namespace burin {

/// The first two follow the outline of the node's content, and the others fill its box.
enum class SolidForm : std::uint8_t { Extrusion, Revolution, Box, Sphere, Cylinder, Cone, Torus, Model };

enum class Projection : std::uint8_t {
    Orthographic,
    Isometric, ///< Orthographic, from the top right front corner, with true lengths along the axes.
    Perspective,
};

/// About the solid's centre: first yaw, then pitch, then roll. With none, it lies just over its outline.
struct Turn {
    Angle yaw;   ///< About its own upright axis. Positive moves its front to the right.
    Angle pitch; ///< Positive shows its top.
    Angle roll;  ///< Clockwise on the page.

    Transform3 transform() const {
        return Transform3::rotation({0, 0, -1}, roll) * Transform3::rotation({1, 0, 0}, pitch) *
               Transform3::rotation({0, 1, 0}, yaw);
    }

    friend bool operator==(const Turn&, const Turn&) = default;
};

/// Makes a body of a node's content, which stays as editable as it was. The fill paints its faces, and the stroke
/// its edges. The members of a group become bodies in one space, with the group's view and lights: those that are
/// solids keep their own form, turn and finish.
///
/// The defaults here are those of the file format, so they never change.
struct Solid {
    SolidForm form = SolidForm::Extrusion;
    double depth = 40; ///< Of an extrusion or a box.
    double gap = 0;    ///< Of a revolution: from its upright axis to the left of the outline.
    Angle sweep{360};  ///< Of a revolution.
    double tube = 0.3; ///< Of a torus: the radius of its tube, over its outer radius.
    int facets = 0;    ///< In a full turn of a curve. Zero for as many as the shading and the look call for.
    std::optional<Shared<Model>> model; ///< Given just where the form is Model.

    Turn turn;
    double lift = 0; ///< Towards the viewer, within a group that is a solid.
    double spin = 0; ///< Of its yaw, in degrees a second.

    Projection projection = Projection::Orthographic;
    double distance = 4; ///< Of the eye from the centre, in radii of the sphere that holds the solid.

    SolidLook look = SolidLook::Faces;
    Shading shading = Shading::PerPixel;
    Angle crease{40}; ///< Faces that meet at a larger angle keep a sharp edge.
    Finish finish;
    std::vector<Light> lights{1};
    double repeats = 1; ///< Of the fill, across each side.

    friend bool operator==(const Solid&, const Solid&);
};

std::span<const Choice> choicesOf(Projection);
std::span<const Choice> choicesOf(Shading);
std::span<const Choice> choicesOf(SolidForm);
std::span<const Choice> choicesOf(SolidLook);

namespace ranges {

constexpr Range kSolidSweep{1, 360};
constexpr Range kTube{0.01, 0.5};
constexpr Range kFacets{0, 720}; ///< 1 and 2 count as 3.
constexpr Range kSpin{-3600, 3600};
constexpr Range kEyeDistance{0.5, 100};
constexpr Range kCrease{0, 180};
constexpr Range kCoefficient{0, 10};
constexpr Range kShininess{1, 1000};
constexpr Range kLightPosition{-1000, 1000};
constexpr Range kLightIntensity{0, 1000};
constexpr Range kRepeats{0.01, 1000};

} // namespace ranges
} // namespace burin
