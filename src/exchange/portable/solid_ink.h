#pragma once

#include "exchange/portable/solid_view.h"
#include "scene/item.h"

namespace burin::portability {

/// The lines or points of a solid that no face hides.
struct SolidInk {
    SolidInk(const mesh::World& world, const SolidView& view);

    std::vector<scene::ItemPtr> rear; ///< Behind the translucent faces.
    std::vector<scene::ItemPtr> front;
};

} // namespace burin::portability
