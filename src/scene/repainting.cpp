#include "scene/repainting.h"

#include "scene/origin.h"

namespace burin::scene {
namespace {

bool hasSameContent(const Node& node, const Item* previous) {
    return previous && !nodeOf(*previous)->solid && nodeOf(*previous)->content == node.content;
}

/// Null unless the style's characters are all of one opaque colour.
const Color* flatColorOf(const Style& style) {
    const auto* color = std::get_if<Color>(&style.fill.paint);
    return color && color->alpha == 255 && isNone(style.stroke.paint) ? color : nullptr;
}

} // namespace

const Shared<Path>* keptPath(const Node& node, const Item* previous) {
    if (!hasSameContent(node, previous))
        return nullptr;
    while (const auto* group = std::get_if<Group>(&previous->content))
        previous = group->children.back().get();
    return &std::get<Shape>(previous->content).path;
}

std::vector<ItemPtr> recoloredText(const Node& node, const Item* previous) {
    const Color* color = flatColorOf(*node.style);
    if (!color || !hasSameContent(node, previous) || !node.as<Text>()->spans.empty())
        return {};
    const Style& before = *nodeOf(*previous)->style;
    const auto* group = std::get_if<Group>(&previous->content);
    if (!group || !group->isPlain() || !flatColorOf(before) || before.font != node.style->font ||
        before.typesetting != node.style->typesetting)
        return {};
    // The rest are its box and its pictures, which have no colour to change.
    std::vector<ItemPtr> items = group->children;
    for (ItemPtr& item : items) {
        if (const auto* run = std::get_if<Glyphs>(&item->content))
            item = share({Glyphs{run->glyphs, *color}});
    }
    return items;
}

} // namespace burin::scene
