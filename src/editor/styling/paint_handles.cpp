#include "editor/styling/paint_handles.h"

#include "base/match.h"
#include "editor/aiming/aim.h"
#include "editor/editor.h"
#include "editor/styling/gradient_stops.h"
#include "editor/styling/restyle.h"
#include "scene/resolve_paint.h"
#include "scene/text_item.h"

namespace burin {
namespace {

/// Past this, handles on each object are only clutter.
constexpr std::size_t kMostObjects = 4;

Shared<Path> outlineOf(const Node& node) {
    return match(
        node.content, [](const Group&) { return Shared<Path>(); },
        [&](const Text& text) {
            const Rect box = scene::paintBoxOf(scene::textParts(text, node.style));
            return Shared<Path>(box.isNull() ? Path() : Path::rectangle(box));
        },
        [](const auto& shape) { return pathOf(shape); });
}

scene::PaintFrame frameOf(const Path& outline, const Style& style, const Attribute& attribute) {
    return {outline, attribute.section == Attribute::Section::Stroke ? style.stroke.width / 2 : 0};
}

std::size_t cornerCount(const Node& node, const Attribute& attribute) {
    if (attribute.appliesTo(node.content))
        return frameOf(*outlineOf(node), *node.style, attribute).corners().size();
    for (const NodePtr& child : node.children().nodes()) {
        if (const std::size_t count = cornerCount(*child, attribute); count > 0)
            return count;
    }
    return 0;
}

bool isBetweenEnds(const ColorStop& stop) { return stop.offset > 0 && stop.offset < 1; }

} // namespace

Point PaintHandles::Axis::pointOf(Point fractions) const {
    return box.topLeft() + Vec2{fractions.x * box.width(), fractions.y * box.height()};
}

Point PaintHandles::Axis::at(double offset) const {
    Point start = pointOf(gradient.from);
    const Point end = pointOf(gradient.to);
    if (gradient.isRadial) {
        // Each colour's ellipse crosses the line from the edge of the focus to the rim at its own offset.
        const Vec2 along = end - start;
        start = start + along * (gradient.focus.x + gradient.focusRadius) +
                perpendicular(along) * (gradient.aspect * gradient.focus.y);
    }
    return toDocument(lerp(start, end, offset));
}

double PaintHandles::Axis::offsetOf(Point point) const {
    const Vec2 along = at(1) - at(0);
    return dot(along, along) > 0 ? dot(point - at(0), along) / dot(along, along) : 0;
}

Point PaintHandles::Axis::fractionsOf(Point point) const {
    const Vec2 within = inverseOf(toDocument)(point) - box.topLeft();
    const auto share = [](double part, double whole) { return std::isfinite(part / whole) ? part / whole : 0.5; };
    return {share(within.x, box.width()), share(within.y, box.height())};
}

const std::vector<PaintHandles::Axis>& PaintHandles::axes() const {
    const State& shown = m_editor.shown();
    const State source = shown.selection.size() <= kMostObjects ? shown : State{};
    if (source == m_source)
        return m_axes;
    m_source = source;
    m_axes.clear();
    m_corners.clear();
    for (const Placed& object : locate(source.document, source.selection)) {
        const Node& node = *object.node;
        for (const Attribute* attribute : {findAttribute("stroke"), findAttribute("fill")}) {
            const Paint paint = std::get<Paint>(attribute->get(*node.style));
            const auto* gradient = std::get_if<Gradient>(&paint);
            const auto* corners = std::get_if<VertexColors>(&paint);
            if (!attribute->appliesTo(node.content) || (!gradient && !corners))
                continue;
            const Shared<Path> outline = outlineOf(node);
            const scene::PaintFrame frame = frameOf(*outline, *node.style, *attribute);
            if (frame.box().isNull())
                continue;
            if (gradient) {
                m_axes.push_back({node.id, attribute, *gradient, frame.box(), object.toDocument()});
                continue;
            }
            for (int index = 0; const Point corner : frame.corners()) {
                const Color color = corners->colors[index % corners->colors.size()];
                m_corners.push_back({.position = object.toDocument()(corner), .color = color, .number = ++index});
            }
        }
    }
    return m_axes;
}

std::optional<PaintHandles::Grip> PaintHandles::gripAt(const Pointer& pointer) const {
    std::optional<Grip> nearest;
    double least = 2 * pointer.reach();
    const auto consider = [&](const Grip& grip) {
        if (const double away = distance(pointer.position, axes()[grip.axis].at(grip.offset)); away <= least) {
            least = away;
            nearest = grip;
        }
    };
    for (std::size_t axis = 0; axis < axes().size(); ++axis) {
        // Handles would cover a small object, which could then not be moved.
        const Rect box = axes()[axis].toDocument(axes()[axis].box);
        if (length(box.size()) < 10 * pointer.reach() && box.inflated(pointer.reach()).contains(pointer.position))
            continue;
        const Stops& stops = axes()[axis].gradient.stops;
        for (std::size_t stop = 0; stop < stops.size(); ++stop) {
            if (isBetweenEnds(stops[stop]))
                consider({axis, stops[stop].offset, stop});
        }
        consider({axis, 0});
        consider({axis, 1});
    }
    return nearest;
}

Document PaintHandles::withGradient(const Axis& axis, const Gradient& gradient) const {
    return restyled(m_editor.document(), {axis.node}, *axis.attribute, [&](Style& style) {
        // Some of a text's characters may have another paint.
        if (axis.attribute->get(style) == AttributeValue(Paint(axis.gradient)))
            axis.attribute->set(style, Paint(gradient));
    });
}

bool PaintHandles::press(const Pointer& pointer) {
    finish();
    hover(pointer);
    if (m_hot)
        m_drag = Drag{axes()[m_hot->axis], *m_hot, pointer.position};
    return isDragging();
}

bool PaintHandles::drag(const Pointer& pointer) {
    if (!m_drag || (!m_drag->hasMoved && pointer.isNear(m_drag->start)))
        return isDragging();
    m_drag->hasMoved = true;
    const Axis& axis = m_drag->axis;
    Grip grip = m_drag->grip;
    Gradient gradient = axis.gradient;
    const Point center = axis.toDocument(axis.pointOf(gradient.from));
    if (grip.stop) {
        grip.offset = draggedOffset(axis.offsetOf(pointer.position), pointer.constrains());
        grip.stop = moveStop(gradient.stops, *grip.stop, grip.offset);
    } else if (grip.offset == 1) {
        gradient.to = axis.fractionsOf(m_editor.aim().from(center, pointer));
    } else if (gradient.isRadial) {
        // The focus takes the centre and the rim along.
        gradient.from =
            axis.fractionsOf(m_editor.aim().from(axis.at(0), pointer, {}, {45}) + (center - axis.at(0)));
        gradient.to = gradient.from + (axis.gradient.to - axis.gradient.from);
    } else {
        gradient.from = axis.fractionsOf(m_editor.aim().from(axis.at(1), pointer));
    }
    m_hot = grip;
    m_editor.preview(withGradient(axis, gradient));
    return true;
}

bool PaintHandles::release(const Pointer& pointer) {
    if (!drag(pointer) || !m_drag)
        return false;
    const Grip grip = m_hot.value_or(m_drag->grip);
    const std::size_t last = m_drag->axis.gradient.stops.size() - 1;
    m_drag.reset();
    m_editor.commit(tr("Change gradient"));
    pick(grip.axis, grip.stop.value_or(grip.offset == 0 ? 0 : last));
    return true;
}

bool PaintHandles::doubleClick(const Pointer& pointer) {
    if (const auto grip = gripAt(pointer)) {
        if (grip->stop) {
            pick(grip->axis, *grip->stop);
            removePicked();
        }
        return true;
    }
    for (std::size_t index = axes().size(); index-- > 0;) {
        const Axis axis = axes()[index];
        const double offset = axis.offsetOf(pointer.position);
        if (offset > 0 && offset < 1 && pointer.isNear(axis.at(offset))) {
            Gradient gradient = axis.gradient;
            const std::size_t stop = addStop(gradient.stops, draggedOffset(offset, pointer.constrains()));
            m_editor.apply(tr("Add stop"), withGradient(axis, gradient));
            pick(index, stop);
            return true;
        }
    }
    return false;
}

void PaintHandles::pick(std::size_t axis, std::size_t stop) {
    if (axis >= axes().size())
        return;
    m_pick = {axis, stop, axes()[axis].node, m_editor.selection()};
    emit m_editor.stopPicked(axes()[axis].attribute, stop);
}

std::optional<PaintHandles::Pick> PaintHandles::picked() const {
    const bool holds = m_pick && m_pick->selection == m_editor.selection() && m_pick->axis < axes().size() &&
                       axes()[m_pick->axis].node == m_pick->node &&
                       m_pick->stop < axes()[m_pick->axis].gradient.stops.size();
    return holds ? m_pick : std::nullopt;
}

bool PaintHandles::removePicked() {
    const auto pick = picked();
    if (!pick)
        return false;
    const Axis axis = axes()[pick->axis];
    m_pick.reset();
    if (Gradient gradient = axis.gradient; gradient.stops.size() > 2) {
        gradient.stops.erase(gradient.stops.begin() + static_cast<std::ptrdiff_t>(pick->stop));
        m_editor.apply(tr("Remove stop"), withGradient(axis, gradient));
    } else {
        emit m_editor.message(tr("A gradient needs two stops. Press Delete again to remove the whole object."));
    }
    return true;
}

bool PaintHandles::paintPicked(Color color) {
    const auto pick = picked();
    if (!pick)
        return false;
    const Axis axis = axes()[pick->axis];
    Gradient gradient = axis.gradient;
    gradient.stops[pick->stop].color = color;
    m_editor.apply(tr("Change gradient"), withGradient(axis, gradient));
    return true;
}

void PaintHandles::finish() {
    m_pick.reset();
    m_drag.reset();
    m_hot.reset();
}

QString PaintHandles::hint() const {
    if (axes().empty())
        return {};
    return tr("Drag the gradient's ends and stops · Shift constrains · Double-click its line to add a stop");
}

void PaintHandles::addTo(Furniture& furniture) const {
    for (std::size_t index = 0; index < axes().size(); ++index) {
        const Axis& axis = axes()[index];
        const Stops& stops = axis.gradient.stops;
        const auto isLit = [&, pick = picked()](const Grip& grip, std::size_t stop) {
            return m_hot == grip || (pick && pick->axis == index && pick->stop == stop);
        };
        furniture.emplace_back(Tether{axis.at(0), axis.at(1)});
        for (std::size_t stop = 0; stop < stops.size(); ++stop) {
            const auto [offset, color] = stops[stop];
            if (isBetweenEnds(stops[stop]))
                furniture.emplace_back(Knob{axis.at(offset), color, isLit({index, offset, stop}, stop)});
        }
        furniture.emplace_back(Knob{axis.at(0), stops.front().color, isLit({index, 0}, 0), true});
        furniture.emplace_back(Knob{axis.at(1), stops.back().color, isLit({index, 1}, stops.size() - 1), true});
    }
    furniture.insert(furniture.end(), m_corners.begin(), m_corners.end());
}

std::size_t selectedCornerCount(const Editor& editor, const Attribute& attribute) {
    for (const Placed& object : locate(editor.document(), editor.selection())) {
        if (const std::size_t count = cornerCount(*object.node, attribute); count > 0)
            return count;
    }
    return 0;
}

} // namespace burin
