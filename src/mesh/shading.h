#pragma once

// Stage 5: the colour of each fragment, from varyings that are interpolated with perspective.

#include "mesh/block.h"

#include <memory>

namespace burin::mesh {

/// It keeps working memory, and serves one thread for one picture.
class FragmentShader {
public:
    virtual ~FragmentShader() = default;

    /// Colours the fragments of `block` from `first` on.
    virtual void shade(Block& block, std::size_t first) = 0;
};

std::unique_ptr<FragmentShader> makeShader(const Setting& setting, std::span<const PlacedBody> bodies);

} // namespace burin::mesh
