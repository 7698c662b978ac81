#include "editor/layers/merging.h"

#include "document/edit.h"
#include "editor/layers.h"

namespace burin {
namespace {

bool isPlain(const Node& layer) {
    const Style& style = *layer.style;
    const auto& group = std::get<Group>(layer.content);
    return style.opacity >= 1 && style.blend == BlendMode::Normal && !style.isolates &&
           style.blur.deviation == Vec2{} && style.shadow.color.alpha == 0 && !group.clip && !group.mask &&
           !layer.solid && layer.motion == Motion{};
}

void addContents(const Node& layer, const Node& merged, std::vector<NodePtr>& contents) {
    if (layer.children().isEmpty())
        return;
    if (!isPlain(layer) || layer.visible != merged.visible) {
        Node group = layer;
        group.id = layer.id == merged.id ? newNodeId() : layer.id;
        group.visible = layer.visible == merged.visible;
        contents.push_back(share(std::move(group)));
    } else if (layer.transform == Transform{}) {
        contents.append_range(layer.children().nodes());
    } else {
        for (const NodePtr& child : layer.children().nodes()) {
            Node object = *child;
            object.transform = layer.transform * object.transform;
            contents.push_back(share(std::move(object)));
        }
    }
}

} // namespace

std::vector<NodePtr> layersToMerge(const Document& document, const Selection& layers) {
    std::vector<NodePtr> run;
    NodePtr behind;
    for (const NodePtr& layer : document.layers.nodes()) {
        if (layers.contains(layer->id))
            run.push_back(layer);
        else if (run.empty())
            behind = layer;
        else
            break;
    }
    if (run.size() != layers.size())
        return {};
    if (run.size() == 1)
        return behind ? std::vector{behind, run.front()} : std::vector<NodePtr>();
    return run;
}

State withLayersMerged(State state, const Selection& layers) {
    const std::vector<NodePtr> run = layersToMerge(state.document, layers);
    if (run.empty())
        return state;
    Node merged{
        .name = run.front()->name, .visible = std::ranges::any_of(run, &Node::visible), .id = run.front()->id};
    std::vector<NodePtr> contents;
    for (const NodePtr& layer : run)
        addContents(*layer, merged, contents);
    merged.content = Group{Children(contents)};

    const std::size_t index = layerIndex(state.document, merged.id);
    state.layer = merged.id;
    state.document = inserted(removed(std::move(state.document), layers.united({state.layer})), 0,
                              std::array{share(std::move(merged))}, index);
    return state;
}

} // namespace burin
