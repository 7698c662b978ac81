#pragma once

#include "ui/attribute_field.h"

namespace burin {

/// A searchable list of the families.
AttributeField* newFontField(Editor& editor, const Attribute& attribute);

} // namespace burin
