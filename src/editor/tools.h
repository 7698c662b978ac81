#pragma once

#include "base/message.h"
#include "editor/tool.h"

#include <memory>
#include <span>
#include <string_view>

namespace burin {

/// A row of the list that the tool rail, the menu and the shortcuts are made from.
struct ToolKind {
    std::string_view key; ///< Also names its icon.
    Phrase label;
    Qt::Key shortcut; ///< Neighbours that have the same one share a button, and it takes them in turn.
    int group;        ///< The rail leaves a gap between groups.
    std::unique_ptr<Tool> (*create)(Editor&);
};

/// In the order of the rail. The first is in hand at the start.
std::span<const ToolKind> toolKinds();

} // namespace burin
