#pragma once

// Keeping colours true to the palette entries that they follow. An `index` counts from 0, unlike Color::entry.

#include "document/recoloring.h"

namespace burin {

/// The same channels, following nothing.
constexpr Color direct(Color color) { return Color::fromArgb(color.argb()); }

/// The colour that follows an entry.
Color following(const Palette& palette, std::size_t index);

/// The entry that `color` follows. Null where it is direct, or does not hold that entry's channels.
const PaletteEntry* entryOf(Color color, const Palette& palette);

/// For a colour that was kept while the palette may have changed: direct, unless it is still true to its entry.
inline Color validated(Color color, const Palette& palette) {
    return entryOf(color, palette) ? color : direct(color);
}

/// `color`, following the first entry that has its channels, or else direct.
Color matched(Color color, const Palette& palette);

/// What becomes of a colour outside the document when one step, done or undone, turns the palette `before` into
/// `after`. It stays with an entry that was edited or moved.
Color carried(Color color, const Palette& before, const Palette& after);

/// With another palette and the same look. What followed an entry now follows one of the same colour, and if
/// possible of the same name, or else is direct.
[[nodiscard]] Document withPalette(Document document, const Shared<Palette>& palette);

/// With another palette, in which what followed the entry at `index` follows that at `place(index)`. Where the
/// palette has no such entry, it is direct.
[[nodiscard]] Document withEntries(Document document, Palette palette,
                                   const std::function<std::size_t(std::size_t)>& place = std::identity());

/// Its name, or else its digits.
QString labelOf(const PaletteEntry& entry);

} // namespace burin
