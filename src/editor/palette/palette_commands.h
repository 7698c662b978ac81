#pragma once

// What the user does to the palette. Each is at most one undo step, and takes the index of an entry that exists.

#include "editor/editor.h"

namespace burin {

/// Adds the colour of the fill that the inspector shows, or else of the stroke. Where that is direct, the selection
/// follows the new entry. Returns whether there was room.
bool addEntry(Editor& editor);
void setEntryColor(Editor& editor, std::size_t index, Color color, MergeToken token = 0);
void renameEntry(Editor& editor, std::size_t index, const QString& name);
/// What followed it keeps its colour, directly.
void removeEntry(Editor& editor, std::size_t index);
void moveEntry(Editor& editor, std::size_t from, std::size_t to);
void removeUnusedEntries(Editor& editor);

/// Has every direct colour that can show follow an entry, and adds those that are missing.
void collectColors(Editor& editor);
/// Selects the editable objects in which anything follows the entry.
void selectUsers(Editor& editor, std::size_t index);

/// The drawing keeps its look: see withPalette().
void replacePalette(Editor& editor, Palette palette);
/// Gives the entries the colours of `palette`, place for place, and adds any that it has beyond them.
void swapColors(Editor& editor, const Palette& palette);

} // namespace burin
