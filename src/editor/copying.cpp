#include "editor/copying.h"

#include "document/edit.h"
#include "document/reshape.h"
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

State withCopies(State state, std::span<const Transform> maps) {
    std::vector<Placed> objects = locate(state.document, state.selection);
    std::erase_if(objects, [](const Placed& object) { return object.parent == 0; });
    std::map<NodeId, std::vector<NodePtr>> copies;
    std::vector<NodeId> ids;
    for (const Transform& map : maps) {
        for (const Placed& object : objects) {
            const NodePtr copy = share(reshaped(withNewIds(*object.node), object.parentToDocument, map));
            ids.push_back(copies[object.parent].emplace_back(copy)->id);
        }
    }
    // A pass does not reach the groups within one that it changes.
    while (!copies.empty()) {
        const auto parents = std::views::keys(copies);
        state.document = changed(std::move(state.document), Selection(std::vector(parents.begin(), parents.end())),
                                 [&](Node& parent) {
                                     Children& children = std::get<Group>(parent.content).children;
                                     children = children.inserted(kOnTop, copies.extract(parent.id).mapped());
                                 });
    }
    return {std::move(state.document), Selection(std::move(ids)), state.layer};
}

void duplicateSelection(Editor& editor) {
    editor.finish();
    editor.apply(QCoreApplication::translate("Commands", "Duplicate"),
                 withCopies(editor.committed(), std::array{Transform::translation(kDuplicateOffset)}));
}

} // namespace burin
