#include "scene/parts.h"

#include "document/stroke_features.h"
#include "scene/dimension_parts.h"

namespace burin::scene {
namespace {

Part partOf(const Mark& mark, const Style& style) {
    if (isFilledIn(mark))
        return {pathOf(mark), Style{.fill = {style.stroke.paint}}};
    const Stroke& stroke = style.stroke;
    return {
        pathOf(mark),
        Style{.stroke = {{.width = stroke.width, .cap = stroke.cap, .isHairline = stroke.isHairline}, stroke.paint},
              .fill = {mark.shape == MarkShape::Ring ? style.fill.paint : Paint()}}};
}

Content contentOf(const Part& part) {
    return std::visit([](const auto& content) { return Content(content); }, part.content);
}

} // namespace

std::vector<Part> partsOf(const Node& node, Units units) {
    if (const auto* mark = node.as<Mark>())
        return {partOf(*mark, *node.style)};
    if (const auto* dimension = node.as<Dimension>())
        return dimensionParts(*dimension, *node.style, node.transform, units);
    return {};
}

Node decomposed(Node node, Units units) {
    const std::vector<Part> parts = partsOf(node, units);
    std::vector<NodePtr> children;
    if (auto* group = std::get_if<Group>(&node.content)) {
        for (const NodePtr& child : group->children.nodes())
            children.push_back(share(decomposed(*child, units)));
        group->children = Children(children);
    } else if (node.as<Mark>()) {
        node.content = contentOf(parts[0]);
        node.style = withCharacterStyle(*node.style, *parts[0].style);
    } else if (node.as<Dimension>()) {
        for (const Part& part : parts)
            children.push_back(share({contentOf(part), part.style, part.transform}));
        node.content = Group{Children(children)};
        node.style = withCharacterStyle(*node.style, {});
    }
    return node;
}

} // namespace burin::scene
