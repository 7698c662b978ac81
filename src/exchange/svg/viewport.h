#pragma once

#include "exchange/svg/context.h"

namespace burin::svg {

/// Nothing where the element has no valid viewBox.
std::optional<Rect> viewBoxOf(const Instance& instance);

/// Maps `content` into `viewport` as the element's preserveAspectRatio asks.
Transform fitting(const Instance& instance, const Rect& content, const Rect& viewport);

/// Makes `area` the viewport of the element's children, and returns the map from their coordinates.
Transform enterViewport(Instance& instance, const Rect& area);

} // namespace burin::svg
