#include "document/kinds.h"

#include "base/match.h"
#include "document/solid.h"
#include "document/wording.h"

namespace burin {
namespace {

Phrase kindOf(const Node& node) {
    if (node.solid && node.as<Group>())
        return phrase("Object", "Solid group");
    if (node.solid)
        return choiceOf((*node.solid)->form).label;
    return match(
        node.content, [](const Group&) { return phrase("Object", "Group"); },
        [](const Line&) { return phrase("Object", "Line"); }, [](const Arc&) { return phrase("Object", "Arc"); },
        [](const Polygon& polygon) {
            return polygon.closed ? phrase("Object", "Polygon") : phrase("Object", "Polyline");
        },
        [](const Rectangle&) { return phrase("Object", "Rectangle"); },
        [](const Ellipse&) { return phrase("Object", "Ellipse"); },
        [](const Star& star) {
            return star.depth > 0 ? phrase("Object", "Star") : phrase("Object", "Regular polygon");
        },
        [](const Mark&) { return phrase("Object", "Point"); },
        [](const Dimension&) { return phrase("Object", "Dimension"); },
        [](const Shared<Path>&) { return phrase("Object", "Path"); },
        [](const Text&) { return phrase("Object", "Text"); });
}

} // namespace

QString kindName(const Node& node) { return translated(kindOf(node)); }

} // namespace burin
