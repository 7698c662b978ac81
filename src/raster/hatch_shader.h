#pragma once

#include "raster/shader.h"

namespace burin::raster {

/// What the smooth and the crisp shader of a hatch share: its two colours.
class HatchShader : public Shader {
protected:
    explicit HatchShader(const Hatch& hatch)
        : m_background(hatch.background.premultiplied()),
          m_line(hatch.color.premultiplied() + faded(m_background, 1 - hatch.color.alpha / 255.0)) {
        leastAlpha = hatch.background.alpha;
        mostAlpha = static_cast<std::uint8_t>(m_line >> 24);
    }

    Pixel m_background;
    Pixel m_line; ///< Laid over the background.
};

} // namespace burin::raster
