#include "editor/paths/pen_tool.h"

#include "document/edit.h"
#include "document/lineage.h"
#include "editor/aiming/aim.h"
#include "editor/paths/point_parts.h"
#include "scene/query.h"

namespace burin {
namespace {

/// A little farther than for a line, since it is a grip that is aimed at.
bool isOn(const Pointer& pointer, Point point) {
    return distance(pointer.position, point) <= 1.5 * pointer.reach();
}

} // namespace

Point PenTool::End::position(bool ofOtherEnd) const {
    const std::vector<Joint>& joints = figure.strands[strand].joints;
    return figure.toDocument((isStart != ofOtherEnd ? joints.front() : joints.back()).position());
}

std::optional<PenTool::End> PenTool::endAt(const Pointer& pointer) const {
    if (pointer.constrains())
        return std::nullopt;
    const NodeId id = scene::innermostAt(*editor().committedScene(), pointer.position, pointer.reach());
    for (const Placed& placed : locate(editor().document(), {id})) {
        auto figure = Figure::of(placed);
        for (std::size_t i = 0; figure && i < figure->strands.size(); ++i) {
            const Strand& strand = figure->strands[i];
            const auto isAt = [&](const Joint& joint) {
                return isOn(pointer, figure->toDocument(joint.position()));
            };
            const bool isAtLast = isAt(strand.joints.back());
            if (!strand.closed && strand.joints.size() > 1 && (isAtLast || isAt(strand.joints.front())))
                return End{std::move(*figure), i, !isAtLast};
        }
    }
    return std::nullopt;
}

bool PenTool::wouldClose(const Pointer& pointer) const {
    const auto isSmooth = [](const Anchor& anchor) { return anchor.leaving != Vec2{}; };
    const std::size_t fewest = std::ranges::any_of(m_anchors, isSmooth) ? 2 : 3;
    return (m_continued || m_anchors.size() >= fewest) && isOn(pointer, start());
}

void PenTool::press(const Pointer& pointer) {
    m_pressed = pointer.position;
    Press press{pointer.position};
    if (m_anchors.empty()) {
        m_continued = endAt(pointer);
        if (!m_continued && !begin())
            return;
        m_anchors.push_back({m_continued ? m_continued->position() : aim().point(pointer)});
        press.isOnLast = m_continued.has_value();
    } else if (wouldClose(pointer)) {
        press.closes = true;
        m_anchors.push_back({start(), m_anchors.front().arriving});
    } else if (const Point next = aim().from(m_anchors.back().position, pointer);
               pointer.isNear(m_anchors.back().position) || next == m_anchors.back().position) {
        press.isOnLast = true;
    } else {
        m_anchors.push_back({next});
    }
    m_press = press;
    m_hot.reset();
    showPath(m_anchors, press.closes);
}

void PenTool::drag(const Pointer& pointer) {
    if (!m_press || (!m_press->hasMoved && distance(pointer.position, m_press->position) <= pointer.reach()))
        return;
    m_press->hasMoved = true;
    Anchor& anchor = m_anchors.back();
    anchor.leaving = aim().from(anchor.position, pointer) - anchor.position;
    const bool isBroken = pointer.worksFromCenter();
    if (m_press->closes || (!isBroken && !m_press->isOnLast))
        anchor.arriving = -anchor.leaving;
    if (m_press->closes && !isBroken && !m_continued)
        m_anchors.front().leaving = anchor.leaving;
    showPath(m_anchors, m_press->closes);
}

void PenTool::release(const Pointer& pointer) {
    drag(pointer);
    const auto press = std::exchange(m_press, std::nullopt);
    if (press && press->closes) {
        commit(true);
    } else if (press) {
        if (press->isOnLast && !press->hasMoved)
            m_anchors.back().leaving = {};
        hover(pointer);
    }
}

void PenTool::hover(const Pointer& pointer) {
    m_pointer = pointer;
    if (m_anchors.empty()) {
        const auto end = endAt(pointer);
        m_hot = end ? std::optional(end->position()) : std::nullopt;
        return;
    }
    const bool closes = wouldClose(pointer);
    m_hot = closes ? std::optional(start()) : std::nullopt;
    std::vector<Anchor> anchors = m_anchors;
    const Point last = anchors.back().position;
    const Point next = aim().from(last, pointer);
    if (closes)
        anchors.push_back({start(), anchors.front().arriving});
    else if (anchors.size() == 1 || !pointer.isNear(last))
        anchors.push_back({next});
    showPath(anchors, closes);
}

void PenTool::doubleClick(const Pointer& pointer) {
    if (!pointer.isNear(m_pressed))
        press(pointer);
    else if (m_anchors.size() > 1)
        commit(false);
}

bool PenTool::claimsKey(const QKeyEvent& key) const {
    return !m_anchors.empty() &&
           (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter);
}

bool PenTool::keyPress(const QKeyEvent& key) {
    if (!claimsKey(key))
        return false;
    if (key.key() != Qt::Key_Backspace) {
        keepUnfinished();
    } else if (m_anchors.size() > 1) {
        m_press.reset();
        m_anchors.pop_back();
        hover(m_pointer);
    } else {
        editor().finish();
    }
    return true;
}

void PenTool::keepUnfinished() {
    const auto press = std::exchange(m_press, std::nullopt);
    if (!m_anchors.empty())
        commit(press && press->closes);
}

void PenTool::finish() {
    m_anchors.clear();
    m_continued.reset();
    m_press.reset();
    m_hot.reset();
}

Content PenTool::content(std::span<const Anchor> anchors, bool closed) const {
    Figure figure = m_continued ? m_continued->figure : Figure{.content = Shared<Path>()};
    if (!m_continued)
        figure.strands.push_back({{Joint::at(anchors[0].position)}});
    Strand& strand = figure.strands[m_continued ? m_continued->strand : 0];
    const bool isBackwards = m_continued && m_continued->isStart;
    if (isBackwards)
        strand.reverse();
    for (std::size_t i = 1; i < anchors.size(); ++i) {
        const Anchor& from = anchors[i - 1];
        const Anchor& to = anchors[i];
        Segment segment = from.leaving == Vec2{} && to.arriving == Vec2{}
                              ? Segment::line(from.position, to.position)
                              : Segment::cubic(from.position, from.position + from.leaving,
                                               to.position + to.arriving, to.position);
        std::ranges::transform(segment.hull(), segment.points.begin(), figure.fromDocument);
        strand.extend(segment);
    }
    if (closed)
        strand.closeOnStart();
    if (isBackwards)
        strand.reverse();
    figure.rewrite();
    return figure.content;
}

void PenTool::showPath(std::span<const Anchor> anchors, bool closed) {
    if (!m_continued) {
        show(content(anchors, closed));
        return;
    }
    const Selection path{m_continued->figure.id};
    editor().preview(
        {changed(editor().document(), path, [&](Node& node) { node.content = content(anchors, closed); }), path,
         editor().committed().layer});
}

void PenTool::commit(bool closed) {
    if (!m_continued) {
        add(m_anchors.size() > 1 ? std::optional(content(m_anchors, closed)) : std::nullopt, tr("Draw path"));
        return;
    }
    // It may have been changed, locked, hidden or removed between two clicks.
    const std::vector<NodePtr> lineage = lineageOf(editor().document(), m_continued->figure.id);
    const bool isAsItWas = !lineage.empty() && lineage.back()->content == m_continued->figure.content &&
                           std::ranges::all_of(lineage, [](const NodePtr& node) { return isEditable(*node); });
    if (m_anchors.size() > 1 && isAsItWas) {
        showPath(m_anchors, closed);
        editor().commit(tr("Continue path"));
    }
    editor().finish();
}

QString PenTool::hint() const {
    if (m_press)
        return tr("Drag out the tangent · Alt breaks it · Shift keeps to steps of 15°");
    if (m_anchors.empty() && m_hot)
        return tr("Click or drag to go on with this path · Shift starts a new one");
    if (m_anchors.empty())
        return tr("Click for a corner, or drag for a smooth point · Start on the end of a path to go on with it");
    return tr(
        "Click or drag the next point, or the first to close · Enter finishes · Backspace removes the last point");
}

Furniture PenTool::furniture() const {
    Furniture furniture = m_anchors.empty() ? DrawingTool::furniture() : Furniture{};
    for (const Anchor& anchor : m_anchors) {
        const bool isLast = &anchor == &m_anchors.back();
        for (const Vec2 tangent : {anchor.arriving, anchor.leaving}) {
            if (isLast && tangent != Vec2{})
                addTangent(furniture, anchor.position, anchor.position + tangent);
        }
        const bool isSmooth = anchor.leaving != Vec2{} && anchor.leaving == -anchor.arriving;
        furniture.emplace_back(
            Handle{anchor.position, false, isSmooth ? Handle::Form::Round : Handle::Form::Square, isLast});
    }
    if (m_continued)
        furniture.emplace_back(Handle{start()});
    if (m_hot)
        furniture.emplace_back(Handle{*m_hot, true});
    return furniture;
}

} // namespace burin
