#include "editor/arranging/releasing.h"

#include "document/edit.h"

#include <QCoreApplication>

namespace burin {
namespace {

void findClipped(const Node& node, std::vector<NodeId>& found) {
    if (const auto* group = node.as<Group>(); group && (group->clip || group->mask)) {
        found.push_back(node.id);
        return;
    }
    for (const NodePtr& child : node.children().nodes())
        findClipped(*child, found);
}

} // namespace

void releaseClips(Editor& editor) {
    editor.finish();
    if (editor.selection().isEmpty() && !editor.requireDrawableLayer())
        return;
    std::vector<NodeId> clipped;
    const Selection within = editor.selection().isEmpty() ? Selection{editor.layer().id} : editor.selection();
    for (const Placed& object : locate(editor.document(), within))
        findClipped(*object.node, clipped);
    if (clipped.empty()) {
        emit editor.message(QCoreApplication::translate("Commands", "Nothing here is clipped or masked."));
        return;
    }
    editor.apply(QCoreApplication::translate("Commands", "Release clip or mask"),
                 changed(editor.document(), Selection(std::move(clipped)),
                         [](Node& node) { node.content = Group{node.children()}; }));
}

} // namespace burin
