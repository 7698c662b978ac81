#pragma once

#include "ui/inspector/attribute_field.h"

namespace burin {

/// The kinds of arrowhead as pictures, and unless it is compact, the size.
AttributeField* newArrowField(Editor& editor, const Attribute& attribute, bool compact);

/// A button that exchanges the heads of each stroke. It applies where `attribute` does.
AttributeField* newArrowSwap(Editor& editor, const Attribute& attribute);

} // namespace burin
