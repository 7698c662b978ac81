#include "editor/solids/flat_outlines.h"

#include "document/mapping.h"
#include "document/solid.h"
#include "editor/solids/members.h"
#include "scene/text_item.h"

namespace burin {
namespace {

std::vector<Trace> tracesOf(const State& state) {
    // Past this, outlines are only clutter.
    constexpr std::size_t kMostObjects = 8;

    std::vector<Trace> traces;
    if (state.selection.size() > kMostObjects)
        return traces;
    for (const Placed& object : locate(state.document, state.selection)) {
        const Node& node = *object.node;
        if (!isPrimitive(node) && (node.solid || solidAround(state.document, object.parent)))
            traces.push_back({flatOutlineOf(node), object.toDocument()});
    }
    return traces;
}

} // namespace

bool isPrimitive(const Node& node) {
    return node.solid && (*node.solid)->form != SolidForm::Extrusion &&
           (*node.solid)->form != SolidForm::Revolution;
}

Path flatOutlineOf(const Node& node) {
    Path path = *outlineOf(node.content);
    if (const auto* text = node.as<Text>()) {
        for (const scene::TextPart& part : scene::textParts(*text, node.style))
            path.add(part.outline(), part.transform());
    }
    for (const NodePtr& child : node.children().nodes()) {
        if (child->visible)
            path.add(flatOutlineOf(*child), child->transform);
    }
    return path;
}

void addFlatOutlines(const Editor& editor, Furniture& furniture) {
    const std::vector<Trace> traces = tracesOf(editor.shown());
    furniture.insert(furniture.begin(), traces.begin(), traces.end());
}

NodeId flatOutlineAt(const Editor& editor, Point point) {
    if (editor.selection().size() != 1)
        return 0;
    const std::vector<Trace> traces = tracesOf(editor.committed());
    return !traces.empty() && traces[0].path->bounds(traces[0].toDocument).contains(point)
               ? *editor.selection().begin()
               : 0;
}

} // namespace burin
