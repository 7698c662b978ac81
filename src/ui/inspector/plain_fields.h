#pragma once

#include "editor/quantity.h"
#include "ui/inspector/attribute_field.h"

namespace burin {

/// A number within the attribute's range, after `prefix`.
AttributeField* newQuantityField(Editor& editor, const Attribute& attribute, Measure measure,
                                 const QString& prefix);

/// A button for each choice.
AttributeField* newChoiceField(Editor& editor, const Attribute& attribute);

/// A box to tick, before `text`.
AttributeField* newToggleField(Editor& editor, const Attribute& attribute, const QString& text);

} // namespace burin
