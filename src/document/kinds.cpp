#include "document/kinds.h"

#include "base/match.h"
#include "document/solid.h"
#include "document/wording.h"

namespace burin {

QString kindName(const Node& node) {
    if (node.solid && node.as<Group>())
        return translated(phrase("Object", "Solid group"));
    if (node.solid)
        return translated(choicesOf(SolidForm{})[static_cast<std::size_t>((*node.solid)->form)].label);
    return match(
        node.content, [](const Group&) { return translated(phrase("Object", "Group")); },
        [](const Line&) { return translated(phrase("Object", "Line")); },
        [](const Arc&) { return translated(phrase("Object", "Arc")); },
        [](const Polygon& polygon) {
            return polygon.closed ? translated(phrase("Object", "Polygon"))
                                  : translated(phrase("Object", "Polyline"));
        },
        [](const Rectangle&) { return translated(phrase("Object", "Rectangle")); },
        [](const Ellipse&) { return translated(phrase("Object", "Ellipse")); },
        [](const Star& star) {
            return star.depth > 0 ? translated(phrase("Object", "Star"))
                                  : translated(phrase("Object", "Regular polygon"));
        },
        [](const Mark&) { return translated(phrase("Object", "Point")); },
        [](const Dimension&) { return translated(phrase("Object", "Dimension")); },
        [](const Shared<Path>&) { return translated(phrase("Object", "Path")); },
        [](const Text&) { return translated(phrase("Object", "Text")); });
}

} // namespace burin
