#include "editor/arranging/locking.h"

#include "document/edit.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct Locking {
    Q_DECLARE_TR_FUNCTIONS(Locking)
};

void setOnSelection(Editor& editor, const QString& label, bool Node::* flag, bool value) {
    editor.finish();
    editor.apply(label,
                 State{changed(editor.document(), editor.selection(), [&](Node& node) { node.*flag = value; }),
                       {},
                       editor.committed().layer});
}

/// Sets a flag on all that lies within a node, and gathers those that it changes and that can then be selected.
struct Freeing {
    bool Node::* flag;
    bool value;
    std::vector<NodeId> freed;

    NodePtr within(const NodePtr& parent, bool isInReach) {
        std::vector<NodePtr> children;
        for (NodePtr child : parent->children().nodes()) {
            if ((*child).*flag != value) {
                Node copy = *child;
                copy.*flag = value;
                child = share(std::move(copy));
                if (isInReach && isEditable(*child))
                    freed.push_back(child->id);
            }
            children.push_back(within(child, isInReach && isEditable(*child)));
        }
        if (std::ranges::equal(children, parent->children().nodes()))
            return parent;
        Node copy = *parent;
        std::get<Group>(copy.content).children = Children(children);
        return share(std::move(copy));
    }
};

void freeAll(Editor& editor, const QString& label, Freeing freeing, const QString& whereNone) {
    editor.finish();
    std::vector<NodePtr> layers;
    for (const NodePtr& layer : editor.document().layers.nodes())
        layers.push_back(freeing.within(layer, isEditable(*layer)));
    if (std::ranges::equal(layers, editor.document().layers.nodes())) {
        emit editor.message(whereNone);
        return;
    }
    State state{editor.document(), Selection(std::move(freeing.freed)), editor.committed().layer};
    state.document.layers = Children(layers);
    editor.apply(label, std::move(state));
}

} // namespace

void lockSelection(Editor& editor) { setOnSelection(editor, Locking::tr("Lock"), &Node::locked, true); }

void hideSelection(Editor& editor) { setOnSelection(editor, Locking::tr("Hide"), &Node::visible, false); }

void unlockAll(Editor& editor) {
    freeAll(editor, Locking::tr("Unlock all"), {&Node::locked, false}, Locking::tr("No object is locked."));
}

void showAll(Editor& editor) {
    freeAll(editor, Locking::tr("Show all"), {&Node::visible, true}, Locking::tr("No object is hidden."));
}

} // namespace burin
