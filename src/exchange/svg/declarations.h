#pragma once

#include "exchange/svg/tree.h"

namespace burin::svg {

struct Declaration : Setting {
    bool important = false;
};

/// Takes the text up to either stop outside brackets, strings and comments, and returns it without the comments
/// and white space round it.
std::string_view takeUntil(std::string_view& css, char stop, char otherStop);

/// Takes `separator`, and then the text up to either stop.
std::optional<std::string_view> takeAfter(char separator, std::string_view& css, char stop, char otherStop);

/// Appends the declarations of a `style` attribute or of a CSS rule's block. They point into `css`.
void appendDeclarations(std::vector<Declaration>& declarations, std::string_view css);

} // namespace burin::svg
