#pragma once

// Reading and setting the shapes' own parameters: the selection's, or with none, those of the tool's next shape.

#include "editor/editor.h"
#include "editor/shaping/shape_fields.h"

namespace burin {

/// Empty unless they all have the same rows.
std::vector<Placed> shownShapes(const Editor& editor);

/// Nothing where the shapes differ.
std::optional<ShapeValue> readShapes(std::span<const Placed> shapes, const ShapeField& field);

// `field` is one of `rows`. These leave alone a shape that has other rows.
void previewShapes(Editor& editor, const std::vector<ShapeRow>& rows, const ShapeField& field,
                   const ShapeValue& value);
void commitShapes(Editor& editor, const std::vector<ShapeRow>& rows, const ShapeField& field,
                  const ShapeValue& value, MergeToken token = 0);

} // namespace burin
