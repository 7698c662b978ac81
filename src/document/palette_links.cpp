#include "document/palette_links.h"

namespace burin {
namespace {

/// The size of `palette` where it has no entry of that colour.
std::size_t indexLike(const PaletteEntry& entry, std::size_t index, const Palette& palette) {
    if (index < palette.size() && palette[index] == entry)
        return index;
    auto found = std::ranges::find(palette, entry);
    if (found == palette.end())
        found = std::ranges::find(palette, entry.color, &PaletteEntry::color);
    return found - palette.begin();
}

Color followingOr(Color color, const Palette& palette, std::size_t index) {
    return index < palette.size() ? following(palette, index) : direct(color);
}

} // namespace

Color following(const Palette& palette, std::size_t index) {
    Color color = palette[index].color;
    color.entry = static_cast<std::uint16_t>(index + 1);
    return color;
}

const PaletteEntry* entryOf(Color color, const Palette& palette) {
    if (color.entry == 0 || color.entry > palette.size() || palette[color.entry - 1].color != direct(color))
        return nullptr;
    return &palette[color.entry - 1];
}

Color matched(Color color, const Palette& palette) {
    return followingOr(color, palette,
                       std::ranges::find(palette, direct(color), &PaletteEntry::color) - palette.begin());
}

Color carried(Color color, const Palette& before, const Palette& after) {
    const PaletteEntry* entry = entryOf(color, before);
    if (!entry)
        return direct(color);
    const std::size_t index = color.entry - 1;
    // Only a move keeps the size and leaves as many entries like this one.
    const bool isInPlace =
        before.size() == after.size() && std::ranges::count(before, *entry) != std::ranges::count(after, *entry);
    return followingOr(color, after, isInPlace ? index : indexLike(*entry, index, after));
}

Document withPalette(Document document, const Shared<Palette>& palette) {
    if (!document.palette->empty() && document.palette != palette) {
        std::vector<std::size_t> places;
        for (const PaletteEntry& entry : *document.palette)
            places.push_back(indexLike(entry, places.size(), *palette));
        document = withEntries(std::move(document), *palette, [&](std::size_t index) { return places[index]; });
    }
    document.palette = palette;
    return document;
}

Document withEntries(Document document, Palette palette, const std::function<std::size_t(std::size_t)>& place) {
    const Shared<Palette> before = std::exchange(document.palette, std::move(palette));
    const Shared<Palette> after = document.palette;
    return Recolorer([&](Color color) {
               return entryOf(color, *before) ? followingOr(color, *after, place(color.entry - 1)) : direct(color);
           })
        .recolored(std::move(document));
}

QString labelOf(const PaletteEntry& entry) {
    const QString name = entry.name.simplified();
    return name.isEmpty() ? QString::asprintf("#%06X", entry.color.argb() & 0xffffff) : name;
}

} // namespace burin
