#pragma once

#include "ui/attribute_field.h"

namespace burin {

/// The shapes of pens.
AttributeField* newPenField(Editor& editor, const Attribute& attribute);

/// The shapes of arrowheads.
AttributeField* newArrowField(Editor& editor, const Attribute& attribute);

} // namespace burin
