#pragma once

#include "base/shared.h"
#include "document/style.h"

#include <array>
#include <unordered_map>

namespace burin {

/// Lets the nodes that a reader makes share their styles wherever those are equal.
class StylePool {
public:
    Shared<Style> share(Style style);

private:
    std::unordered_multimap<std::size_t, Shared<Style>> m_byHash;
    std::array<Shared<Style>, 509> m_recent; ///< Spares most styles the hash of all their attributes.
};

} // namespace burin
