#pragma once

#include "ui/inspector/attribute_field.h"

namespace burin {

/// The shapes of pens as pictures; the aspect and the tilt; and a button that edits a polygon or a bitmap.
AttributeField* newPenField(Editor& editor, const Attribute& attribute);

} // namespace burin
