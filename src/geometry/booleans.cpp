#include "geometry/booleans.h"

#include "geometry/recovery.h"

namespace burin {

Path combined(SetOperation operation, std::span<const Region> operands) {
    Rect bounds;
    double smallest = Rect::kInfinity;
    for (const Region& operand : operands) {
        const Rect own = operand.path.bounds();
        bounds = bounds.united(own);
        smallest = std::min(smallest, length(own.size()));
    }
    if (!std::isfinite(length(bounds.size())))
        return {};
    CurveRecovery recovery(2e-5 * smallest, clippingError(bounds));
    std::vector<FilledPolygons> flattened;
    for (const Region& operand : operands)
        flattened.push_back({recovery.flatten(operand.path), operand.rule});
    return recovery.recovered(clipped(operation, flattened));
}

} // namespace burin
