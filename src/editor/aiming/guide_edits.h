#pragma once

#include "editor/editor.h"

namespace burin {

/// The index of the guide that the pointer is on, if guides show.
std::optional<std::size_t> guideAt(const Editor& editor, const Pointer& pointer);

/// With that guide replaced, or removed where there is no `guide`. An index past the end adds one.
[[nodiscard]] Document withGuide(Document document, std::size_t index, std::optional<Guide> guide);

/// Adds a guide along each straight side of the selected objects.
void addGuidesAlongSelection(Editor& editor);
void removeGuides(Editor& editor);

} // namespace burin
