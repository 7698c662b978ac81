#include "render/reduction_steps.h"

#include "raster/quantize.h"
#include "raster/straight.h"
#include "render/image_rows.h"

namespace burin {
namespace {

using raster::Census;
using Colors = std::vector<Color>;

constexpr Pixel kOpaque = 0xff000000;

bool hardAlphaNeedsClear(const Census& census, Dither dither) {
    return census.leastAlpha < (dither == Dither::None ? 128 : 255);
}

/// Whether some pixel might be best left clear, and no entry is.
bool lacksClear(const Colors& colors, const Census& census, Dither dither) {
    if (!hardAlphaNeedsClear(census, dither) || std::ranges::contains(colors, 0, &Color::alpha))
        return false;
    return census.isSample || std::ranges::any_of(census.counts.entries(), [&](raster::PixelMap::Slot slot) {
               return slot.pixel < kOpaque && !std::ranges::contains(colors, slot.pixel, &Color::premultiplied);
           });
}

Result<Colors> paletteTable(const Palette& palette, const Census& census, Dither dither, bool hasSoftAlpha) {
    Colors colors;
    for (const PaletteEntry& entry : palette) {
        colors.push_back(entry.color);
        if (!hasSoftAlpha && entry.color.alpha > 0)
            colors.back().alpha = 255;
    }
    if (!lacksClear(colors, census, dither))
        return colors;
    if (colors.size() == kIndexedColors)
        return failure({phrase("Export", "the palette's %1 entries leave no room for a transparent one; remove "
                                         "an entry or give the page a colour"),
                        kIndexedColors});
    colors.push_back(kTransparent);
    return colors;
}

Colors bestTable(int count, const Census& census, Dither dither, bool hasSoftAlpha) {
    const int leastShown = hasSoftAlpha || dither != Dither::None ? 1 : 128;
    raster::PixelMap shown;
    for (const auto [pixel, number] : census.counts.entries()) {
        if (qAlpha(pixel) >= leastShown)
            shown.add(hasSoftAlpha ? pixel : raster::straight(pixel).argb() | kOpaque, number);
    }
    const bool hasClear = hasSoftAlpha ? census.leastAlpha == 0 : hardAlphaNeedsClear(census, dither);
    Colors colors = raster::bestColors(shown, hasClear ? count - 1 : count);
    if (hasClear)
        colors.insert(colors.begin(), kTransparent);
    return colors;
}

Colors grayTable(int bits, bool hasClear) {
    const int last = (1 << bits) - 1;
    Colors colors;
    for (int level = 0; level <= last; ++level) {
        const auto value = static_cast<std::uint8_t>((255 * level + last / 2) / last);
        colors.push_back({value, value, value});
    }
    if (hasClear) {
        // The level that is least missed makes room.
        if (colors.size() == kIndexedColors)
            colors[1] = kTransparent;
        else
            colors.push_back(kTransparent);
    }
    return colors;
}

} // namespace

Result<Colors> tableFor(const Census& census, const ColorReduction& reduction, const Palette& palette,
                        const ReductionOptions& options) {
    return checkReduction(reduction, palette).and_then([&]() -> Result<Colors> {
        if (reduction.set == ColorSet::Gray)
            return grayTable(static_cast<int>(reduction.bits),
                             !options.hasSoftAlpha && hardAlphaNeedsClear(census, reduction.dither));
        if (reduction.set == ColorSet::Palette)
            return paletteTable(palette, census, reduction.dither, options.hasSoftAlpha);
        return bestTable(static_cast<int>(reduction.count), census, reduction.dither, options.hasSoftAlpha);
    });
}

raster::ColorTable searchable(std::span<const Color> colors, Dither dither, const ReductionOptions& options) {
    // The nearest colour is a matter of looks. Only a mixture is one of light.
    return {colors, options.isLinear && dither != Dither::None};
}

QImage blankIndexed(const QImage& picture, std::span<const Color> colors) {
    QImage image = blankLike(picture, QImage::Format_Indexed8);
    QList<QRgb> entries;
    for (const Color color : colors)
        entries << color.argb();
    image.setColorTable(entries);
    return image;
}

void toGray(std::span<const Pixel> row, const raster::ToneSpace& space, bool hasSoftAlpha, Pixel* out) {
    raster::forEachRun(row, [&](Pixel pixel, int start, int length) {
        const Color color = raster::straight(pixel);
        const std::uint8_t value = space.grayOf(color);
        const Color shade{value, value, value, hasSoftAlpha ? kBlack.alpha : color.alpha};
        std::fill_n(out + start, length, shade.premultiplied());
    });
}

} // namespace burin
