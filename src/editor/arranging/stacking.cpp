#include "editor/arranging/stacking.h"

#include "document/lineage.h"
#include "scene/query.h"

#include <QCoreApplication>

namespace burin {
namespace {

/// Puts the selected nodes last, and otherwise keeps the order.
void gatherOnTop(std::span<NodePtr> nodes, const Selection& selection) {
    std::vector<NodePtr> selected;
    auto next = nodes.begin();
    for (const NodePtr& node : nodes) {
        if (selection.contains(node->id))
            selected.push_back(node);
        else
            *next++ = node;
    }
    std::ranges::move(selected, next);
}

/// Moves each selected node just past the next that `counts` and is not selected. Returns whether any moved.
bool stepUp(std::vector<NodePtr>& nodes, const Selection& selection, const auto& counts) {
    bool hasMoved = false;
    const auto isSelected = [&](const NodePtr& node) { return selection.contains(node->id); };
    for (auto first = nodes.begin(); (first = std::find_if(first, nodes.end(), isSelected)) != nodes.end();) {
        const auto passed = std::find_if(
            first, nodes.end(), [&](const NodePtr& node) { return !isSelected(node) && counts(node->id); });
        if (passed == nodes.end())
            break;
        gatherOnTop({first, passed + 1}, selection);
        first = passed + 1;
        hasMoved = true;
    }
    return hasMoved;
}

QString labelOf(Restacking how) {
    switch (how) {
    case Restacking::Raise: return QCoreApplication::translate("Commands", "Raise");
    case Restacking::Lower: return QCoreApplication::translate("Commands", "Lower");
    case Restacking::ToFront: return QCoreApplication::translate("Commands", "Bring to front");
    case Restacking::ToBack: break;
    }
    return QCoreApplication::translate("Commands", "Send to back");
}

} // namespace

void restackSelection(Editor& editor, Restacking how) {
    editor.finish();
    const Selection& selection = editor.selection();
    const bool isStep = how == Restacking::Raise || how == Restacking::Lower;
    const bool isDown = how == Restacking::Lower || how == Restacking::ToBack;
    const Selection near = isStep ? scene::nodesNear(*editor.scene(), editor.selectionBounds()) : Selection{};
    const auto restack = [&](std::vector<NodePtr>& nodes) {
        if (isDown)
            std::ranges::reverse(nodes);
        if (!isStep)
            gatherOnTop(nodes, selection);
        else if (!stepUp(nodes, selection, [&](NodeId id) { return near.contains(id); }))
            stepUp(nodes, selection, [](NodeId) { return true; });
        if (isDown)
            std::ranges::reverse(nodes);
    };
    editor.apply(labelOf(how), withSiblingsChanged(editor.document(), selection, restack));
}

} // namespace burin
