#include "render/reduction.h"

#include "base/progress.h"
#include "raster/dither.h"
#include "render/image_rows.h"
#include "render/reduction_steps.h"
#include "threads/parallel.h"

#include <cstring>
#include <ranges>

namespace burin {
namespace {

using raster::Census;
using raster::PixelRows;
using Colors = std::vector<Color>;

constexpr int kBandRows = 32;

bool holds(const QImage& image, int index) {
    return std::ranges::any_of(std::views::iota(0, image.height()), [&](int y) {
        return std::memchr(image.constScanLine(y), index, image.width()) != nullptr;
    });
}

QImage indexed(const QImage& picture, const Colors& colors, bool isBusy, Dither dither,
               const ReductionOptions& options) {
    QImage image = blankIndexed(picture, colors);
    const raster::ColorTable table = searchable(colors, dither, options);
    const PixelRows rows = rowsOf(picture);
    const int bands = (rows.height + kBandRows - 1) / kBandRows;
    const int threads = dither == Dither::Diffusion ? 1 : std::min(threadCount(options.threads), bands);
    std::vector<raster::Ditherer> ditherers(threads, {table, dither, isBusy});
    uchar* const indices = image.bits();
    const Stage stage(bands);
    runInParallel(bands, threads, [&](int band, int thread) {
        for (int y = band * kBandRows; y < std::min(rows.height, (band + 1) * kBandRows); ++y)
            ditherers[thread].convert(rows.row(y), y, indices + y * image.bytesPerLine());
        stage.advance();
    });
    return image;
}

/// Overwrites `gray` with `levels`, in the alpha of `picture`.
QImage withAlpha(const QImage& levels, const QImage& picture, QImage gray) {
    const QList<QRgb> entries = levels.colorTable();
    for (int y = 0; y < picture.height(); ++y) {
        std::ranges::transform(rowsOf(picture).row(y), std::span(levels.constScanLine(y), picture.width()),
                               rowOf(gray, y),
                               [&](Pixel pixel, uchar level) { return levelIn(entries[level], pixel); });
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
    QImage source = picture;
    if (reduction.set == ColorSet::Gray) {
        source = blankLike(picture, QImage::Format_ARGB32);
        const raster::ToneSpace space(options.isLinear);
        for (int y = 0; y < picture.height(); ++y)
            toGray(rowsOf(picture).row(y), space, options.hasSoftAlpha, rowOf(source, y));
    }
    const Census census = takeCensus(rowsOf(source));
    return tableFor(census, reduction, palette, options).transform([&](const Colors& colors) {
        QImage image = indexed(source, colors, census.isSample, reduction.dither, options);
        const auto own = static_cast<int>(palette.size());
        if (reduction.set == ColorSet::Palette && image.colorCount() > own && !holds(image, own))
            image.setColorCount(own);
        if (reduction.set == ColorSet::Gray && options.hasSoftAlpha && !isOpaque(picture))
            return withAlpha(image, picture, std::move(source));
        return image;
    });
}

Result<> reduceColors(QImage& picture, const ColorReduction& reduction, const Palette& palette,
                      const ReductionOptions& options) {
    if (reduction.set == ColorSet::Full || picture.isNull())
        return {};
    return reduced(picture, reduction, palette, options).transform([&](const QImage& few) {
        expandInto(picture, few);
    });
}

} // namespace burin
