#include "editor/paths/shape_paths.h"

#include "document/edit.h"
#include "document/mapping.h"
#include "editor/solids/flat_outlines.h"
#include "editor/typing/text_commands.h"
#include "geometry/offsetting.h"
#include "scene/parts.h"

namespace burin {

Shared<Path> pathOfShape(const Node& node) { return outlineOf(node.content); }

bool changeShapes(Node& node, const Transform& parentToDocument, Units units, const ShapeChange& change) {
    if (isPrimitive(node))
        return false;
    if (node.as<Text>() || node.as<Mark>() || node.as<Dimension>()) {
        Node drawn = scene::decomposed(node, units);
        if (drawn.as<Text>())
            makeOutlines(drawn);
        // A text with no ink stays a text.
        const bool changes = !drawn.as<Text>() && changeShapes(drawn, parentToDocument, units, change);
        if (changes)
            node = std::move(drawn);
        return changes;
    }
    const Transform toDocument = parentToDocument * node.transform;
    if (!node.as<Group>())
        return change(node, pathOfShape(node), toDocument);
    bool changes = false;
    std::vector<NodePtr> children;
    for (const NodePtr& child : node.children().nodes()) {
        Node copy = *child;
        children.push_back(child);
        if (isEditable(copy) && changeShapes(copy, toDocument, units, change)) {
            children.back() = share(std::move(copy));
            changes = true;
        }
    }
    if (changes)
        std::get<Group>(node.content).children = Children(children);
    return changes;
}

State withShapesChanged(State state, const ShapeChange& change) {
    const Units units = state.document.units;
    state.document =
        changed(std::move(state.document), state.selection,
                [&](Node& node, const Transform& toDocument) { changeShapes(node, toDocument, units, change); });
    return state;
}

Node asPaths(Node node, Units units) {
    changeShapes(node, {}, units, [](Node& shape, const Shared<Path>& path, const Transform&) {
        shape.content = path;
        return true;
    });
    return node;
}

bool isOnlyStroke(const Node& shape, const Path& path) {
    const std::vector<bool> closures = path.closures();
    return (isNone(shape.style->fill.paint) || path.points().size() == 2) &&
           std::ranges::count(closures, true) == 0;
}

Region regionOf(const Node& node, const Transform& transform) {
    const auto* group = node.as<Group>();
    if (!group) {
        const Region own{*pathOfShape(node), node.style->fill.rule};
        return {(isOnlyStroke(node, own.path) ? strokeOutline(own, node.style->stroke) : own.path)
                    .transformed(transform),
                own.rule};
    }
    std::vector<Region> parts;
    for (const NodePtr& child : group->children.nodes())
        parts.push_back(regionOf(*child, transform * child->transform));
    Region all{combined(SetOperation::Union, parts)};
    if (const auto& clip = group->clip)
        all.path = combined(clip->isInverted ? SetOperation::Difference : SetOperation::Intersection,
                            std::array{all, Region{clip->path->transformed(transform), clip->rule}});
    return all;
}

Style filledLikeStroke(Style style) {
    style.fill = {style.stroke.paint};
    style.stroke = {};
    return style;
}

} // namespace burin
