#include "document/stroke_features.h"

#include "base/match.h"

namespace burin {
namespace {

struct Contour {
    bool hasEnds = false;
    bool hasInside = true;
    bool hasCorners = true;
};

Contour contourOf(const Content& content) {
    return match(
        content, [](const Line&) { return Contour{true, false, false}; },
        [](const Arc& arc) { return arc.closure == ArcClosure::Open ? Contour{true, false, false} : Contour{}; },
        [](const Rectangle& rectangle) {
            return Contour{.hasCorners = rectangle.cornerRadii.x <= 0 || rectangle.cornerRadii.y <= 0};
        },
        [](const Mark& mark) {
            return Contour{mark.shape == MarkShape::Cross || mark.shape == MarkShape::Plus, false, false};
        },
        [](const Dimension&) { return Contour{true, false, false}; },
        [](const Polygon& polygon) {
            return polygon.points.empty() ? Contour{true} : Contour{!polygon.closed, polygon.closed};
        },
        [](const Ellipse&) { return Contour{.hasCorners = false}; },
        [](const Shared<Path>& path) {
            bool isOpen = false;
            path->walk([](Point) {}, [](const Segment&) {}, [&](bool closed) { isOpen |= !closed; });
            return Contour{isOpen, !isOpen};
        },
        [](const auto&) { return Contour{}; });
}

bool hasRoundPen(const Node& node) {
    const Stroke& stroke = node.style->stroke;
    return hasFlatStroke(node) && (stroke.isHairline || node.as<Mark>() || stroke.pen->shape == PenShape::Round);
}

} // namespace

bool isStroked(const Node& node) {
    const auto hasStroke = [](const auto& styled) { return !isNone(styled.style->stroke.paint); };
    const auto* text = node.as<Text>();
    return hasStroke(node) || (text && std::ranges::any_of(text->spans, hasStroke));
}

bool hasFlatStroke(const Node& node) { return !node.solid && isStroked(node); }

bool showsAlignment(const Node& node) { return showsPen(node) && contourOf(node.content).hasInside; }

bool showsArrows(const Node& node) { return hasFlatStroke(node) && contourOf(node.content).hasEnds; }

bool showsCaps(const Node& node) {
    return hasRoundPen(node) && (!node.style->stroke.dash.lengths.empty() || contourOf(node.content).hasEnds);
}

bool showsJoins(const Node& node) { return hasRoundPen(node) && contourOf(node.content).hasCorners; }

bool showsMiters(const Node& node) { return node.style->stroke.join == Join::Miter && showsJoins(node); }

bool showsPen(const Node& node) { return hasFlatStroke(node) && !node.style->stroke.isHairline; }

} // namespace burin
