#include "document/shapes.h"

namespace burin {

Shared<Path> pathOf(const Line& line) { return Path::polyline(std::array{line.from, line.to}, false); }

Shared<Path> pathOf(const Arc& arc) {
    Path path;
    path.addArc(arc);
    return path;
}

Shared<Path> pathOf(const Polygon& polygon) { return Path::polyline(polygon.points, polygon.closed); }

Shared<Path> pathOf(const Rectangle& rectangle) { return Path::rectangle(rectangle.rect, rectangle.cornerRadii); }

Shared<Path> pathOf(const Ellipse& ellipse) { return Path::ellipse(ellipse.center, ellipse.radii); }

} // namespace burin
