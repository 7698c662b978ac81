#include "editor/copying.h"

#include "document/edit.h"
#include "document/palette_links.h"
#include "document/reshape.h"
#include "editor/commands.h"
#include "editor/solids/solid_edits.h"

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

void copySection(const Style& model, Attribute::Section section, bool withArrowheads, Style& style) {
    for (const Attribute& attribute : attributes()) {
        if (attribute.section == section && (withArrowheads || attribute.kind != Attribute::Kind::Arrowhead))
            attribute.set(style, attribute.get(model));
    }
}

bool hasArrowheads(const Style& style) {
    return style.stroke.startArrow.shape != ArrowShape::None || style.stroke.endArrow.shape != ArrowShape::None;
}

/// Copies the attributes of the section that `first` opens. A dimension needs its arrowheads, so it takes others
/// but is never left without.
Document withSectionOf(const Style& model, const Attribute& first, Document document, const Selection& selection) {
    const auto copying = [&](bool withArrowheads) {
        return [&, withArrowheads](Style& style) { copySection(model, first.section, withArrowheads, style); };
    };
    document = restyled(document, selection, first, copying(hasArrowheads(model)));
    if (first.section != Attribute::Section::Stroke || hasArrowheads(model))
        return document;
    const Selection others = nodesWithin(
        document, selection, [](const Node& node) { return !node.as<Group>() && !node.as<Dimension>(); });
    return restyled(document, others, first, copying(true));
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
    empty.palette = state.document.palette;
    return inserted(empty, empty.layers[0]->id, objects);
}

State withPasted(const State& state, const Document& source) {
    const Transform toLayer = inverseOf(find(state.document, state.layer)->transform);
    std::vector<NodePtr> objects;
    std::vector<NodeId> ids;
    const Document adopted = withPalette(source, state.document.palette);
    for (const NodePtr& layer : adopted.layers.nodes()) {
        for (const NodePtr& object : layer->children().nodes()) {
            objects.push_back(placed(*object, toLayer * layer->transform * object->transform));
            ids.push_back(object->id);
        }
    }
    return {inserted(state.document, state.layer, objects), Selection(std::move(ids)), state.layer};
}

void pasteStyle(Editor& editor, const Document& source) {
    const Document adopted = withPalette(source, editor.document().palette);
    const Node* model = backmostLeaf(adopted.layers);
    if (!model)
        return;
    editor.finish();
    Document document = editor.document();
    std::optional<Attribute::Section> done;
    // A section's first attribute reaches whatever any of the others does.
    for (const Attribute& first : attributes()) {
        if (std::exchange(done, first.section) == first.section || !first.appliesTo(model->content))
            continue;
        if (editor.selection().isEmpty())
            commitAttribute(editor, first,
                            [&](Style& style) { copySection(*model->style, first.section, true, style); });
        else
            document = withSectionOf(*model->style, first, std::move(document), editor.selection());
    }
    if (model->solid)
        document = withSurfaceOf(**model->solid, std::move(document), editor.selection());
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
