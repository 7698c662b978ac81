#pragma once

#include "ui/attribute_field.h"

namespace burin {

/// The presets as pictures.
AttributeField* newDashField(Editor& editor, const Attribute& attribute);

} // namespace burin
