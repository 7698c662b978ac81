#pragma once

// What the parts of a scene stand for in the document.

#include "document/node.h"
#include "scene/item.h"

namespace burin::scene {

/// The node that `item` is the whole of, or null.
inline const Node* nodeOf(const Item& item) {
    return item.node ? static_cast<const Node*>(item.source.get()) : nullptr;
}

/// Whether its item holds one for each of its members. A group that is a solid is drawn as one shape.
inline bool showsMembers(const Node& node) { return node.as<burin::Group>() && !node.solid; }

/// Whether it is the shadow of the items in front of it.
inline bool isShadow(const Group& group) { return group.blur && (*group.blur)->tint; }

/// What the group's first child does, where that is the shadow of the rest. Otherwise null.
inline const Blur* shadowOf(const Group& group) {
    const auto* first = group.children.empty() ? nullptr : std::get_if<Group>(&group.children.front()->content);
    return first && first->blur && isShadow(*first) ? first->blur->get() : nullptr;
}

} // namespace burin::scene
