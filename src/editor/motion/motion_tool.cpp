#include "editor/motion/motion_tool.h"

#include "document/lineage.h"
#include "editor/aiming/aim.h"
#include "editor/motion/motion_commands.h"
#include "scene/motion/cast.h"
#include "scene/query.h"

namespace burin {
namespace {

constexpr std::size_t kMostArrows = 500;

void addArrow(Furniture& furniture, Point from, Point tip, double pixel) {
    const Vec2 back = normalized(from - tip) * pixel;
    const Point point = tip + back * 4;
    const Point left = point + back * 11 + perpendicular(back) * 5;
    const Point right = point + back * 11 - perpendicular(back) * 5;
    for (const Point end : {from, left, right})
        furniture.emplace_back(Tether{end, point});
    furniture.emplace_back(Outline{{from, point, left, point, right}, false});
    furniture.emplace_back(Handle{from, false, Handle::Form::Dot});
}

} // namespace

std::vector<MotionTool::Arrow> MotionTool::arrows() const {
    const State& state = editor().shown();
    if (const scene::ItemPtr& scene = editor().scene(); m_arrowsOf.lock() != scene) {
        m_arrowsOf = scene;
        m_arrows.clear();
        const std::vector<Placed> travellers = scene::castOf(state.document).travellers;
        // Both lists run back to front.
        auto traveller = travellers.begin();
        for (const auto& [id, bounds] : scene::extentsOf(*scene, idsOf(travellers))) {
            while (traveller->node->id != id)
                ++traveller;
            m_arrows.push_back({id, bounds.center(), bounds.center() + traveller->node->motion.velocity});
        }
    }
    std::vector<Arrow> shown;
    const Rect& sight = editor().sight().area;
    for (const bool isSelected : {true, false}) {
        for (auto arrow = m_arrows.rbegin(); arrow != m_arrows.rend() && shown.size() < kMostArrows; ++arrow) {
            if ((sight.isNull() || sight.intersects(Rect::spanning(arrow->from, arrow->tip))) &&
                state.selection.contains(arrow->node) == isSelected)
                shown.push_back(*arrow);
        }
    }
    return shown;
}

std::optional<MotionTool::Arrow> MotionTool::arrowAt(const Pointer& pointer) const {
    for (const Arrow& arrow : arrows()) {
        if (distance(arrow.tip, pointer.position) <= 2 * pointer.reach() &&
            std::ranges::all_of(lineageOf(editor().document(), arrow.node),
                                [](const NodePtr& node) { return isEditable(*node); }))
            return arrow;
    }
    return std::nullopt;
}

void MotionTool::press(const Pointer& pointer) {
    m_drag.reset();
    if (const auto arrow = arrowAt(pointer)) {
        editor().select({arrow->node});
        m_drag = Drag{editor().selection(), arrow->from, pointer.position};
    } else if (const NodeId object = m_picker.press(pointer); object == 0) {
        editor().select({});
    } else {
        if (const NodeId carrier = carrierOf(editor().document(), object); !editor().selection().contains(carrier))
            editor().select({carrier});
        m_drag = Drag{editor().selection(), pointer.rounded(), pointer.position};
    }
}

void MotionTool::drag(const Pointer& pointer) {
    if (!m_drag || (!m_drag->tip && pointer.isNear(m_drag->start)))
        return;
    const Point aimed = aim().from(m_drag->anchor, pointer, m_drag->objects);
    m_drag->tip = pointer.isNear(m_drag->anchor) ? m_drag->anchor : aimed;
    const Vec2 velocity = *m_drag->tip - m_drag->anchor;
    editor().preview(
        withMotion(editor().document(), m_drag->objects, [=](Motion& motion) { motion.velocity = velocity; }));
}

void MotionTool::release(const Pointer& pointer) {
    drag(pointer);
    if (const auto ended = std::exchange(m_drag, std::nullopt); ended && ended->tip)
        editor().commit(tr("Set velocity"));
}

void MotionTool::hover(const Pointer& pointer) {
    const auto arrow = arrowAt(pointer);
    m_hotArrow = arrow ? arrow->node : 0;
    m_picker.hover(pointer);
}

void MotionTool::finish() {
    m_drag.reset();
    m_hotArrow = 0;
    m_picker.finish();
}

Qt::CursorShape MotionTool::cursor() const { return m_hotArrow != 0 ? Qt::SizeAllCursor : Qt::CrossCursor; }

QString MotionTool::hint() const {
    if (m_drag && m_drag->tip)
        return tr(
            "The arrow is one second's travel · Shift keeps to 15° · Go back to its start to stop the object");
    return tr("Drag from an object to set it moving, or drag an arrow's tip · F5 plays");
}

Furniture MotionTool::furniture() const {
    Furniture furniture = Tool::furniture();
    m_picker.addTo(furniture, !m_drag && m_hotArrow == 0);
    const double pixel = editor().sight().pixel;
    const bool isDragging = m_drag && m_drag->tip;
    for (const std::vector<Arrow> shown = arrows(); const Arrow& arrow : shown | std::views::reverse) {
        if (isDragging && m_drag->objects == Selection{arrow.node})
            continue;
        addArrow(furniture, arrow.from, arrow.tip, pixel);
        furniture.emplace_back(Handle{arrow.tip, arrow.node == m_hotArrow, Handle::Form::Round,
                                      editor().selection().contains(arrow.node)});
    }
    if (isDragging && m_drag->tip != m_drag->anchor)
        addArrow(furniture, m_drag->anchor, m_drag->tip.value_or(m_drag->anchor), pixel);
    return furniture;
}

} // namespace burin
