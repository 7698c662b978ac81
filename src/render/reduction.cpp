#include "render/reduction.h"

#include "base/progress.h"
#include "raster/dither.h"
#include "raster/quantize.h"
#include "raster/straight.h"
#include "render/parallel.h"

#include <cstring>
#include <ranges>

namespace burin {
namespace {

using raster::Census;
using raster::PixelRows;
using Colors = std::vector<Color>;

constexpr Pixel kOpaque = 0xff000000;
constexpr int kBandRows = 32;

PixelRows rowsOf(const QImage& image) {
    return {reinterpret_cast<const Pixel*>(image.constBits()), image.width(), image.height(),
            image.bytesPerLine() / 4};
}

Pixel* rowOf(QImage& image, int y) { return reinterpret_cast<Pixel*>(image.scanLine(y)); }

QImage blankLike(const QImage& picture, QImage::Format format) {
    QImage image(picture.size(), format);
    if (image.isNull())
        throw std::bad_alloc();
    image.setDotsPerMeterX(picture.dotsPerMeterX());
    image.setDotsPerMeterY(picture.dotsPerMeterY());
    return image;
}

/// A picture on its way to indices.
class Indexer {
public:
    Indexer(const QImage& picture, Dither dither, const ReductionOptions& options)
        : m_picture(picture), m_census(takeCensus(rowsOf(picture))), m_dither(dither), m_options(options) {}

    Result<QImage> toPalette(const Palette& palette) const {
        Colors colors;
        for (const PaletteEntry& entry : palette) {
            colors.push_back(entry.color);
            if (!m_options.hasSoftAlpha && entry.color.alpha > 0)
                colors.back().alpha = 255;
        }
        if (!lacksClear(colors))
            return indexed(colors);
        if (colors.size() == kIndexedColors)
            return failure({phrase("Export", "the palette's %1 entries leave no room for a transparent one; remove "
                                             "an entry or give the page a colour"),
                            kIndexedColors});
        colors.push_back(kTransparent);
        QImage image = indexed(colors);
        if (!holds(image, static_cast<int>(palette.size())))
            image.setColorCount(static_cast<int>(palette.size()));
        return image;
    }

    QImage toBest(int count) const {
        const int leastShown = m_options.hasSoftAlpha || m_dither != Dither::None ? 1 : 128;
        raster::PixelMap shown;
        for (const auto [pixel, number] : m_census.counts.entries()) {
            if (qAlpha(pixel) >= leastShown)
                shown.add(m_options.hasSoftAlpha ? pixel : raster::straight(pixel).argb() | kOpaque, number);
        }
        const bool hasClear = m_options.hasSoftAlpha ? m_census.leastAlpha == 0 : hardAlphaNeedsClear();
        Colors colors = raster::bestColors(shown, hasClear ? count - 1 : count);
        if (hasClear)
            colors.insert(colors.begin(), kTransparent);
        return indexed(colors);
    }

    /// The picture is already grey, and opaque if alpha is soft.
    QImage toGrays(int bits) const {
        const int last = (1 << bits) - 1;
        Colors colors;
        for (int level = 0; level <= last; ++level) {
            const auto value = static_cast<std::uint8_t>((255 * level + last / 2) / last);
            colors.push_back({value, value, value});
        }
        if (hardAlphaNeedsClear()) {
            // The level that is least missed makes room.
            if (colors.size() == kIndexedColors)
                colors[1] = kTransparent;
            else
                colors.push_back(kTransparent);
        }
        return indexed(colors);
    }

private:
    bool hardAlphaNeedsClear() const { return m_census.leastAlpha < (m_dither == Dither::None ? 128 : 255); }

    /// Whether some pixel might be best left clear, and no entry is.
    bool lacksClear(const Colors& colors) const {
        if (!hardAlphaNeedsClear() || std::ranges::count(colors, 0, &Color::alpha) > 0)
            return false;
        return m_census.isSample ||
               std::ranges::any_of(m_census.counts.entries(), [&](raster::PixelMap::Slot slot) {
                   return slot.pixel < kOpaque &&
                          std::ranges::count(colors, slot.pixel, &Color::premultiplied) == 0;
               });
    }

    static bool holds(const QImage& image, int index) {
        return std::ranges::any_of(std::views::iota(0, image.height()), [&](int y) {
            return std::memchr(image.constScanLine(y), index, image.width()) != nullptr;
        });
    }

