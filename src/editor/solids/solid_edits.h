#pragma once

// Making solids of the selection, and flat objects of solids.

#include "document/solid.h"
#include "editor/editor.h"

namespace burin {

/// The defaults where it has none.
const Solid& solidOf(const Node& node);

/// A box, a sphere or the like that fills `box`, at a three-quarter turn.
Node newPrimitive(SolidForm form, const Rect& box, const Shared<Style>& style);

/// Whether it is, or could become, an extrusion or a revolution.
bool canBeSolid(const Node& node);

/// As an extrusion or a revolution. One that was flat gets a three-quarter turn, a depth that suits its size, and
/// a fill that shows shading: the colour of its stroke where it had none, and a blue in the place of black.
[[nodiscard]] Node madeSolid(Node node, SolidForm form);

// Each is one undo step, or tells the user why not.
void makeSolids(Editor& editor, SolidForm form);
/// In the middle of what the canvas shows.
void insertSolid(Editor& editor, SolidForm form);
void makeFlat(Editor& editor);
/// Makes one group that is a solid, in which they pass through each other. Flat objects are extruded first.
void combineSolids(Editor& editor);

bool hasSelectedSolid(const Editor& editor);

/// Gives the selected solids the look, shading, finish and lights of `model`.
[[nodiscard]] Document withSurfaceOf(const Solid& model, Document document, const Selection& selection);

/// What the history calls inserting one.
QString insertingLabel(SolidForm form);

/// With `change` made to each of `ids` that is a solid, even where one lies within another.
[[nodiscard]] Document withSolidsChanged(Document document, const Selection& ids,
                                         const std::function<void(Solid&)>& change);

/// Makes `change` to the solid of `node`, if it has one.
void changeSolid(Node& node, const std::function<void(Solid&)>& change);

} // namespace burin
