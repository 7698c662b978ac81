#pragma once

// What menus, keys and fields do to the selection and the layers.

#include "editor/editor.h"
#include "editor/styling/restyle.h"

namespace burin {

void selectAll(Editor& editor);
void deleteSelection(Editor& editor);
void nudge(Editor& editor, Vec2 offset, MergeToken token);

void addLayer(Editor& editor);

/// Of the selection; with nothing selected, the current attributes for what the tool draws. While a text is being
/// typed, these three take its selected characters, or else those that are typed next.
Readings shownAttributes(const Editor& editor);

void previewAttribute(Editor& editor, const Attribute& attribute, const StyleChange& change);

/// Restyles the selection. The current attributes change too where nothing is selected or the tool draws, so that
/// the next object matches the last.
void commitAttribute(Editor& editor, const Attribute& attribute, const StyleChange& change, MergeToken token = 0);

/// Paints the fill, or the stroke where `stroke` holds or nothing has a fill.
void paintWith(Editor& editor, const Paint& paint, bool stroke);

} // namespace burin
