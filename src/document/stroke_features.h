#pragma once

#include "document/node.h"

namespace burin {

// Which parts of its stroke's style a node shows. A polygon with no points stands for any shape yet to be drawn.

/// Whether it is painted all over with the stroke's paint.
inline bool isFilledIn(const Mark& mark) { return mark.shape == MarkShape::Dot || mark.shape == MarkShape::Square; }

bool isStroked(const Node& node);
/// The edges of a solid take only the paint and the width of its stroke.
bool hasFlatStroke(const Node& node);
bool showsAlignment(const Node& node);
bool showsArrows(const Node& node);
bool showsCaps(const Node& node);
bool showsJoins(const Node& node);
bool showsMiters(const Node& node);
bool showsPen(const Node& node);

} // namespace burin
