#include "raster/pixel_snap.h"

#include "geometry/transform.h"

namespace burin::raster {
namespace {

/// For a conic that is part of an ellipse.
Transform ellipseSnap(const Segment& arc) {
    const double sineSquared = 1 - arc.weight * arc.weight;
    const Point middle = midpoint(arc.start(), arc.end());
    const Point center = middle + (middle - arc.points[1]) * (arc.weight * arc.weight / sineSquared);
    // Conjugate radii.
    const Vec2 u = (middle - center) / arc.weight;
    const Vec2 v = (arc.end() - middle) / std::sqrt(sineSquared);
    const Vec2 radii{length({u.x, v.x}), length({u.y, v.y})};
    if (!(std::abs(u.x * u.y + v.x * v.y) < 1e-6 * radii.x * radii.y))
        return Transform::translation(pixelCenter(center) - center);
    const Vec2 whole = Vec2{wholeNearest(2 * radii.x), wholeNearest(2 * radii.y)} / 2;
    return Transform::translation(pixelCenter(center - whole) + whole - center) *
           Transform::scaling(whole.x / radii.x, whole.y / radii.y).about(center);
}

/// Halves round towards zero, so that the two corners of a short side cannot overlap.
Vec2 wholeLeg(Vec2 leg) {
    const auto whole = [](double x) { return std::copysign(wholeNearest(-std::abs(x)), x); };
    return {whole(leg.x), whole(leg.y)};
}

} // namespace

Segment snappedCurve(Segment curve, bool leavesStraightSide) {
    auto& points = curve.points;
    const bool isConic = curve.kind == Segment::Kind::Conic;
    if (isConic && leavesStraightSide && isAlongAxis(points[0] - points[1]) && isAlongAxis(points[2] - points[1])) {
        const Point corner = pixelCenter(points[1]);
        return Segment::conic(corner + wholeLeg(points[0] - points[1]), corner,
                              corner + wholeLeg(points[2] - points[1]), curve.weight);
    }
    if (isConic && curve.weight < 1 - 1e-7) {
        std::ranges::transform(points, points.begin(), ellipseSnap(curve));
        return curve;
    }
    const Point start = pixelCenter(curve.start());
    const Point end = pixelCenter(curve.end());
    const Vec2 atStart = start - curve.start();
    const Vec2 atEnd = end - curve.end();
    return isConic ? Segment::conic(start, points[1] + (atStart + atEnd) / 2, end, curve.weight)
                   : Segment::cubic(start, points[1] + atStart, points[2] + atEnd, end);
}

} // namespace burin::raster
