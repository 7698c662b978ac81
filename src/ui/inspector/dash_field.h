#pragma once

#include "ui/inspector/attribute_field.h"

namespace burin {

/// The presets as pictures. Unless it is compact, also typed lengths, a bit mask, the offset and the fit.
AttributeField* newDashField(Editor& editor, const Attribute& attribute, bool compact);

} // namespace burin
