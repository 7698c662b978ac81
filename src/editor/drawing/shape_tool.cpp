#include "editor/drawing/shape_tool.h"

#include "editor/editor.h"

namespace burin {

ShapeTool::ShapeTool(Editor& editor, Content model) : DrawingTool(editor), m_model(std::move(model)) {
    QObject::connect(&editor, &Editor::settled, &editor, [this] { followSelection(); });
}

void ShapeTool::setModel(Content model) {
    m_model = std::move(model);
    emit editor().settled();
}

bool ShapeTool::isInHand() const { return &editor().tool() == this; }

void ShapeTool::followSelection() {
    if (!isInHand() || editor().selection().size() != 1)
        return;
    const NodePtr node = find(editor().document(), *editor().selection().begin());
    if (node && node->content.index() == m_model.index())
        m_model = modelFrom(node->content);
}

} // namespace burin
