#pragma once

#include "editor/editor.h"

namespace burin {

/// Has the tool finish, and then undoes or redoes until `steps` steps are done. The editor signals only the last.
void goToStep(Editor& editor, int steps);

} // namespace burin
