#include "editor/drawing/dimension_tools.h"

#include "document/dimension.h"
#include "editor/aiming/aim.h"
#include "editor/editor.h"

namespace burin {
namespace {

bool isWhole(const Arc& arc) { return std::abs(arc.sweep.degrees) == 360; }

/// Whether a click by `edge` is meant for a point on it. A hole that centre lines cross must stay within reach
/// between them, so on a small circle an intersection takes less room than it snaps from.
bool meansPoint(const Pointer& pointer, std::span<const Catch> catches, const Edge& edge) {
    const auto* arc = std::get_if<Arc>(&edge);
    const auto isMeant = [&](const Catch& caught) {
        return caught.kind == SnapKind::Intersection &&
               (!arc || distance(caught.at, pointer.position) <= arc->radii.x / 6);
    };
    return pointer.modifiers.testFlag(Qt::ControlModifier) || std::ranges::any_of(catches, isMeant);
}

/// Pulled out square to the line between the points it is aligned; straight up or down, horizontal; and straight
/// to the side, vertical.
DimensionKind kindFor(const Line& measured, Point place) {
    const Rect box = Rect::spanning(measured.from, measured.to);
    const Vec2 pull = place - box.center();
    const double square = std::abs(cross(normalized(measured.to - measured.from), pull));
    const bool isAboveOrBelow = place.x >= box.left && place.x <= box.right;
    const bool isBeside = place.y >= box.top && place.y <= box.bottom;
    if (isAboveOrBelow == isBeside || std::min(box.width(), box.height()) < 1e-9)
        return DimensionKind::Aligned;
    if (isAboveOrBelow)
        return std::abs(pull.y) > square ? DimensionKind::Horizontal : DimensionKind::Aligned;
    return std::abs(pull.x) > square ? DimensionKind::Vertical : DimensionKind::Aligned;
}

std::optional<Point> crossingOf(const Line& first, const Line& second) {
    const Vec2 along = normalized(first.to - first.from);
    const Vec2 other = normalized(second.to - second.from);
    if (std::abs(cross(along, other)) < 1e-6)
        return std::nullopt;
    return first.from + along * (cross(second.from - first.from, other) / cross(along, other));
}

/// The point that an angle's arm is extended from: the far end of `line`, on the side of `other` where `place` is.
Point armOf(const Line& line, const Line& other, Point vertex, Point place) {
    const Vec2 across = perpendicular(other.to - other.from);
    Vec2 along = normalized(line.to - line.from);
    if (dot(along, across) * dot(place - vertex, across) < 0)
        along = -along;
    const Point far = dot(line.to - line.from, along) > 0 ? line.to : line.from;
    return dot(far - vertex, along) > 1 ? far : vertex + along;
}

} // namespace

void MeasuringTool::press(const Pointer& pointer) {
    m_lastPress = pointer.position;
    if (!isIdle() || !begin())
        return;
    hover(pointer);
    m_points = {aim().point(pointer)};
    m_firstPress = pointer;
}

void MeasuringTool::release(const Pointer& pointer) {
    if (isIdle())
        return;
    hover(pointer);
    const auto first = std::exchange(m_firstPress, std::nullopt);
    if (isPlacing()) {
        add(dimensionAt(pointer), tr("Add dimension"));
        return;
    }
    if (!first || !pointer.isNear(first->position)) {
        pickAt(pointer);
    } else if (m_hotEdge) {
        m_points.clear();
        m_edges = {*m_hotEdge};
    }
    hover(pointer);
}

void MeasuringTool::pickAt(const Pointer& pointer) {
    if (m_hotEdge) {
        m_edges.push_back(*m_hotEdge);
    } else if (!m_points.empty()) {
        const Point next = aim().from(m_points[0], pointer);
        if (std::ranges::none_of(m_points, [&](Point point) { return distance(point, next) <= pointer.reach(); }))
            m_points.push_back(next);
    }
}

void MeasuringTool::hover(const Pointer& pointer) {
    m_pointer = pointer;
    if (m_firstPress && pointer.isNear(m_firstPress->position))
        return;
    m_hotEdge.reset();
    if (isPlacing()) {
        show(dimensionAt(pointer));
    } else if (!m_points.empty()) {
        std::vector arms{aim().from(m_points[0], pointer)};
        arms.insert(arms.end(), m_points.begin(), m_points.end());
        show(Polygon{std::move(arms), false});
    } else {
        aim().point(pointer);
        if (const auto edge = edgeAt(*editor().committedScene(), pointer);
            edge && takes(*edge) && (!isIdle() || !meansPoint(pointer, aim().catches(), *edge)))
            m_hotEdge = edge;
    }
}

void MeasuringTool::doubleClick(const Pointer& pointer) {
    if (!isIdle() || !pointer.isNear(m_lastPress))
        press(pointer);
}

bool MeasuringTool::claimsKey(const QKeyEvent& key) const { return !isIdle() && key.key() == Qt::Key_Backspace; }

bool MeasuringTool::keyPress(const QKeyEvent& key) {
    if (!claimsKey(key))
        return false;
    m_points.empty() ? m_edges.pop_back() : m_points.pop_back();
    m_firstPress.reset();
    show(std::nullopt);
    hover(m_pointer);
    return true;
}

void MeasuringTool::finish() {
    m_points.clear();
    m_edges.clear();
    m_hotEdge.reset();
    m_firstPress.reset();
}

Furniture MeasuringTool::furniture() const {
    Furniture furniture = DrawingTool::furniture();
    const auto trace = [&](const auto& edge) { furniture.emplace_back(Trace{pathOf(edge)}); };
    for (const Edge& edge : m_edges)
        std::visit(trace, edge);
    if (m_hotEdge)
        std::visit(trace, *m_hotEdge);
    for (const Point point : m_points)
        furniture.emplace_back(Handle{.position = point, .form = Handle::Form::Dot});
    return furniture;
}

Shared<Style> MeasuringTool::styleFor(const Content& content) const {
    if (std::holds_alternative<Dimension>(content))
        return ShapeTool::styleFor(content);
    // The line that follows the pointer while points are picked.
    return Style{.stroke = {{.isHairline = true}, editor().currentStyle(Dimension{})->stroke.paint}};
}

Content MeasuringTool::modelFrom(const Content& shape) const {
    // A tolerance or a symbol belongs to one measure, but leaving out the unit is a habit.
    const auto& last = std::get<Dimension>(shape);
    auto kept = model<Dimension>();
    kept.decimals = last.decimals;
    if (last.label.isEmpty() || last.label == "<>")
        kept.label = last.label;
    return kept;
}

Dimension DimensionTool::dimensionAt(const Pointer& pointer) const {
    auto dimension = model<Dimension>();
    if (const Arc* arc = circle()) {
        const Point place = aim().from(arc->center, pointer);
        const Vec2 outwards = direction(nearestAngle(*arc, place));
        dimension.to = arc->center + outwards * arc->radii.x;
        dimension.from = isWhole(*arc) ? arc->center - outwards * arc->radii.x : arc->center;
        dimension.label =
            (isWhole(*arc) ? tr("Ø%1") : tr("R%1")).arg(dimension.label.isEmpty() ? "<>" : dimension.label);
        return placedThrough(dimension, arc->center + outwards * distance(arc->center, place));
    }
    const Line measured = edges().empty() ? Line{points()[0], points()[1]} : std::get<Line>(edges()[0]);
    const Point place = aim().point(pointer);
    dimension.kind = pointer.constrains() ? DimensionKind::Aligned : kindFor(measured, place);
    dimension.from = measured.from;
    dimension.to = measured.to;
    return placedThrough(dimension, place);
}

Shared<Style> DimensionTool::styleFor(const Content& content) const {
    Shared<Style> current = MeasuringTool::styleFor(content);
    if (!circle() || isWhole(*circle()))
        return current;
    // A radius points only at its arc.
    Style style = *current;
    style.stroke.startArrow = {};
    return style;
}

QString DimensionTool::hint() const {
    if (circle())
        return tr("Click where the label goes · Shift keeps to steps of 15° · Esc cancels");
    if (isPlacing())
        return tr("Pull it out square, upright or sideways, and click · Shift keeps it aligned · Esc cancels");
    return points().empty() ? tr("Click a line, a circle or an arc, or drag or click between two points")
                            : tr("Click the second point · Esc cancels");
}

bool AngleTool::isPlacing() const {
    return points().size() == 3 || edges().size() == 2 ||
           (edges().size() == 1 && std::holds_alternative<Arc>(edges()[0]));
}

bool AngleTool::takes(const Edge& edge) const {
    if (const auto* arc = std::get_if<Arc>(&edge))
        return edges().empty() && !isWhole(*arc);
    return edges().empty() || crossingOf(std::get<Line>(edges()[0]), std::get<Line>(edge));
}

Dimension AngleTool::dimensionAt(const Pointer& pointer) const {
    auto dimension = model<Dimension>();
    const Point place = aim().point(pointer);
    if (edges().empty()) {
        dimension.vertex = points()[0];
        dimension.from = points()[1];
        dimension.to = points()[2];
    } else if (const auto* arc = std::get_if<Arc>(&edges().front())) {
        dimension.vertex = arc->center;
        dimension.from = arc->pointAt(arc->start);
        dimension.to = arc->pointAt(arc->start + arc->sweep);
    } else {
        const auto& one = std::get<Line>(edges()[0]);
        const auto& other = std::get<Line>(edges()[1]);
        dimension.vertex = crossingOf(one, other).value_or(one.from);
        dimension.from = armOf(one, other, dimension.vertex, place);
        dimension.to = armOf(other, one, dimension.vertex, place);
        // On an arm itself, rounding must not decide for the long way round.
        const Vec2 between =
            normalized(dimension.from - dimension.vertex) + normalized(dimension.to - dimension.vertex);
        return placedThrough(dimension,
                             dimension.vertex +
                                 normalized(between) * std::max(distance(dimension.vertex, place), pointer.pixel));
    }
    return placedThrough(dimension, place == dimension.vertex ? dimension.from : place);
}

QString AngleTool::hint() const {
    if (isPlacing())
        return tr("Click within the angle that you mean, where its arc goes · Esc cancels");
    if (!edges().empty())
        return tr("Click the second line · Esc cancels");
    if (points().empty())
        return tr("Click two lines or an arc; or the vertex, and then a point on each arm");
    return points().size() == 1 ? tr("Click a point on the first arm · Esc cancels")
                                : tr("Click a point on the second arm · Esc cancels");
}

} // namespace burin
