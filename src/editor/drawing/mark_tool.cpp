#include "editor/drawing/mark_tool.h"

#include "editor/aiming/aim.h"

namespace burin {

void MarkTool::press(const Pointer& pointer) {
    m_lastPress = pointer.position;
    m_isPressed = begin();
    hover(pointer);
}

void MarkTool::release(const Pointer& pointer) { add(markAt(pointer), tr("Draw point")); }

void MarkTool::doubleClick(const Pointer& pointer) {
    // A second point would lie unseen on the first.
    if (!pointer.isNear(m_lastPress))
        press(pointer);
}

std::optional<Content> MarkTool::markAt(const Pointer& pointer) const {
    auto mark = model<Mark>();
    mark.position = aim().point(pointer);
    return m_isPressed ? std::optional<Content>(mark) : std::nullopt;
}

} // namespace burin
