#pragma once

#include "document/document.h"

namespace burin {

class Editor;

/// What the selected objects have in common.
struct MotionReading {
    Motion motion; ///< Of the first.
    bool isXMixed = false;
    bool isYMixed = false;
    bool isCollidingMixed = false;
    bool isUsed = false; ///< Any has a velocity, collides or spins.
};

MotionReading readMotion(const Editor& editor);

/// The group that carries `id` along, or else `id` itself.
NodeId carrierOf(const Document& document, NodeId id);

/// With `change` applied to the motion of each of `ids`. Velocities are kept to what can be saved.
[[nodiscard]] Document withMotion(Document document, const Selection& ids,
                                  const std::function<void(Motion&)>& change);

/// For the selected objects.
void setColliding(Editor& editor, bool collides);

/// Takes velocities, collisions and spins from the selected objects and all that is within them.
void removeMotion(Editor& editor);

} // namespace burin
