#pragma once

#include "base/message.h"
#include "editor/paths/point_selection.h"

namespace burin {

/// What can be done to the chosen points: a row of the list that the menu and the inspector's buttons are made
/// from.
struct PointCommand {
    std::string_view key; ///< Also names its icon.
    Phrase label;
    Qt::Key shortcut;                                        ///< With Shift.
    bool (*actsOn)(const Strand& strand, std::size_t joint); ///< Asked only of chosen joints.
    void (*edit)(Figures& figures, double pixel);

    bool isEnabled(Editor& editor) const;
    void run(Editor& editor) const;
};

std::span<const PointCommand> pointCommands();
const PointCommand& pointCommand(std::string_view key);

/// Returns whether any are chosen.
bool nudgePoints(Editor& editor, Vec2 offset, MergeToken token);

/// Null unless the point tool is in hand.
PointSelection* pointsInHand(Editor& editor);

} // namespace burin
