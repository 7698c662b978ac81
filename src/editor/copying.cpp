#include "editor/copying.h"

#include "document/edit.h"
#include "editor/commands.h"

#include <QCoreApplication>

#include <map>

namespace burin {
namespace {

constexpr Vec2 kDuplicateOffset{10, 10};

NodePtr placed(Node node, const Transform& transform) {
    node.transform = transform;
    return share(std::move(node));
}

const Node* backmostLeaf(const Children& nodes) {
    for (const NodePtr& node : nodes.nodes()) {
        if (const Node* leaf = node->as<Group>() ? backmostLeaf(node->children()) : node.get())
            return leaf;
    }
    return nullptr;
}

} // namespace

Node withNewIds(Node node) {
    node.id = newNodeId();
    if (auto* group = std::get_if<Group>(&node.content)) {
        std::vector<NodePtr> copies;
        for (const NodePtr& child : group->children.nodes())
            copies.push_back(share(withNewIds(*child)));
        group->children = Children(copies);
    }
    return node;
}

Document excerpt(const State& state) {
    std::vector<NodePtr> objects;
    for (const Placed& object : locate(state.document, state.selection))
        objects.push_back(placed(*object.node, object.toDocument()));
    Document empty = newDocument();
    empty.units = state.document.units;
    return inserted(empty, empty.layers[0]->id, objects);
}

void pasteObjects(Editor& editor, const Document& source) {
    editor.finish();
    if (!editor.requireDrawableLayer())
        return;
    const Transform toLayer = editor.layer().transform.inverse().value_or(Transform{});
    std::vector<NodePtr> objects;
    std::vector<NodeId> ids;
    for (const NodePtr& layer : source.layers.nodes()) {
        for (const NodePtr& object : layer->children().nodes()) {
            objects.push_back(placed(*object, toLayer * layer->transform * object->transform));
            ids.push_back(object->id);
        }
    }
    const NodeId layer = editor.layer().id;
    editor.apply(QCoreApplication::translate("Commands", "Paste"),
                 State{inserted(editor.document(), layer, objects), Selection(std::move(ids)), layer});
}

void pasteStyle(Editor& editor, const Document& source) {
    const Node* model = backmostLeaf(source.layers);
    if (!model)
        return;
    editor.finish();
    Document document = editor.document();
    std::optional<Attribute::Section> done;
    // A section's first attribute reaches whatever any of the others does.
    for (const Attribute& first : attributes()) {
        if (std::exchange(done, first.section) == first.section || !first.appliesTo(model->content))
            continue;
        const auto copySection = [&](Style& style) {
            for (const Attribute& attribute : attributes()) {
                if (attribute.section == first.section)
                    attribute.set(style, attribute.get(*model->style));
            }
        };
        if (editor.selection().isEmpty())
            commitAttribute(editor, first, copySection);
        else
            document = restyled(document, editor.selection(), first, copySection);
    }
    editor.apply(QCoreApplication::translate("Commands", "Paste style"), std::move(document));
}

void duplicateSelection(Editor& editor) {
    editor.finish();
    std::map<NodeId, std::vector<NodePtr>> copies;
    std::vector<NodeId> ids;
    for (const Placed& object : locate(editor.document(), editor.selection()))
        ids.push_back(copies[object.parent].emplace_back(share(withNewIds(*object.node)))->id);
    State state{editor.document(), Selection(std::move(ids)), editor.layer().id};
    for (const auto& [parent, nodes] : copies)
        state.document = inserted(state.document, parent, nodes);
    state.document = transformed(state.document, state.selection, Transform::translation(kDuplicateOffset));
    editor.apply(QCoreApplication::translate("Commands", "Duplicate"), std::move(state));
}

} // namespace burin
