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

} // namespace burin::scene
