#pragma once

#include "ui/inspector/attribute_field.h"

namespace burin {

AttributeField* newBlurField(Editor& editor, const Attribute& attribute);
AttributeField* newBlendField(Editor& editor, const Attribute& attribute);
AttributeField* newShadowField(Editor& editor, const Attribute& attribute);

} // namespace burin
