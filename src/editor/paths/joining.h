#pragma once

#include "editor/paths/figure.h"

namespace burin {

/// Joins the chosen ends of open strands. Two are joined wherever they lie, by a line if they are more than `reach`
/// apart; of more than two, those that lie within `reach` of each other are. A strand that spans several figures
/// goes to the backmost.
void joinChosenEnds(Figures& figures, double reach);

} // namespace burin
