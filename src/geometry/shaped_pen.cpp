#include "geometry/shaped_pen.h"

#include "geometry/flatten.h"
#include "geometry/hull.h"

#include <bit>
#include <ranges>

namespace burin {
namespace {

constexpr double kHalfTurn = std::numbers::pi;

std::vector<Point> cornersOf(const Rect& rect) {
    const auto corners = rect.corners();
    return {corners.begin(), corners.end()};
}

/// The set cells, gathered into rectangles.
std::vector<std::vector<Point>> blocksOf(BitGrid grid) {
    const Transform toPen = Transform::scaling(1.0 / std::max(grid.width, grid.height())) *
                            Transform::translation({-grid.width / 2.0, -grid.height() / 2.0});
    std::vector<std::vector<Point>> blocks;
    for (int top = 0; top < grid.height(); ++top) {
        while (const std::uint32_t row = grid.rows[top]) {
            const int left = std::countr_zero(row);
            const int count = std::countr_one(row >> left);
            const std::uint32_t run = ~0u >> (32 - count) << left;
            int bottom = top;
            while (bottom < grid.height() && (grid.rows[bottom] & run) == run)
                grid.rows[bottom++] &= ~run;
            blocks.push_back(cornersOf(toPen(Rect::of({left, top, left + count, bottom}))));
        }
    }
    return blocks;
}

/// The convex parts of a pen of width 1, before its aspect and tilt.
std::vector<std::vector<Point>> partsOf(const Pen& pen, double tolerance) {
    switch (pen.shape) {
    case PenShape::Square: return {cornersOf({-0.5, -0.5, 0.5, 0.5})};
    case PenShape::Nib: return {{{-0.5, 0}, {0.5, 0}}};
    case PenShape::Diamond: return {{{-0.5, 0}, {0, -0.5}, {0.5, 0}, {0, 0.5}}};
    case PenShape::Polygon: return {pen.polygon};
    case PenShape::Bitmap: return blocksOf(pen.bitmap);
    case PenShape::Span: return {};
    case PenShape::Round:
    case PenShape::Ellipse: break;
    }
    Polygons disc;
    flatten(Path::ellipse({}, {0.5, 0.5}), {tolerance}, disc);
    return {disc.points};
}

} // namespace

double reachOf(const Pen& pen) {
    const bool isLine = pen.shape == PenShape::Nib || pen.shape == PenShape::Span;
    return length({0.5, isLine ? 0 : 0.5 * pen.aspect});
}

ShapedPen::Convex::Convex(std::vector<Point> points) {
    const std::vector<Point> hull = convexHull(std::move(points));
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec2 edge = hull[(i + 1) % hull.size()] - hull[i];
        corners.push_back(hull[i] - Point{});
        edgeAngles.push_back(std::atan2(edge.y, edge.x));
    }
    const auto first = std::ranges::min_element(edgeAngles) - edgeAngles.begin();
    std::ranges::rotate(corners, corners.begin() + first);
    std::ranges::rotate(edgeAngles, edgeAngles.begin() + first);
}

std::ptrdiff_t ShapedPen::Convex::cornerFor(double heading) const {
    const double turns = std::floor((heading - edgeAngles.front()) / (2 * kHalfTurn));
    const auto passed = std::ranges::upper_bound(edgeAngles, heading - turns * 2 * kHalfTurn) - edgeAngles.begin();
    return static_cast<std::ptrdiff_t>(turns) * std::ssize(corners) + passed;
}

ShapedPen::ShapedPen(const Pen& pen, double width, double tolerance, Polygons& out)
    : m_isSpan(pen.shape == PenShape::Span), m_width(width), m_out(out) {
    const Transform toPath = Transform::rotation(pen.tilt) * Transform::scaling(width, width * pen.aspect);
    for (std::vector<Point>& points : partsOf(pen, tolerance / toPath.largestScale())) {
        std::ranges::transform(points, points.begin(), toPath);
        if (!points.empty())
            m_parts.emplace_back(std::move(points));
    }
}

double ShapedPen::pointsPerImprint() const {
    double count = 4;
    for (const Convex& part : m_parts)
        count += static_cast<double>(part.corners.size());
    return count;
}

void ShapedPen::sweep(const Spine& spine) {
    if (m_isSpan) {
        sweepSpans(spine);
        return;
    }
    m_legs.clear();
    for (const Spine::Step& step : spine.steps) {
        const double last = m_legs.empty() ? 0 : m_legs.back().heading;
        const double turn = std::remainder(angleOf(step.to - step.from).radians() - last, 2 * kHalfTurn);
        if (!std::isfinite(turn))
            return;
        m_legs.push_back({step.from, step.to, step.from == step.to ? last : last + turn});
    }
    for (const Convex& part : m_parts)
        sweep(part);
}

/// Goes out along the spine and back, keeping to the pen's leftmost corner, and follows the pen's own edges
/// wherever another corner takes over. A closed spine is taken as open, or a large pen would leave a hole in it.
void ShapedPen::sweep(const Convex& part) {
    const std::ptrdiff_t count = std::ssize(part.corners);
    std::ptrdiff_t corner = part.cornerFor(m_legs.front().heading - kHalfTurn);
    const auto add = [&](Point at) { m_out.points.push_back(at + part.corners[(corner % count + count) % count]); };
    const auto turnTo = [&](Point at, double heading) {
        for (const std::ptrdiff_t wanted = part.cornerFor(heading); corner != wanted;) {
            corner += corner < wanted ? 1 : -1;
            add(at);
        }
    };
    for (const Leg& leg : m_legs) {
        turnTo(leg.from, leg.heading);
        add(leg.to);
    }
    for (const Leg& leg : m_legs | std::views::reverse) {
        turnTo(leg.to, leg.heading + kHalfTurn);
        add(leg.from);
    }
    m_out.endContour();
}

/// Each stretch that keeps to one of the four quarters round an axis is one strip.
void ShapedPen::sweepSpans(const Spine& spine) {
    const auto axisOf = [](Vec2 v) {
        return std::abs(v.y) < std::abs(v.x) ? Vec2{std::copysign(1.0, v.x), 0} : Vec2{0, std::copysign(1.0, v.y)};
    };
    std::vector<Point> strip{spine.steps.front().from};
    Vec2 axis = axisOf(spine.steps.front().startDirection);
    const auto turnTo = [&](Vec2 next) {
        if (next == axis)
            return;
        const Vec2 right = perpendicular(std::exchange(axis, next)) * (m_width / 2);
        for (const Point point : strip)
            m_out.points.push_back(point - right);
        for (const Point point : strip | std::views::reverse)
            m_out.points.push_back(point + right);
        m_out.endContour();
        strip.erase(strip.begin(), strip.end() - 1);
    };
    for (const Spine::Step& step : spine.steps) {
        turnTo(axisOf(step.startDirection));
        if (const Vec2 next = axisOf(step.endDirection); dot(next, axis) == 0) {
            // Where the slope passes 1, so that the place does not depend on the chords.
            const double before = dot(step.startDirection, axis - next);
            strip.push_back(lerp(step.from, step.to, before / (before - dot(step.endDirection, axis - next))));
            turnTo(next);
        }
        strip.push_back(step.to);
    }
    turnTo({});
}

} // namespace burin
