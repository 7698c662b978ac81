#include "editor/drawing/drawing_tool.h"

#include "editor/editor.h"

namespace burin {

Furniture DrawingTool::furniture() const {
    return editor().shown().selection == editor().selection() ? Tool::furniture() : Furniture{};
}

bool DrawingTool::begin() {
    if (!editor().requireDrawableLayer())
        return false;
    editor().select({});
    m_id = newNodeId();
    return true;
}

Shared<Style> DrawingTool::styleFor(const Content& content) const { return editor().currentStyle(content); }

void DrawingTool::show(std::optional<Content> content) {
    if (!content) {
        editor().dropPreview();
        return;
    }
    const Shared<Style> style = styleFor(*content);
    editor().preview(
        withObject(editor().committed(), {.content = std::move(*content), .style = style, .id = m_id}));
}

void DrawingTool::add(std::optional<Content> content, const QString& label) {
    // The layer may have been locked or hidden between two clicks.
    if (content && editor().requireDrawableLayer()) {
        show(std::move(content));
        editor().commit(label);
    }
    editor().finish();
}

} // namespace burin
