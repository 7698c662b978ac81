#include "editor/selecting/box_handles.h"

#include "editor/aiming/aim.h"
#include "editor/quantity.h"

namespace burin {
namespace {

// In pixels of the screen.
constexpr double kGripReach = 6;
constexpr double kStandOff = 4;       ///< So that the box hides no thin stroke along its sides.
constexpr double kLeastHalfSide = 11; ///< Leaves room to take hold of a tiny object between its handles.
constexpr double kRoomForSides = 32;  ///< A shorter side has no handle in its middle.
constexpr double kKnobDistance = 22;
constexpr double kSidestep = 13;

constexpr double kAngleStep = 15;

constexpr std::array<Vec2, 8> kSides{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Vec2 times(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }

std::vector<Point> gripsAmong(const Furniture& furniture) {
    std::vector<Point> points;
    for (const auto& piece : furniture) {
        if (const auto* handle = std::get_if<Handle>(&piece))
            points.push_back(handle->position);
        else if (const auto* knob = std::get_if<Knob>(&piece))
            points.push_back(knob->position);
    }
    return points;
}

Outline outlineOf(const SelectionFrame& frame, const Transform& map, double pixel) {
    const Transform toShown = map * frame.toDocument();
    const auto gapAlong = [&](Vec2 axis) { return kStandOff * pixel / length(toShown(axis)); };
    const Vec2 reach = frame.box.size() / 2 + Vec2{gapAlong({1, 0}), gapAlong({0, 1})};
    Outline outline;
    for (const Point corner : Rect::spanning(frame.box.center() - reach, frame.box.center() + reach).corners())
        outline.points.push_back(toShown(corner));
    return outline;
}

Qt::CursorShape arrowsAlong(Vec2 way) {
    constexpr std::array kShapes{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    return kShapes[std::lround((angleOf(way).degrees + 180) / 45) % 4];
}

} // namespace

const SelectionFrame& BoxHandles::frame() const {
    const State& state = m_editor.shown();
    if (m_framedScene != m_editor.scene() || m_framed != state.selection) {
        m_framedScene = m_editor.scene();
        m_framed = state.selection;
        const NodePtr lone = m_framed.size() == 1 ? find(state.document, *m_framed.begin()) : nullptr;
        const bool hasNoBox = lone && (lone->as<Line>() || lone->as<Mark>() || lone->as<Dimension>());
        m_frame = hasNoBox ? SelectionFrame{} : selectionFrame(m_editor);
    }
    return m_frame;
}

std::vector<BoxHandles::Grip> BoxHandles::grips() const {
    const SelectionFrame& box = frame();
    const std::optional<Point>& pivot = m_editor.shown().pivot;
    std::vector<Grip> all;
    if (pivot || (isShown() && isTurning()))
        all.push_back({Job::Pivot, {}, pivot.value_or(box.center()), pivot.value_or(box.center())});
    if (!isShown())
        return all;

    const double pixel = m_editor.sight().pixel;
    const Vec2 half = box.box.size() / 2;
    const auto reachOf = [&](double extent) {
        return std::max(extent + kStandOff * pixel, kLeastHalfSide * pixel);
    };
    const Vec2 reach{reachOf(half.x), reachOf(half.y)};
    const std::vector<Point> taken = gripsAmong(m_others());
    const auto add = [&](Job job, Vec2 side, double further) {
        const Vec2 out = box.toDocument()(side) * pixel;
        Point shown = box.center() + box.toDocument()(times(side, reach)) + out * further;
        if (std::ranges::any_of(taken,
                                [&](Point other) { return distance(other, shown) < 1.5 * kGripReach * pixel; }))
            shown = shown + out * kSidestep;
        all.push_back({job, side, box.toDocument()(box.box.center() + times(side, half)), shown});
    };
    for (const Vec2 side : kSides) {
        const bool isCorner = side.x != 0 && side.y != 0;
        const bool canScale = (side.x == 0 || box.hasWidth()) && (side.y == 0 || box.hasHeight());
        const bool isFlat = !box.hasWidth() || !box.hasHeight();
        const bool hasRoom = isCorner || isFlat || 2 * (side.x == 0 ? half.x : half.y) >= kRoomForSides * pixel ||
                             2 * (side.x == 0 ? half.y : half.x) >= kRoomForSides * pixel;
        if (isTurning() && isCorner)
            add(Job::Turn, side, 0);
        else if (canScale && hasRoom)
            add(isTurning() ? Job::Skew : Job::Scale, side, 0);
    }
    add(Job::Knob, {0, -1}, kKnobDistance);
    return all;
}

void BoxHandles::hover(const Pointer& pointer) {
    m_hot.reset();
    double nearest = kGripReach * pointer.pixel;
    for (const Grip& grip : grips()) {
        if (const double away = distance(grip.shown, pointer.position); away < nearest) {
            nearest = away;
            m_hot = grip;
        }
    }
}

bool BoxHandles::press(const Pointer& pointer) {
    finish();
    hover(pointer);
    if (m_hot)
        m_drag = Drag{*m_hot, selectionFrame(m_editor), pivotOf(m_editor), pointer.position};
    return isDragging();
}

bool BoxHandles::drag(const Pointer& pointer) {
    if (!m_drag || (!m_drag->change && pointer.isNear(m_drag->start)))
        return isDragging();
    m_drag->end = pointer.position;
    if (m_drag->grip.job == Job::Pivot) {
        State state = m_editor.committed();
        state.pivot = m_editor.aim().point(pointer);
        m_drag->change.emplace();
        m_editor.preview(std::move(state));
        return true;
    }
    const Change change = changeFor(*m_drag, pointer);
    const bool isNew = !m_drag->change || m_drag->change->map != change.map || !m_editor.hasPreview();
    if (isNew && m_drag->frame.survives(change.map)) {
        m_drag->change = change;
        m_editor.preview(transformed(m_editor.committed(), change.map));
    }
    return true;
}

bool BoxHandles::release(const Pointer& pointer) {
    drag(pointer);
    const auto done = std::exchange(m_drag, std::nullopt);
    m_hot.reset();
    if (!done)
        return false;
    const Job job = done->grip.job;
    if (!done->change && job == Job::Knob)
        setTurning(!isTurning());
    else if (job == Job::Scale)
        m_editor.commit(tr("Scale"));
    else
        m_editor.commit(job == Job::Skew ? tr("Skew") : tr("Rotate"));
    return done->change || job == Job::Knob;
}

void BoxHandles::finish() {
    m_drag.reset();
    m_hot.reset();
}

BoxHandles::Change BoxHandles::changeFor(const Drag& drag, const Pointer& pointer) const {
    if (drag.grip.job == Job::Knob)
        return turning({.grip = {.held = drag.start}, .frame = drag.frame, .pivot = drag.pivot}, pointer.position,
                       false, pointer);
    // It is the selection's own point that lands on what catches it, wherever the handle was taken hold of.
    Pointer held = pointer;
    if (!pointer.isExact)
        held.position = drag.grip.held + (pointer.position - drag.start);
    const Point target = m_editor.aim().point(held, m_editor.selection());
    const bool isCaught = !m_editor.aim().catches().empty();
    if (drag.grip.job == Job::Turn)
        return turning(drag, isCaught ? target : held.position, isCaught, pointer);
    const Point inFrame = drag.frame.fromDocument()(target);
    return drag.grip.job == Job::Scale ? scaling(drag, inFrame, pointer) : skewing(drag, inFrame, pointer);
}

Point BoxHandles::anchorOf(const Drag& drag, const Pointer& pointer) {
    const Rect& box = drag.frame.box;
    return pointer.worksFromCenter() ? drag.frame.fromDocument()(drag.pivot)
                                     : box.center() - times(drag.grip.side, box.size() / 2);
}

BoxHandles::Change BoxHandles::scaling(const Drag& drag, Point target, const Pointer& pointer) const {
    const Point anchor = anchorOf(drag, pointer);
    const Vec2 before = drag.frame.fromDocument()(drag.grip.held) - anchor;
    const Vec2 after = target - anchor;
    const Vec2 side = drag.grip.side;
    const Vec2 size = drag.frame.box.size();
    const auto factorOf = [&](double isMoved, double from, double to, double length) {
        if (isMoved == 0 || std::abs(from) <= SelectionFrame::kFlat)
            return 1.0;
        // On its way through a flip it keeps a size that shows.
        return std::copysign(std::max(std::abs(to / from), std::min(1.0, pointer.pixel / length)), to / from);
    };
    Vec2 factor{factorOf(side.x, before.x, after.x, size.x), factorOf(side.y, before.y, after.y, size.y)};
    if (pointer.constrains()) {
        const double both = std::max(std::abs(factor.x * side.x), std::abs(factor.y * side.y));
        factor = {std::copysign(both, factor.x), std::copysign(both, factor.y)};
    }
    const auto spelledSide = [&](double length) {
        return spelled(std::abs(length), Measure::Length, m_editor.document().units);
    };
    return {drag.frame.along(Transform::scaling(factor.x, factor.y).about(anchor)),
            tr("%1 × %2").arg(spelledSide(size.x * factor.x), spelledSide(size.y * factor.y))};
}

BoxHandles::Change BoxHandles::turning(const Drag& drag, Point target, bool isCaught, const Pointer& pointer) {
    const Angle turn = angleOf(target - drag.pivot) - angleOf(drag.grip.held - drag.pivot);
    double degrees = std::remainder((drag.frame.angle + turn).degrees, 360);
    if (pointer.constrains() || !isCaught)
        degrees = roundedTo(pointer.constrains() ? kAngleStep : 1, degrees);
    return {Transform::rotation(Angle{degrees} - drag.frame.angle).about(drag.pivot),
            spelled(degrees, Measure::Angle)};
}

BoxHandles::Change BoxHandles::skewing(const Drag& drag, Point target, const Pointer& pointer) {
    const Point anchor = anchorOf(drag, pointer);
    const Point held = drag.frame.fromDocument()(drag.grip.held);
    const bool isAcross = drag.grip.side.x == 0;
    const double lever = isAcross ? held.y - anchor.y : held.x - anchor.x;
    const double slide = isAcross ? target.x - held.x : target.y - held.y;
    double degrees =
        std::abs(lever) > SelectionFrame::kFlat ? Angle::fromRadians(std::atan(slide / lever)).degrees : 0;
    if (pointer.constrains())
        degrees = roundedTo(kAngleStep, degrees);
    degrees = std::clamp(degrees, -kSteepestSkew, kSteepestSkew);
    const Transform skew = isAcross ? skewed({degrees}, {}) : skewed({}, {degrees});
    return {drag.frame.along(skew.about(anchor)), spelled(std::abs(roundedTo(0.1, degrees)), Measure::Angle)};
}

std::optional<Qt::CursorShape> BoxHandles::cursor() const {
    if (!m_hot)
        return std::nullopt;
    const Vec2 out = (m_drag ? m_drag->frame : frame()).toDocument()(m_hot->side);
    switch (m_hot->job) {
    case Job::Scale: return arrowsAlong(out);
    case Job::Skew: return arrowsAlong(perpendicular(out));
    case Job::Pivot: return Qt::CrossCursor;
    case Job::Turn:
    case Job::Knob: break;
    }
    return m_drag ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

QString BoxHandles::hint() const {
    if (!m_hot)
        return {};
    switch (m_hot->job) {
    case Job::Scale: return tr("Drag to scale · Shift keeps the proportions · Alt works from the centre");
    case Job::Skew: return tr("Drag to skew · Shift takes steps of 15° · Alt works from the centre");
    case Job::Pivot: return tr("Drag to move the centre of turns, flips and circles of copies");
    case Job::Turn: return tr("Drag to rotate · Shift takes steps of 15°");
    case Job::Knob: break;
    }
    return tr("Drag to rotate · Shift takes steps of 15° · Click to switch between scaling and skewing");
}

void BoxHandles::addTo(Furniture& furniture) const {
    using enum Handle::Form;
    const double pixel = m_editor.sight().pixel;
    if (m_drag && m_drag->change && m_drag->grip.job != Job::Pivot) {
        furniture.emplace_back(outlineOf(m_drag->frame, m_drag->change->map, pixel));
        if (m_drag->grip.job == Job::Turn || m_drag->grip.job == Job::Knob)
            furniture.emplace_back(Handle{m_drag->pivot, false, Target});
        furniture.emplace_back(Note{m_drag->end, m_drag->change->note});
        return;
    }
    // A flat box would only hide its object.
    if (frame().hasWidth() && frame().hasHeight())
        furniture.emplace_back(outlineOf(frame(), {}, pixel));
    for (const Grip& grip : grips()) {
        if (grip.job == Job::Knob) {
            const Point foot = grip.held + frame().toDocument()(grip.side) * (kStandOff * pixel);
            furniture.emplace(furniture.begin(), Outline{{foot, grip.shown}, false});
        }
        const Handle::Form form =
            std::array{Square, Round, Round, Diamond, Target}[static_cast<std::size_t>(grip.job)];
        furniture.emplace_back(Handle{grip.shown, m_hot && m_hot->is(grip), form});
    }
}

} // namespace burin
