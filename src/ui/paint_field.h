#pragma once

#include "ui/attribute_field.h"

namespace burin {

/// A compact one fits the top bar.
AttributeField* newPaintField(Editor& editor, const Attribute& attribute, bool compact);

} // namespace burin
