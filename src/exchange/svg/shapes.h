#pragma once

// SVG's basic shapes as Burin's own. Each is nothing where SVG says that the element draws nothing.

#include "exchange/svg/context.h"

namespace burin::svg {

std::optional<Node> rectNode(const Instance& rect);
std::optional<Node> circleNode(const Instance& circle);
std::optional<Node> ellipseNode(const Instance& ellipse);
std::optional<Node> lineNode(const Instance& line);
std::optional<Node> polygonNode(const Instance& polygonOrPolyline);
std::optional<Node> pathNode(const Instance& path);

} // namespace burin::svg
