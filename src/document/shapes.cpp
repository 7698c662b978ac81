#include "document/shapes.h"

#include "document/dimension.h"

namespace burin {

Shared<Path> pathOf(const Line& line) { return Path::polyline(std::array{line.from, line.to}, false); }

Shared<Path> pathOf(const Arc& arc) {
    Path path;
    path.addArc(arc);
    if (arc.closure == ArcClosure::Pie)
        path.lineTo(arc.center);
    if (arc.closure != ArcClosure::Open)
        path.close();
    return path;
}

Shared<Path> pathOf(const Polygon& polygon) { return Path::polyline(polygon.points, polygon.closed); }

Shared<Path> pathOf(const Rectangle& rectangle) { return Path::rectangle(rectangle.rect, rectangle.cornerRadii); }

Shared<Path> pathOf(const Ellipse& ellipse) { return Path::ellipse(ellipse.center, ellipse.radii); }

Shared<Path> pathOf(const Star& star) {
    const Angle step{360.0 / static_cast<double>(star.points)};
    const double inner = star.radius * std::cos(step.radians() / 2) * (1 - star.depth);
    std::vector<Point> corners;
    for (qsizetype i = 0; i < star.points; ++i) {
        const Angle angle = star.start + step * static_cast<double>(i);
        corners.push_back(star.center + direction(angle) * star.radius);
        if (star.depth > 0)
            corners.push_back(star.center + direction(angle + step * 0.5) * inner);
    }
    return Path::polyline(corners, true);
}

Shared<Path> pathOf(const Mark& mark) {
    const Vec2 half{mark.size / 2, mark.size / 2};
    if (mark.shape == MarkShape::Dot || mark.shape == MarkShape::Ring)
        return Path::ellipse(mark.position, half);
    if (mark.shape == MarkShape::Square)
        return Path::rectangle(Rect::spanning(mark.position - half, mark.position + half));
    const Vec2 arm = mark.shape == MarkShape::Cross ? half : Vec2{half.x, 0};
    Path path;
    for (const Vec2 along : {arm, perpendicular(arm)}) {
        path.moveTo(mark.position - along);
        path.lineTo(mark.position + along);
    }
    return path;
}

Shared<Path> pathOf(const Dimension& dimension) {
    return isAngular(dimension) ? pathOf(arcOf(dimension)) : pathOf(lineOf(dimension));
}

} // namespace burin
