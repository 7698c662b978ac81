#include "editor/paths/figure.h"

#include "editor/paths/shape_paths.h"
#include "editor/state.h"

namespace burin {
namespace {

void addLeaves(const Placed& placed, std::vector<Placed>& leaves) {
    if (!placed.node->as<Group>())
        leaves.push_back(placed);
    for (const NodePtr& child : placed.node->children().nodes()) {
        if (isEditable(*child))
            addLeaves({child, placed.toDocument(), placed.node->id}, leaves);
    }
}

bool isStraightKind(const Content& content) {
    return std::holds_alternative<Line>(content) || std::holds_alternative<Polygon>(content);
}

} // namespace

std::optional<Figure> Figure::of(const Placed& placed) {
    const Node& node = *placed.node;
    const auto fromDocument = placed.toDocument().inverse();
    if (!fromDocument || !(isStraightKind(node.content) || node.as<Shared<Path>>()))
        return std::nullopt;
    const Shared<Path> path = pathOfShape(node);
    return Figure{node.id, node.content, path, placed.toDocument(), *fromDocument, strandsOf(*path)};
}

void Figure::rewrite() {
    path = pathOfStrands(strands);
    content = contentLike(content, path);
}

Content contentLike(const Content& former, const Shared<Path>& path) {
    if (!isStraightKind(former) || path->closures().size() != 1)
        return path;
    Polygon polygon{{path->points().begin(), path->points().end()}, path->closures().front()};
    if (pathOf(polygon) != path)
        return path;
    if (std::holds_alternative<Line>(former) && polygon.points.size() == 2 && !polygon.closed)
        return Line{polygon.points[0], polygon.points[1]};
    return polygon;
}

std::vector<Placed> leavesOf(const Document& document, const Selection& selection) {
    std::vector<Placed> leaves;
    for (const Placed& placed : locate(document, selection))
        addLeaves(placed, leaves);
    return leaves;
}

} // namespace burin
