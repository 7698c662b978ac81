#pragma once

// Which nodes take part in a document's motion. Hidden ones never do.

#include "document/document.h"

namespace burin::scene {

struct Cast {
    /// Those with a velocity. Each carries all that is within it, and so does a group that is a solid: the
    /// velocities of their members do not count.
    std::vector<Placed> travellers;
    std::vector<Placed> walls;    ///< Those that collide, and are neither travellers nor carried.
    std::vector<Placed> spinners; ///< At any depth.
};

/// Each list runs back to front.
Cast castOf(const Document& document);

/// The same, for what is within `group`.
Cast castWithin(const Placed& group);

bool spins(const Node& node);

/// Does nothing to a node that does not spin.
void changeSpinner(Node& node, const std::function<void(burin::Solid&)>& change);

/// Whether its members go where it goes.
inline bool carries(const Node& node) { return node.motion.velocity != Vec2{} || node.solid; }

/// With `change` applied to a copy of each of `ids`, even one that lies within another.
[[nodiscard]] Document withCastChanged(Document document, const Selection& ids,
                                       const std::function<void(Node&)>& change);

} // namespace burin::scene
