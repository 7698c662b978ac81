#pragma once

#include "ui/inspector/attribute_field.h"

namespace burin {

/// Edits every kind of paint. A compact one fits the top bar. The other takes the inspector's whole width, and has
/// what caption it needs: a stroke's is one row for as long as the paint is solid.
AttributeField* newPaintField(Editor& editor, const Attribute& attribute, bool compact);

} // namespace burin
