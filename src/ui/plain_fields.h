#pragma once

#include "editor/quantity.h"
#include "ui/attribute_field.h"

namespace burin {

/// A number within the attribute's range.
AttributeField* newQuantityField(Editor& editor, const Attribute& attribute, Measure measure,
                                 const QString& prefix = {});

/// A button for each choice.
AttributeField* newChoiceField(Editor& editor, const Attribute& attribute);

/// A box to tick.
AttributeField* newToggleField(Editor& editor, const Attribute& attribute);

} // namespace burin
