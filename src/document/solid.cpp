#include "document/solid.h"

#include <array>

namespace burin {

bool operator==(const Solid&, const Solid&) = default;

std::span<const Choice> choicesOf(Projection) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"orthographic", phrase("Solid", "Orthographic")},
        {"isometric", phrase("Solid", "Isometric")},
        {"perspective", phrase("Solid", "Perspective")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(Shading) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"flat", phrase("Solid", "Flat")},
        {"gouraud", phrase("Solid", "Gouraud")},
        {"per-pixel", phrase("Solid", "Per pixel")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(SolidForm) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"extrusion", phrase("Solid", "Extrusion")},
        {"revolution", phrase("Solid", "Revolution")},
        {"box", phrase("Solid", "Box")},
        {"sphere", phrase("Solid", "Sphere")},
        {"cylinder", phrase("Solid", "Cylinder")},
        {"cone", phrase("Solid", "Cone")},
        {"torus", phrase("Solid", "Torus")},
        {"model", phrase("Solid", "Model")},
    });
    return kAll;
}

std::span<const Choice> choicesOf(SolidLook) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"faces", phrase("Solid", "Faces")},
        {"wireframe", phrase("Solid", "Wireframe")},
        {"points", phrase("Solid", "Points")},
    });
    return kAll;
}

} // namespace burin
