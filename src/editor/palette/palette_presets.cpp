#include "editor/palette/palette_presets.h"

#include "document/wording.h"

namespace burin {
namespace {

Palette opaque(std::initializer_list<std::pair<std::uint32_t, Phrase>> entries) {
    Palette palette;
    for (const auto& [rgb, name] : entries)
        palette.push_back({Color::fromArgb(0xff000000 | rgb), translated(name)});
    return palette;
}

Palette grays(std::uint32_t levels) {
    Palette palette;
    for (std::uint32_t level = 0; level < levels; ++level)
        palette.push_back({Color::fromArgb(0xff000000 | 0x010101 * (255 * level / (levels - 1))),
                           translated({phrase("Palette", "Grey %1"), level})});
    return palette;
}

} // namespace

std::vector<PalettePreset> palettePresets() {
    std::vector<PalettePreset> presets;
    presets.push_back({{"figure", phrase("Palette", "Figure Inks")},
                       opaque({{0xffffff, phrase("Palette", "Paper")},
                               {0x1f2430, phrase("Palette", "Ink")},
                               {0x6b7280, phrase("Palette", "Construction")},
                               {0x2563c9, phrase("Palette", "Blue")},
                               {0xd9e6fb, phrase("Palette", "Pale blue")},
                               {0xd4552b, phrase("Palette", "Rust")},
                               {0xfbe3d6, phrase("Palette", "Pale rust")},
                               {0x14806c, phrase("Palette", "Teal")},
                               {0xd5f0e8, phrase("Palette", "Pale teal")},
                               {0xe5ac1f, phrase("Palette", "Gold")}})});
    presets.push_back({{"sprite", phrase("Palette", "Sixteen for Sprites")},
                       opaque({{0x16132b, phrase("Palette", "Night")},
                               {0x3b3663, phrase("Palette", "Dusk")},
                               {0x77759c, phrase("Palette", "Slate")},
                               {0xbcc0d4, phrase("Palette", "Mist")},
                               {0xfff8e8, phrase("Palette", "Cream")},
                               {0x6b2745, phrase("Palette", "Wine")},
                               {0xd13f4b, phrase("Palette", "Berry")},
                               {0xf58a4b, phrase("Palette", "Ember")},
                               {0xffd668, phrase("Palette", "Honey")},
                               {0x8a5636, phrase("Palette", "Bark")},
                               {0xf5b5a3, phrase("Palette", "Peach")},
                               {0x1d5a52, phrase("Palette", "Pine")},
                               {0x4fa556, phrase("Palette", "Leaf")},
                               {0xb4dd6e, phrase("Palette", "Sprout")},
                               {0x2c62b5, phrase("Palette", "Sea")},
                               {0x6cc3ec, phrase("Palette", "Sky")}})});
    presets.push_back({{"pocket", phrase("Palette", "Four Greens")},
                       opaque({{0x14281d, phrase("Palette", "Darkest")},
                               {0x3c6840, phrase("Palette", "Dark")},
                               {0x8fb35c, phrase("Palette", "Light")},
                               {0xe1efb5, phrase("Palette", "Lightest")}})});
    presets.push_back({{"e-paper", phrase("Palette", "Black, White and Red")},
                       opaque({{0x000000, phrase("Palette", "Black")},
                               {0xffffff, phrase("Palette", "White")},
                               {0xff0000, phrase("Palette", "Red")}})});
    presets.push_back({{"grays", phrase("Palette", "Sixteen Greys")}, grays(16)});
    return presets;
}

} // namespace burin
