#include "editor/aiming/aim.h"

#include "editor/aiming/snapper.h"
#include "editor/aiming/steps.h"
#include "editor/editor.h"
#include "scene/query.h"

namespace burin {
namespace {

Angle steppedAngle(Vec2 offset, Angle step) { return {roundedTo(step.degrees, angleOf(offset).degrees)}; }

Rect boxOf(Point point) { return Rect::spanning(point, point); }

/// The objects whose landmarks may snap as they are dragged: all, or of a crowd, those near the hand.
std::vector<Placed> worthSearching(const Editor& editor, const Selection& moved, Point grab) {
    constexpr std::size_t kCrowd = 1000;
    constexpr double kNearPixels = 40;
    if (moved.size() <= kCrowd)
        return locate(editor.document(), moved);
    const Rect near = Rect::spanning(grab, grab).inflated(kNearPixels * editor.sight().pixel);
    std::vector<NodeId> ids;
    std::ranges::set_intersection(moved, scene::nodesNear(*editor.committedScene(), near), std::back_inserter(ids));
    return locate(editor.document(), Selection(std::move(ids)));
}

} // namespace

Snapper Aim::snapper(const Rect& area, const Pointer& pointer, const Selection& ignored) const {
    Snapping snapping = m_snapping;
    snapping.isOn &= !pointer.modifiers.testFlag(Qt::ControlModifier);
    Surroundings around;
    if (snapping.isOn)
        around = surroundingsOf(*m_editor.committedScene(), area.inflated(kPointReach * pointer.pixel),
                                m_editor.sight().area, ignored);
    const auto product = m_editor.tool().product();
    return {m_editor.document(), std::move(around), snapping, pointer.pixel,
            product && m_editor.currentStyle(*product)->stroke.isHairline};
}

Point Aim::take(Snapped snapped) {
    m_catches = std::move(snapped.catches);
    return m_answer.emplace(snapped.point);
}

Point Aim::point(const Pointer& pointer, const Selection& ignored) {
    if (pointer.isExact)
        return take({pointer.position});
    return take(snapper(boxOf(pointer.position), pointer, ignored).point(pointer.position));
}

Point Aim::reach(Measures::Kind kind, Point anchor, const Pointer& pointer,
                 std::function<Point(const Pointer&)> place) {
    Reach& now = m_reach && m_reach->anchor == anchor && m_reach->measures.kind() == kind
                     ? *m_reach
                     : m_reach.emplace(Reach{anchor, {kind, m_editor.document().units}});
    const Point placed = pointer.isExact ? take({pointer.position}) : place(pointer);
    if (!pointer.isExact || placed != anchor + now.offset)
        now.offset = placed - anchor;
    now.factor = kind == Measures::Kind::WidthAndHeight && pointer.worksFromCenter() ? 2 : 1;
    now.place = std::move(place);
    m_hasReached = true;
    return placed;
}

Point Aim::from(Point anchor, const Pointer& pointer, const Selection& ignored, Angle step) {
    return reach(Measures::Kind::LengthAndAngle, anchor, pointer, [=, this](const Pointer& now) {
        if (!now.constrains())
            return take(snapper(boxOf(now.position), now, ignored).point(now.position, anchor));
        const Angle angle = steppedAngle(now.position - anchor, step);
        const Point foot = anchor + direction(angle) * dot(now.position - anchor, direction(angle));
        return take(snapper(Rect::spanning(foot, now.position), now, ignored).along(now.position, anchor, angle));
    });
}

Point Aim::corner(Point anchor, const Pointer& pointer, const Selection& ignored) {
    return reach(Measures::Kind::WidthAndHeight, anchor, pointer, [=, this](const Pointer& now) {
        const Snapper near = snapper(boxOf(now.position), now, ignored);
        Snapped snapped = near.point(now.position);
        if (snapped.catches.empty())
            snapped.point = anchor + roundedTo(near.step(), now.position - anchor);
        const Vec2 size = snapped.point - anchor;
        const double side = std::max(std::abs(size.x), std::abs(size.y));
        if (now.constrains())
            snapped.point = anchor + Vec2{std::copysign(side, size.x), std::copysign(side, size.y)};
        return take(std::move(snapped));
    });
}

Vec2 Aim::move(Point grab, const Pointer& pointer, const Selection& moved) {
    constexpr std::size_t kMostLandmarks = 12;
    if (!m_snapping.isOn)
        m_moved = {grab};
    else if (!m_moved || m_moved->grab != grab || m_moved->box.isNull())
        m_moved = {grab, landmarksNear(worthSearching(m_editor, moved, grab), grab, kMostLandmarks),
                   scene::geometryBounds(*m_editor.committedScene(), moved)};
    // The offset is kept apart from the point, since adding it to `grab` would round it.
    const auto exact = std::make_shared<std::optional<Vec2>>();
    reach(Measures::Kind::LengthAndAngle, grab, pointer, [=, this, own = *m_moved](const Pointer& now) {
        Vec2 offset = now.position - grab;
        if (const Vec2 way = direction(steppedAngle(offset, {45})); now.constrains())
            offset = way * dot(offset, way);
        Rect area = boxOf(grab + offset);
        for (const Point landmark : own.landmarks)
            area = area.united(landmark + offset);
        Snapped snapped = snapper(area, now, moved).moved(own.landmarks, own.box, offset, now.constrains());
        *exact = snapped.point - Point{};
        return take({grab + **exact, std::move(snapped.catches)});
    });
    return m_reach ? m_reach->offset = exact->value_or(m_reach->offset) : Vec2{};
}

std::optional<std::array<Measures::Field, 2>> Aim::fields() const {
    if (!m_reach || (m_reach->offset == Vec2{} && !m_reach->measures.isTyping()))
        return std::nullopt;
    return m_reach->measures.fields(m_reach->offset * m_reach->factor);
}

Pointer Aim::guided(const Pointer& pointer) {
    if (!m_reach || !m_reach->measures.isTyping())
        return pointer;
    const Vec2 byHand = (m_reach->place(pointer) - m_reach->anchor) * m_reach->factor;
    m_reach->offset = m_reach->measures.applied(byHand, pointer.constrains()) / m_reach->factor;
    return {m_reach->anchor + m_reach->offset, pointer.modifiers, pointer.pixel, true, pointer.units};
}

void Aim::during(const std::function<void()>& event) {
    m_answer.reset();
    m_catches.clear();
    m_hasReached = false;
    event();
    if (!m_hasReached)
        m_reach.reset();
}

void Aim::forget() {
    during([] {});
    m_moved.reset();
}

} // namespace burin
