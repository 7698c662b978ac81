#include "exchange/svg/grouping.h"

#include "scene/build.h"
#include "scene/query.h"

namespace burin::svg {
namespace {

/// Makes `node` a group whose `slot` is free, and would apply last and in the coordinates that it lies in.
Group& roomFor(Node& node, auto Group::* slot) {
    const auto* group = node.as<Group>();
    if (!group || group->*slot || node.transform != Transform{} || node.style->blend != BlendMode::Normal)
        node = wrapped(std::move(node));
    return std::get<Group>(node.content);
}

} // namespace

Node groupOf(std::vector<Node> nodes) {
    std::vector<NodePtr> shared(nodes.size());
    std::ranges::transform(nodes, shared.begin(), [](Node& node) { return share(std::move(node)); });
    return {Group{Children(shared)}};
}

Node wrapped(Node node) {
    QString name = std::exchange(node.name, {});
    return {.content = Group{Children(std::array{share(std::move(node))})}, .name = std::move(name)};
}

Node unblended(Node node) {
    return node.style->blend == BlendMode::Normal ? std::move(node) : wrapped(std::move(node));
}

Node withClip(Node node, Clip clip) {
    roomFor(node, &Group::clip).clip = std::move(clip);
    return node;
}

Node withMask(Node node, Motif mask, MaskMode mode) {
    Group& group = roomFor(node, &Group::mask);
    group.mask = std::move(mask);
    group.maskMode = mode;
    return node;
}

Node keptWithin(Node node, const Rect& area) {
    const scene::ItemPtr item = scene::build(share(node));
    const Rect lenient = area.inflated(1e-6 * length(area.size()));
    const auto fits = [&](const Rect& box) { return box.isNull() || lenient.contains(box); };
    if (fits(item->bounds) || fits(scene::inkBounds(*item)))
        return node;
    return withClip(std::move(node), {Path::rectangle(area)});
}

} // namespace burin::svg
