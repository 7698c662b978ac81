#pragma once

#include "document/choices.h"
#include "document/palette.h"

namespace burin {

struct PalettePreset {
    Choice name;
    Palette palette;
};

/// The palettes that come with Burin, named in the user's language.
std::vector<PalettePreset> palettePresets();

} // namespace burin
