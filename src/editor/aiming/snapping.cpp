#include "editor/aiming/snapping.h"

namespace burin {

std::span<const Choice> choicesOf(SnapKind) {
    static constexpr auto kAll = std::to_array<Choice>({
        {"endpoint", phrase("Snap", "Endpoint")},
        {"intersection", phrase("Snap", "Intersection")},
        {"center", phrase("Snap", "Centre")},
        {"quadrant", phrase("Snap", "Quadrant")},
        {"midpoint", phrase("Snap", "Midpoint")},
        {"perpendicular", phrase("Snap", "Perpendicular")},
        {"tangent", phrase("Snap", "Tangent")},
        {"guide", phrase("Snap", "Guide")},
        {"path", phrase("Snap", "On path")},
        {"alignment", phrase("Snap", "In line")},
        {"angle", phrase("Snap", "Angle")},
        {"grid", phrase("Snap", "Grid")},
        {"pixel", phrase("Snap", "Whole pixel")},
    });
    return kAll;
}

} // namespace burin
