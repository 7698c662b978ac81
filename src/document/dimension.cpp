#include "document/dimension.h"

#include "document/choices.h"

namespace burin {
namespace {

/// From 0° up to 360°.
double clockwiseTurn(Vec2 from, Vec2 to) {
    const double shortest = angleOf({dot(from, to), cross(from, to)}).degrees;
    return shortest < 0 ? shortest + 360 : shortest;
}

QString digitsOf(double value, qsizetype decimals) {
    QString digits = QString::number(value, 'f', static_cast<int>(decimals));
    while (digits.contains(u'.') && (digits.endsWith(u'0') || digits.endsWith(u'.')))
        digits.chop(1);
    return digits;
}

/// How far beyond the nearer end of its line `through` lies: negative before the first, and zero between them.
double overhangOf(const Dimension& dimension) {
    const Vec2 axis = axisOf(dimension);
    const double along = dot(dimension.through - dimension.from, axis);
    return along - std::clamp(along, 0.0, std::abs(dot(dimension.to - dimension.from, axis)));
}

} // namespace

Vec2 axisOf(const Dimension& dimension) {
    const Vec2 span = dimension.to - dimension.from;
    if (dimension.kind == DimensionKind::Vertical)
        return {0, span.y < 0 ? -1.0 : 1.0};
    if (dimension.kind == DimensionKind::Horizontal || normalized(span) == Vec2{})
        return {span.x < 0 ? -1.0 : 1.0, 0};
    return normalized(span);
}

Line lineOf(const Dimension& dimension) {
    const Vec2 across = perpendicular(axisOf(dimension));
    const auto foot = [&](Point point) { return point + across * dot(dimension.through - point, across); };
    return {foot(dimension.from), foot(dimension.to)};
}

Arc arcOf(const Dimension& dimension) {
    const Vec2 first = dimension.from - dimension.vertex;
    const Vec2 place = dimension.through - dimension.vertex;
    const double turn = clockwiseTurn(first, dimension.to - dimension.vertex);
    return {dimension.vertex,
            {length(place), length(place)},
            angleOf(first),
            {clockwiseTurn(first, place) <= turn ? turn : turn - 360}};
}

QString labelOf(const Dimension& dimension, Units units) {
    QString label = dimension.label;
    if (isAngular(dimension)) {
        const QString measure = digitsOf(std::abs(arcOf(dimension).sweep.degrees), dimension.decimals) + u'°';
        return label.isEmpty() ? measure : label.replace("<>", measure);
    }
    const double span = std::abs(dot(dimension.to - dimension.from, axisOf(dimension)));
    const QString measure = digitsOf(span / units.size(), dimension.decimals);
    const QString unit = QString::fromUtf8(choiceOf(units.unit).key);
    return label.isEmpty() ? measure + u' ' + unit : label.replace("<>", measure);
}

Dimension placedThrough(Dimension dimension, Point point) {
    dimension.through = point;
    if (isAngular(dimension)) {
        const Arc arc = arcOf(dimension);
        dimension.through = arc.pointAt(arc.start + arc.sweep * 0.5);
    } else if (overhangOf(dimension) == 0) {
        const Line line = lineOf(dimension);
        dimension.through = midpoint(line.from, line.to);
    }
    return dimension;
}

double offsetOf(const Dimension& dimension) {
    return isAngular(dimension) ? distance(dimension.vertex, dimension.through)
                                : cross(axisOf(dimension), dimension.through - dimension.from);
}

Dimension withOffset(Dimension dimension, double offset) {
    if (!isAngular(dimension))
        dimension.through = dimension.through + perpendicular(axisOf(dimension)) * (offset - offsetOf(dimension));
    else if (offset != 0)
        dimension.through = dimension.vertex + direction(angleOf(dimension.through - dimension.vertex)) * offset;
    return dimension;
}

Dimension withPoint(const Dimension& dimension, Point Dimension::* point, Point position) {
    Dimension moved = dimension;
    moved.*point = position;
    if (isAngular(dimension)) {
        // Of the two angles between the arms, it keeps to the one that is nearer to what it was.
        Arc arc = arcOf(dimension);
        const double turn = clockwiseTurn(moved.from - moved.vertex, moved.to - moved.vertex);
        const double sweep = std::abs(turn - arc.sweep.degrees) <= 180 ? turn : turn - 360;
        arc.center = moved.vertex;
        moved.through = arc.pointAt(angleOf(moved.from - moved.vertex) + Angle{sweep / 2});
        return moved;
    }
    const Line line = lineOf(moved);
    const double overhang = overhangOf(dimension);
    const Point end = overhang < 0 ? line.from : line.to;
    moved.through = overhang == 0 ? midpoint(line.from, line.to) : end + axisOf(moved) * overhang;
    return dimension.kind == DimensionKind::Aligned ? withOffset(moved, offsetOf(dimension)) : moved;
}

} // namespace burin
