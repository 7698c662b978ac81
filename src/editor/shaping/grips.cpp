#include "editor/shaping/grips.h"

#include "base/match.h"
#include "document/dimension.h"
#include "document/ranges.h"
#include "editor/shaping/sweeps.h"

namespace burin {
namespace {

using Grips = std::vector<ShapeGrip>;
using Form = Handle::Form;
using Aiming = ShapeGrip::Aiming;

// In pixels of the screen.
constexpr double kLeastSize = 24;
constexpr double kCornerInset = 14;

double sizeWithin(double length) { return ranges::kSize.clamp(length); }

ShapeGrip endOf(const Line& line, Point Line::* end, Point anchor) {
    const auto moved = [line, end](const Pointer& pointer) {
        Line changed = line;
        changed.*end = pointer.position;
        return changed;
    };
    return {line.*end, Form::Square,       phrase("Grip", "Drag the end · Shift keeps to steps of 15°"),
            moved,     Aiming::FromAnchor, anchor};
}

Grips grips(const Line& line, double) {
    return {endOf(line, &Line::from, line.to), endOf(line, &Line::to, line.from)};
}

Grips grips(const Rectangle& rectangle, double pixel) {
    const Vec2 most = rectangle.rect.size() / 2;
    const double inset = kCornerInset * pixel;
    if (std::min(most.x, most.y) < 1.5 * inset)
        return {};
    const Vec2 radii{std::min(rectangle.cornerRadii.x, most.x), std::min(rectangle.cornerRadii.y, most.y)};
    // It keeps clear of the corner, where the handles that scale are.
    const Point position{rectangle.rect.right - std::max(radii.x, inset),
                         rectangle.rect.top + std::max(radii.y, inset)};
    const auto moved = [=](const Pointer& pointer) {
        const Vec2 inwards{position.x - pointer.position.x, pointer.position.y - position.y};
        const double even = (radii.x + radii.y + inwards.x + inwards.y) / 2;
        const Vec2 wanted = pointer.worksFromCenter() ? radii + inwards : Vec2{even, even};
        const Vec2 limit = pointer.worksFromCenter() ? most : Vec2{1, 1} * std::min(most.x, most.y);
        const Point tidy = pointer.rounded(Point{} + wanted);
        return Rectangle{rectangle.rect, {std::clamp(tidy.x, 0.0, limit.x), std::clamp(tidy.y, 0.0, limit.y)}};
    };
    return {{position, Form::Diamond, phrase("Grip", "Drag to round the corners · Alt makes them elliptical"),
             moved, Aiming::Slide}};
}

/// For an Ellipse or an Arc, whose radii lie along `tilt` and across it.
template <class Shape>
Grips radiusGrips(const Shape& shape, Angle tilt) {
    const auto grip = [&](double Vec2::* radius, Vec2 axis) -> ShapeGrip {
        const auto moved = [=](const Pointer& pointer) {
            Shape changed = shape;
            changed.radii.*radius = sizeWithin(std::abs(dot(pointer.position - shape.center, axis)));
            if (pointer.constrains())
                changed.radii = Vec2{1, 1} * changed.radii.*radius;
            return changed;
        };
        return {shape.center + axis * shape.radii.*radius,
                Form::Diamond,
                phrase("Grip", "Drag the radius · Shift makes a circle"),
                moved,
                Aiming::FromAnchor,
                shape.center};
    };
    return {grip(&Vec2::x, direction(tilt)), grip(&Vec2::y, -perpendicular(direction(tilt)))};
}

Grips grips(const Ellipse& ellipse, double) { return radiusGrips(ellipse, {}); }

ShapeGrip endOf(const Arc& arc, bool isStart) {
    const auto moved = [arc, isStart](const Pointer& pointer) {
        Arc changed = arc;
        if (pointer.worksFromCenter()) {
            // Turning and scaling about the other end keeps the form.
            const Point fixed = arc.pointAt(isStart ? arc.start + arc.sweep : arc.start);
            const Vec2 before = arc.pointAt(isStart ? arc.start : arc.start + arc.sweep) - fixed;
            const Vec2 after = pointer.position - fixed;
            if (length(before) < pointer.pixel || length(after) < pointer.pixel)
                return arc;
            const Angle turn = angleOf(after) - angleOf(before);
            changed.radii = arc.radii * (length(after) / length(before));
            changed.center =
                fixed + Transform::rotation(turn)(arc.center - fixed) * (length(after) / length(before));
            Angle& turned = arc.radii.x == arc.radii.y ? changed.start : changed.tilt;
            turned = turned + turn;
            return changed;
        }
        const Angle angle = angleOn(arc, pointer.position);
        changed.start = isStart ? angle : arc.start;
        changed.sweep = sweepLike(arc.sweep, isStart ? arc.start + arc.sweep - angle : angle - arc.start);
        return changed;
    };
    return {arc.pointAt(isStart ? arc.start : arc.start + arc.sweep),
            Form::Square,
            phrase("Grip", "Drag the end round the centre · Shift keeps to steps of 15° · Alt moves it freely"),
            moved,
            Aiming::FromAnchor,
            arc.center};
}

ShapeGrip middleOf(const Arc& arc) {
    const auto moved = [arc](const Pointer& pointer) {
        Arc changed = arc;
        if (pointer.worksFromCenter() || std::abs(arc.sweep.degrees) == 360)
            changed.radii = Vec2{1, 1} * sizeWithin(distance(arc.center, pointer.position));
        else
            changed = Arc::through(arc.pointAt(arc.start), pointer.position, arc.pointAt(arc.start + arc.sweep))
                          .value_or(arc);
        changed.closure = arc.closure;
        return changed;
    };
    return {arc.pointAt(arc.start + arc.sweep * 0.5), Form::Diamond,
            phrase("Grip", "Drag to bend the arc between its ends · Alt keeps its centre"), moved};
}

Grips grips(const Arc& arc, double pixel) {
    const Grips ends{endOf(arc, true), endOf(arc, false)};
    const auto isOnAnEnd = [&](Point point) {
        return std::min(distance(point, ends[0].position), distance(point, ends[1].position)) <
               kLeastSize / 2 * pixel;
    };
    Grips all{middleOf(arc)};
    if (arc.radii.x != arc.radii.y) {
        all = radiusGrips(arc, arc.tilt);
        for (ShapeGrip& grip : all) {
            if (isOnAnEnd(grip.position))
                grip.position = arc.center - (grip.position - arc.center);
            // Half an ellipse has an end on either side.
            if (isOnAnEnd(grip.position))
                grip.position = grip.position + normalized(grip.position - arc.center) * (kLeastSize / 2 * pixel);
        }
    }
    all.insert(all.end(), ends.begin(), ends.end());
    return all;
}

Grips grips(const Star& star, double) {
    const auto movedTip = [star](const Pointer& pointer) {
        Star changed = star;
        changed.radius = sizeWithin(distance(star.center, pointer.position));
        changed.start = pointer.worksFromCenter() ? star.start : angleOf(pointer.position - star.center);
        return changed;
    };
    const Angle half{180.0 / static_cast<double>(star.points)};
    const Vec2 toSide = direction(star.start + half) * (star.radius * std::cos(half.radians()));
    const auto movedNotch = [star, toSide](const Pointer& pointer) {
        const double depth = 1 - dot(pointer.position - star.center, toSide) / dot(toSide, toSide);
        Star changed = star;
        changed.depth = std::clamp(std::round(depth * 100) / 100, 0.0, 1.0);
        return changed;
    };
    return {{star.center + toSide * (1 - star.depth), Form::Diamond,
             phrase("Grip", "Drag inwards for a star, and outwards for a regular polygon"), movedNotch,
             Aiming::Slide},
            {star.center + direction(star.start) * star.radius, Form::Square,
             phrase("Grip", "Drag to turn and resize · Shift keeps to steps of 15° · Alt does not turn"), movedTip,
             Aiming::FromAnchor, star.center}};
}

Grips grips(const Mark& mark, double) {
    const auto moved = [mark](const Pointer& pointer) {
        const Point across{2 * distance(mark.position, pointer.position), 0};
        return Mark{mark.position, mark.shape, sizeWithin(pointer.rounded(across).x)};
    };
    return {{mark.position + Vec2{mark.size / 2, 0}, Form::Diamond, phrase("Grip", "Drag to resize the point"),
             moved, Aiming::Slide}};
}

Grips grips(const Dimension& dimension, double) {
    const auto measured = [&](Point Dimension::* point) -> ShapeGrip {
        return {dimension.*point, Form::Square, phrase("Grip", "Drag the point that is measured"),
                [=](const Pointer& pointer) { return withPoint(dimension, point, pointer.position); }};
    };
    Grips all{{dimension.through, Form::Diamond, phrase("Grip", "Drag to place the dimension's line and label"),
               [dimension](const Pointer& pointer) { return placedThrough(dimension, pointer.position); }},
              measured(&Dimension::from),
              measured(&Dimension::to)};
    if (isAngular(dimension))
        all.push_back(measured(&Dimension::vertex));
    return all;
}

} // namespace

std::vector<ShapeGrip> gripsOf(const Content& content, double pixel) {
    return match(
        content, [&](const Dimension& dimension) { return grips(dimension, pixel); },
        [&](const auto& shape) {
            if constexpr (requires { grips(shape, pixel); }) {
                const Vec2 size = pathOf(shape)->bounds().size();
                if (std::max(size.x, size.y) >= kLeastSize * pixel)
                    return grips(shape, pixel);
            }
            return Grips{};
        });
}

} // namespace burin
