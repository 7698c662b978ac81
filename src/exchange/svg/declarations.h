#pragma once

#include "exchange/svg/tree.h"

namespace burin::svg {

struct Declaration : Setting {
    bool important = false;
};

/// Appends the declarations of a `style` attribute or of a CSS rule's block. They point into `css`.
void appendDeclarations(std::vector<Declaration>& declarations, std::string_view css);

} // namespace burin::svg
