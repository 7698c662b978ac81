#pragma once

namespace burin {

class Editor;

/// Gives objects the nearest velocities and spins that bring each back to its start, on its first course, at the
/// duration. Nothing that moved comes to a stop. Tells the user of any that cannot be brought back.
void makeLoopSeamless(Editor& editor);

} // namespace burin
