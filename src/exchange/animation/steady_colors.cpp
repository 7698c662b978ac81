#include "exchange/animation/steady_colors.h"

#include "base/progress.h"
#include "exchange/animation/changes.h"
#include "render/image_rows.h"
#include "render/reduction_steps.h"
#include "storage/refusal.h"

#include <numeric>

namespace burin {
namespace {

/// Past this many, new colours are counted together with their like.
constexpr std::size_t kMostCounted = 1 << 16;
/// That all counts add up to, which leaves room below 2^32 for rounding each up.
constexpr double kTotalCount = 1 << 28;
/// The side of ordered dithering's pattern.
constexpr int kPattern = 8;

/// With five bits to each channel.
Pixel coarsened(Pixel pixel) { return (pixel & 0xf8f8f8f8) | (pixel >> 5 & 0x07070707); }

std::vector<Color> entriesFor(const raster::Census& census, const ExportColors& colors) {
    const auto table = [&](const ColorReduction& reduction) {
        return orRefuse(tableFor(census, reduction, *colors.palette, colors.options));
    };
    std::vector<Color> entries = table(colors.reduction);
    if (colors.options.hasSoftAlpha || std::ranges::contains(entries, 0, &Color::alpha))
        return entries;
    // A GIF is far smaller with a clear entry for what has not changed, which is worth one of many colours.
    if (ColorReduction fewer = colors.reduction;
        fewer.set == ColorSet::Best && entries.size() == kIndexedColors && census.counts.size() > kIndexedColors) {
        --fewer.count;
        entries = table(fewer);
    }
    if (entries.size() < kIndexedColors)
        entries.push_back(kTransparent);
    return entries;
}

} // namespace

FilmCensus::FilmCensus(QSize size, int frames)
    : m_share(std::min(kTotalCount / frames / size.width() / size.height(), 1.0)), m_weight(m_share * frames) {}

void FilmCensus::add(const QImage& picture, std::span<const QRect> areas) {
    const raster::PixelRows rows = rowsOf(picture);
    for (const QRect& area : areas) {
        const raster::Census part =
            raster::takeCensus({&rows.row(area.top())[area.left()], area.width(), area.height(), rows.stride});
        const auto entries = part.counts.entries();
        const double counted = std::transform_reduce(entries.begin(), entries.end(), 0.0, std::plus(),
                                                     std::mem_fn(&raster::PixelMap::Slot::number));
        const double weight = m_weight * area.width() * area.height() / counted;
        for (const auto [pixel, number] : entries) {
            const bool isKept = m_total.counts.size() < kMostCounted || m_total.counts[pixel] > 0;
            m_total.counts.add(isKept ? pixel : coarsened(pixel),
                               static_cast<std::uint32_t>(std::ceil(number * weight)));
        }
        m_total.isSample |= part.isSample || m_total.counts.size() >= kMostCounted;
        m_total.leastAlpha = std::min(m_total.leastAlpha, part.leastAlpha);
    }
    m_weight = m_share;
}

SteadyColors::SteadyColors(const raster::Census& census, const ExportColors& colors)
    : m_colors(colors), m_keepsAlpha(colors.areLevels() && colors.options.hasSoftAlpha && census.leastAlpha < 255),
      m_entries(entriesFor(census, colors)), m_space(colors.options.isLinear),
      m_table(searchable(m_entries, colors.reduction.dither, colors.options)),
      m_ditherer(m_table, colors.reduction.dither, census.isSample) {}

void SteadyColors::reduceRow(const QImage& picture, int y, int left, int width) {
    const std::span<const Pixel> row = rowsOf(picture).row(y).subspan(left, width);
    if (m_colors.areLevels())
        toGray(row, m_space, m_colors.options.hasSoftAlpha, m_grayRow.data());
    m_ditherer.convert(m_colors.areLevels() ? std::span(m_grayRow).first(width) : row, y, m_indexRow.data());

    const Pixel* const pixels = row.data();
    const uchar* const fresh = m_indexRow.data();
    uchar* const indices = m_indices.scanLine(y) + left;
    if (m_first.isNull()) {
        std::copy_n(fresh, width, indices);
    } else {
        const Pixel* const first = rowOf(m_first, y) + left;
        const uchar* const firstIndices = m_firstIndices.constScanLine(y) + left;
        Pixel* const latest = rowOf(m_latest, y) + left;
        for (int x = 0; x < width; ++x) {
            if (pixels[x] != latest[x])
                indices[x] = pixels[x] == first[x] ? firstIndices[x] : fresh[x];
            latest[x] = pixels[x];
        }
    }
    if (m_keepsAlpha)
        std::transform(pixels, pixels + width, indices, rowOf(m_graysWithAlpha, y) + left,
                       [this](Pixel pixel, uchar level) { return levelIn(m_entries[level].argb(), pixel); });
}

const QImage& SteadyColors::reduce(const QImage& picture, std::span<const QRect> areas) {
    if (m_first.isNull()) {
        m_indices = blankIndexed(picture, m_entries);
        m_graysWithAlpha = m_keepsAlpha ? blankLike(picture, QImage::Format_ARGB32) : QImage();
        m_grayRow.resize(picture.width());
        m_indexRow.resize(picture.width());
    }
    for (const QRect& area : areas) {
        const int left = area.left() / kPattern * kPattern;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            stopIfCancelled();
            reduceRow(picture, y, left, area.right() + 1 - left);
        }
    }
    if (m_first.isNull()) {
        m_first = copyOf(picture);
        m_latest = copyOf(picture);
        m_firstIndices = copyOf(m_indices);
    }
    return m_keepsAlpha ? m_graysWithAlpha : m_indices;
}

} // namespace burin
