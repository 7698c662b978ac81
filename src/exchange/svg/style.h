#pragma once

#include "exchange/svg/paints.h"

namespace burin::svg {

/// The element's fill and stroke, within the ranges of the attribute table.
///
/// `boxes` gives those of the fill. The stroke's frame is larger by half its width.
Style paintingOf(const Instance& instance, const std::function<PaintBoxes()>& boxes);

} // namespace burin::svg
