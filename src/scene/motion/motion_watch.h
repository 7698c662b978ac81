#pragma once

#include "document/document.h"

#include <unordered_set>

namespace burin::scene {

/// Tells whether a document moves, edit after edit, looking only at what has changed while it is still.
class MotionWatch {
public:
    bool moves(const Document& document);

private:
    using Chunks = std::unordered_set<Children::ChunkPtr>;

    bool isStill(const Children& children, Chunks& known);

    Chunks m_still; ///< Nothing in these has a velocity or a spin.
};

} // namespace burin::scene
