#pragma once

#include "document/solid.h"
#include "document/style.h"
#include "scene/solid.h"

namespace burin::scene {

/// Gives `body` its materials and ink, faded by `opacity`. Paints are laid out against the outline `frame`.
/// Returns the skin that it needs, if any, whose content is one object for as long as the paint and frame stay.
std::optional<Solid::Skin> dress(mesh::Body& body, const burin::Solid& solid, const Style& style,
                                 const Shared<Path>& frame, double opacity);

/// One colour that stands for a paint.
Color likenessOf(const burin::Paint& paint);

} // namespace burin::scene
