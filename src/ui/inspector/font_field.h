#pragma once

#include "ui/inspector/attribute_field.h"

namespace burin {

/// A searchable list of the families, each with a specimen.
AttributeField* newFontField(Editor& editor, const Attribute& attribute);

/// Lists of the usual values, by name.
AttributeField* newWeightField(Editor& editor, const Attribute& attribute);
AttributeField* newLanguageField(Editor& editor, const Attribute& attribute);

} // namespace burin
