#include "scene/motion/motion_watch.h"

#include "scene/motion/cast.h"
#include "scene/motion/timeline.h"

namespace burin::scene {

bool MotionWatch::moves(const Document& document) {
    Chunks known = std::exchange(m_still, {});
    return !isStill(document.layers, known) && scene::moves(document);
}

bool MotionWatch::isStill(const Children& children, Chunks& known) {
    const auto rests = [&](const NodePtr& node) {
        return node->motion.velocity == Vec2{} && !spins(*node) && isStill(node->children(), known);
    };
    for (const Children::ChunkPtr& chunk : children.chunks()) {
        if (auto kept = known.extract(chunk))
            m_still.insert(std::move(kept));
        else if (std::ranges::all_of(chunk->nodes, rests))
            m_still.insert(chunk);
        else
            return false;
    }
    return true;
}

} // namespace burin::scene
