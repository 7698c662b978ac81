#pragma once

#include "document/children.h"
#include "document/motion.h"
#include "document/shapes.h"
#include "document/style.h"
#include "document/text.h"
#include "geometry/clip_path.h"

#include <variant>

namespace burin {

struct Solid;
bool operator==(const Solid&, const Solid&);

/// A layer is a group at the top of the document.
struct Group {
    Children children;
    std::optional<Clip>
        clip; ///< Like the mask, it is in the children's coordinates, and applies after any effects.
    std::optional<Motif> mask;
    MaskMode maskMode = MaskMode::Luminance;

    friend bool operator==(const Group&, const Group&) = default;
};

using Content =
    std::variant<Group, Line, Arc, Polygon, Rectangle, Ellipse, Star, Mark, Dimension, Shared<Path>, Text>;

/// A layer, a group or an object. Once shared it never changes: an edit makes a copy with the same id.
struct Node {
    Content content;
    Shared<Style> style;
    Transform transform; ///< From this node's coordinates to its parent's.
    QString name;
    bool visible = true;
    bool locked = false;
    NodeId id = newNodeId();
    std::optional<Shared<Solid>> solid;
    Motion motion;

    template <class T>
    const T* as() const {
        return std::get_if<T>(&content);
    }

    /// Empty unless this is a group.
    const Children& children() const {
        static const Children none;
        const auto* group = as<Group>();
        return group ? group->children : none;
    }

    friend bool operator==(const Node&, const Node&) = default;
};

inline NodePtr share(Node node) { return std::make_shared<const Node>(std::move(node)); }

/// `group` itself where those are its children already, and otherwise a copy that has them.
inline NodePtr withChildren(const NodePtr& group, Children children) {
    if (children == group->children())
        return group;
    Node copy = *group;
    std::get<Group>(copy.content).children = std::move(children);
    return share(std::move(copy));
}

} // namespace burin