    QImage indexed(const Colors& colors) const {
        QImage image = blankLike(m_picture, QImage::Format_Indexed8);
        QList<QRgb> entries;
        for (const Color color : colors)
            entries << color.argb();
        image.setColorTable(entries);

        // The nearest colour is a matter of looks. Only a mixture is one of light.
        const raster::ColorTable table(colors, m_options.isLinear && m_dither != Dither::None);
        const PixelRows rows = rowsOf(m_picture);
        const int bands = (rows.height + kBandRows - 1) / kBandRows;
        const int threads = m_dither == Dither::Diffusion ? 1 : std::min(threadCount(m_options.threads), bands);
        std::vector<raster::Ditherer> ditherers(threads, {table, m_dither, m_census.isSample});
        uchar* const indices = image.bits();
        const Stage stage(bands);
        runInParallel(bands, threads, [&](int band, int thread) {
            for (int y = band * kBandRows; y < std::min(rows.height, (band + 1) * kBandRows); ++y)
                ditherers[thread].convert(rows.row(y), y, indices + y * image.bytesPerLine());
            stage.advance();
        });
        return image;
    }

    const QImage& m_picture;
    Census m_census;
    Dither m_dither;
    ReductionOptions m_options;
};

QImage inGrays(const QImage& picture, const ColorReduction& reduction, const ReductionOptions& options) {
    const raster::ToneSpace space(options.isLinear);
    const PixelRows rows = rowsOf(picture);
    QImage gray = blankLike(picture, QImage::Format_ARGB32);
    Pixel common = kOpaque;
    for (int y = 0; y < rows.height; ++y) {
        raster::forEachRun(rows.row(y), [&, out = rowOf(gray, y)](Pixel pixel, int start, int length) {
            const Color color = raster::straight(pixel);
            const std::uint8_t value = space.grayOf(color);
            const Color shade{value, value, value, options.hasSoftAlpha ? kBlack.alpha : color.alpha};
            std::fill_n(out + start, length, shade.premultiplied());
            common &= pixel;
        });
    }
    QImage levels = Indexer(gray, reduction.dither, options).toGrays(static_cast<int>(reduction.bits));
    if (common == kOpaque || !options.hasSoftAlpha)
        return levels;
    const QList<QRgb> entries = levels.colorTable();
    for (int y = 0; y < rows.height; ++y) {
        std::ranges::transform(rows.row(y), std::span(levels.constScanLine(y), rows.width), rowOf(gray, y),
                               [&](Pixel pixel, uchar level) { return entries[level] & (pixel | ~kOpaque); });
    }
    return gray;
}

void expandInto(QImage& picture, const QImage& few) {
    const auto premultiplied = [](QRgb color) { return Color::fromArgb(color).premultiplied(); };
    std::array<Pixel, kIndexedColors> pixels{};
    std::ranges::transform(few.colorTable(), pixels.begin(), premultiplied);
    for (int y = 0; y < few.height(); ++y) {
        if (few.format() == QImage::Format_Indexed8)
            std::ranges::transform(std::span(few.constScanLine(y), few.width()), rowOf(picture, y),
                                   [&](uchar index) { return pixels[index]; });
        else
            std::ranges::transform(rowsOf(few).row(y), rowOf(picture, y), premultiplied);
    }
}

} // namespace

Result<> checkReduction(const ColorReduction& reduction, const Palette& palette) {
    if (reduction.set != ColorSet::Palette)
        return {};
    if (palette.empty())
        return failure(phrase("Export", "the drawing's palette is empty"));
    if (palette.size() > kIndexedColors)
        return failure({phrase("Export", "the palette has %1 entries, and an indexed picture holds at most %2"),
                        palette.size(), kIndexedColors});
    return {};
}

Result<QImage> reduced(const QImage& picture, const ColorReduction& reduction, const Palette& palette,
                       const ReductionOptions& options) {
    return checkReduction(reduction, palette).and_then([&]() -> Result<QImage> {
        if (reduction.set == ColorSet::Gray)
            return inGrays(picture, reduction, options);
        const Indexer indexer(picture, reduction.dither, options);
        if (reduction.set == ColorSet::Palette)
            return indexer.toPalette(palette);
        return indexer.toBest(static_cast<int>(reduction.count));
    });
}

Result<> reduceColors(QImage& picture, const ColorReduction& reduction, const Palette& palette,
                      const ReductionOptions& options) {
    if (reduction.set == ColorSet::Full || picture.isNull())
        return {};
    return reduced(picture, reduction, palette, options).map([&](const QImage& few) { expandInto(picture, few); });
}

} // namespace burin
