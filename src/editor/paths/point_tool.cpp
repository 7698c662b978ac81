#include "editor/paths/point_tool.h"

#include "editor/aiming/aim.h"
#include "editor/paths/point_commands.h"
#include "editor/paths/strand_edits.h"
#include "editor/solids/flat_outlines.h"
#include "scene/query.h"

namespace burin {
namespace {

using Kind = FigurePart::Kind;

bool isChosen(const Strand& strand, const FigurePart& part) {
    return part.kind == Kind::Segment ? strand.isSegmentChosen(part.joint) : strand.joints[part.joint].isChosen;
}

} // namespace

PointTool::PointTool(Editor& editor) : Tool(editor), m_points(editor), m_shapes(editor) {
    QObject::connect(&editor, &Editor::settled, &editor, [this] {
        m_hot.reset();
        if (&this->editor().tool() != this)
            m_points.clear();
    });
}

PointTool::Gesture* PointTool::gesture() {
    if (m_gesture &&
        (m_gesture->layers != editor().document().layers || m_gesture->selection != editor().selection()))
        m_gesture.reset();
    return m_gesture ? &*m_gesture : nullptr;
}

void PointTool::press(const Pointer& pointer) {
    const auto part = partAt(m_points.figures(), pointer);
    if ((!part || part->kind == Kind::Segment) && m_shapes.press(pointer))
        return;
    const bool wasChosen = part && isChosen(part->strandIn(m_points.figures()), *part);
    if (part && part->kind != Kind::Tangent && !wasChosen)
        choose(*part, true, pointer.constrains());
    m_gesture = {pointer, part, wasChosen, editor().document().layers, editor().selection()};
}

void PointTool::drag(const Pointer& pointer) {
    Gesture* const now = gesture();
    if (m_shapes.drag(pointer) || !now || (!now->end && pointer.isNear(now->start.position)))
        return;
    now->end = pointer.position;
    m_hot.reset();
    if (now->part)
        m_points.preview(dragged(*now->part, now->start, pointer).edit);
}

void PointTool::release(const Pointer& pointer) {
    if (m_shapes.release(pointer) || !gesture())
        return;
    const Gesture last = *gesture();
    m_gesture.reset();
    const bool isDrag = last.end || !pointer.isNear(last.start.position);
    if (last.part && isDrag) {
        const Step step = dragged(*last.part, last.start, pointer);
        m_points.apply(step.label, step.edit);
    } else if (isDrag) {
        chooseWithin(Rect::spanning(last.start.position, pointer.position), pointer.constrains());
    } else if (!last.part) {
        clickAway(pointer);
    } else if (last.wasChosen && last.part->kind != Kind::Tangent) {
        choose(*last.part, !pointer.constrains(), pointer.constrains());
    }
}

void PointTool::hover(const Pointer& pointer) {
    m_hot = partAt(m_points.figures(), pointer);
    m_shapes.hover(pointer);
}

void PointTool::doubleClick(const Pointer& pointer) {
    const auto part = partAt(m_points.figures(), pointer);
    if (!part || part->kind == Kind::Tangent || pointer.constrains()) {
        press(pointer);
    } else if (part->kind == Kind::Joint) {
        choose(*part, true, false);
        const Strand& strand = part->strandIn(m_points.figures());
        pointCommand(strand.isSmooth(part->joint) || strand.isEnd(part->joint) ? "points-corner" : "points-smooth")
            .run(editor());
    } else {
        // A midpoint or a crossing that catches the pointer is where the point is meant to be.
        const Point wanted = aim().point(pointer);
        m_points.chooseAll(false);
        m_points.apply(tr("Add point"), [&](Figures& figures) {
            Strand& strand = part->strandIn(figures);
            const Point local = figures[part->figure].fromDocument(wanted);
            const double t = nearestOn(strand.joints[part->joint].out, local, part->t);
            addPoint(strand, part->joint, t > 1e-6 && t < 1 - 1e-6 ? t : part->t);
        });
    }
}

PointTool::Step PointTool::dragged(const FigurePart& part, const Pointer& start, const Pointer& pointer) {
    const Figure& figure = m_points.figures()[part.figure];
    const Joint& joint = figure.strands[part.strand].joints[part.joint];
    const Point position = figure.toDocument(joint.position());
    const bool isAltered = pointer.worksFromCenter();
    if (part.kind == Kind::Tangent || (part.kind == Kind::Joint && isAltered)) {
        const Point to = figure.fromDocument(aim().from(position, pointer, editor().selection()));
        return {tr("Move tangent"), [=](Figures& figures) {
                    if (part.kind == Kind::Tangent)
                        dragTangent(part.strandIn(figures), part.joint, part.side, to, !isAltered);
                    else
                        pullTangents(part.strandIn(figures), part.joint, to);
                }};
    }
    if (part.kind == Kind::Joint) {
        const Point to = aimedJoint(position, pointer);
        return {tr("Move points"), movingChosen([=](Point point) { return to + (point - position); })};
    }
    const Point to = aim().from(part.position, pointer, editor().selection(), {45});
    if (isAltered || joint.out.kind != Segment::Kind::Line) {
        const Vec2 offset = figure.fromDocument(to - part.position);
        return {tr("Bend segment"),
                [=](Figures& figures) { bend(part.strandIn(figures), part.joint, part.t, offset); }};
    }
    // A line slides: it does not creep along itself for a hand that strays a little.
    Vec2 offset = to - part.position;
    const Vec2 along = normalized(figure.toDocument(joint.out.end()) - position);
    if (std::abs(dot(pointer.position - start.position, along)) < pointer.reach())
        offset = offset - along * dot(offset, along);
    return {tr("Move segment"), movingChosen([=](Point point) { return point + offset; })};
}

/// The edited paths catch only with the points that stay where they are.
Point PointTool::aimedJoint(Point from, const Pointer& pointer) {
    const Point aimed = aim().from(from, pointer, editor().selection());
    if (!aim().snapping().takes(SnapKind::Endpoint) ||
        pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        return aimed;
    return unchosenJointAt(m_points.figures(), pointer).value_or(aimed);
}

void PointTool::choose(const FigurePart& part, bool chosen, bool keepsOthers) {
    m_points.choose([&](Figures& figures) {
        forEachJoint(figures,
                     [&](Figure&, Strand& strand, std::size_t i) { strand.joints[i].isChosen &= keepsOthers; });
        Strand& strand = part.strandIn(figures);
        strand.joints[part.joint].isChosen = chosen;
        if (part.kind == Kind::Segment)
            strand.joints[strand.next(part.joint)].isChosen = chosen;
    });
}

void PointTool::chooseWithin(const Rect& band, bool keepsOthers) {
    if (m_points.figures().empty()) {
        editor().select(scene::objectsWithin(*editor().scene(), band));
        return;
    }
    m_points.choose([&](Figures& figures) {
        forEachJoint(figures, [&](Figure& figure, Strand& strand, std::size_t i) {
            Joint& joint = strand.joints[i];
            joint.isChosen = (keepsOthers && joint.isChosen) || band.contains(figure.toDocument(joint.position()));
        });
    });
}

void PointTool::clickAway(const Pointer& pointer) {
    const NodeId object = scene::innermostAt(*editor().scene(), pointer.position, pointer.reach());
    const bool hadChosen = m_points.hasChosen();
    if (!pointer.constrains())
        m_points.chooseAll(false);
    if (object != 0)
        editor().select(pointer.constrains() ? editor().selection().toggled(object) : Selection{object});
    else if (!hadChosen && !pointer.constrains())
        editor().select({});
}

bool PointTool::claimsKey(const QKeyEvent& key) const {
    return key.keyCombination() == (Qt::CTRL | Qt::Key_A) && !m_points.figures().empty();
}

bool PointTool::keyPress(const QKeyEvent& key) {
    const bool isDragging = m_gesture || m_shapes.isDragging();
    if (key.key() == Qt::Key_Escape && isDragging) {
        editor().finish();
    } else if (claimsKey(key) || (key.key() == Qt::Key_Escape && m_points.hasChosen())) {
        editor().finish();
        m_points.chooseAll(claimsKey(key));
    } else {
        return false;
    }
    return true;
}

void PointTool::finish() {
    m_gesture.reset();
    m_hot.reset();
    m_shapes.finish();
}

bool PointTool::removePart() {
    if (!m_points.hasChosen())
        return false;
    pointCommand("points-delete").run(editor());
    return true;
}

bool PointTool::opens(const Content& content) const {
    return std::holds_alternative<Shared<Path>>(content) || std::holds_alternative<Polygon>(content);
}

Qt::CursorShape PointTool::cursor() const {
    return m_hot || m_shapes.isHot() ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

QString PointTool::hint() const {
    const auto part = m_gesture ? m_gesture->part : m_hot;
    if (part && part->kind == Kind::Joint)
        return tr("Drag to move · Alt-drag pulls out tangents · Double-click for corner or smooth · Shift adds");
    if (part && part->kind == Kind::Tangent)
        return tr("Drag to shape the curve · Alt moves this tangent alone · Shift keeps to steps of 15°");
    if (part)
        return tr("Drag to move a line or bend a curve · Alt bends a line · Double-click adds a point");
    if (QString ofShapes = m_shapes.hint(); !ofShapes.isEmpty())
        return ofShapes;
    if (editor().selection().isEmpty())
        return tr("Click an object to edit its points · Shift adds another");
    if (m_points.figures().empty())
        return tr("To edit this object point by point, choose Path > Convert to Path");
    if (isCrowded(m_points.figures(), editor().sight()))
        return tr("Zoom in to see the points, or drag a box round some");
    if (m_points.hasChosen())
        return tr("Drag or nudge the points · Delete removes them · Shift+click adds or takes away");
    return tr("Click a point, or drag a box round several · Double-click the path to add a point");
}

Furniture PointTool::furniture() const {
    const Figures& figures = m_points.shown();
    const Sight& sight = editor().sight();
    Furniture furniture = figures.empty() || isCrowded(figures, sight) ? Tool::furniture() : Furniture{};
    addFlatOutlines(editor(), furniture);
    m_shapes.addTo(furniture);
    addParts(furniture, figures, sight);
    if (m_hot && m_hot->kind != Kind::Segment) {
        const auto isThere = [&](const auto& piece) {
            const auto* handle = std::get_if<Handle>(&piece);
            return handle && handle->position == m_hot->position;
        };
        auto frontToBack = furniture | std::views::reverse;
        if (const auto found = std::ranges::find_if(frontToBack, isThere); found != frontToBack.end())
            std::get<Handle>(*found).hot = true;
        else
            furniture.emplace_back(Handle{m_hot->position, true});
    }
    if (m_gesture && m_gesture->end && !m_gesture->part)
        addRubberBand(furniture, m_gesture->start.position, *m_gesture->end);
    return furniture;
}

} // namespace burin
