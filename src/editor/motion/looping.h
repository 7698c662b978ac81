#pragma once

#include "document/document.h"

namespace burin {

class Editor;

struct Looped {
    Document document;
    int strays = 0; ///< Objects that collide or start off the page, and so were left as they were.
};

/// With the nearest velocities and spins that bring each object back to its start, on its first course, at the
/// duration. Nothing that moved comes to a stop.
Looped looped(const Document& document);

/// Does that as one step, and tells the user of any strays.
void makeLoopSeamless(Editor& editor);

} // namespace burin
