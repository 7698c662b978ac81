#pragma once

// SVG's basic shapes as Burin's own. Each is nothing where SVG says that the element draws nothing.

#include "document/node.h"
#include "exchange/svg/context.h"

namespace burin::svg {

std::optional<Content> rectContent(const Instance& rect);
std::optional<Content> circleContent(const Instance& circle);
std::optional<Content> ellipseContent(const Instance& ellipse);
std::optional<Content> lineContent(const Instance& line);
std::optional<Content> polygonContent(const Instance& polygonOrPolyline);
std::optional<Content> pathContent(const Instance& path);

} // namespace burin::svg
