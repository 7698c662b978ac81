#include "raster/rasterizer.h"

namespace burin::raster {

PixelRect fineAreaOf(const PixelRect& area, const Filter& filter) {
    return {area.left * filter.across - filter.sideMargin(), area.top * filter.down - filter.margin,
            area.right * filter.across + filter.sideMargin(), area.bottom * filter.down + filter.margin};
}

void Rasterizer::draw(const Frame& frame, int band, PixelView target, int top) {
    draw(frame, band, BandTarget{target.row(band * kBandHeight - top) + frame.damage.left, target.stride});
}

void Rasterizer::draw(const Frame& frame, const Filter& filter, const PixelRect& area, PixelView target, int top) {
    const PixelRect fine = fineAreaOf(area, filter);
    const std::ptrdiff_t stride = fine.width() + 32;
    m_fineRows.resize(2 * kBandHeight * stride);
    const auto rowAt = [&](int y) { return &m_fineRows[y % (2 * kBandHeight) * stride]; };
    // Beyond the frame, its outermost pixels go on.
    const int left = frame.damage.left - fine.left;
    const int right = frame.damage.right - fine.left;
    const auto within = [&](int y) { return std::clamp(y, 0, frame.area.bottom - 1); };

    std::vector<const Pixel*> rows(filter.down + 2 * filter.margin);
    int nextBand = within(fine.top) / kBandHeight;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int i = 0; i < std::ssize(rows); ++i) {
            const int fineY = within(y * filter.down - filter.margin + i);
            if (fineY / kBandHeight == nextBand) {
                draw(frame, nextBand, BandTarget{rowAt(nextBand * kBandHeight) + left, stride});
                ++nextBand;
            }
            Pixel* const row = rowAt(fineY);
            std::fill(row, row + left, row[left]);
            std::fill(row + right, row + fine.width(), row[right - 1]);
            rows[i] = row;
        }
        filterRow(filter, frame.isLinear, rows, {target.row(y - top) + area.left, target.row(y - top) + area.right},
                  m_filterScratch);
    }
}

void Rasterizer::draw(const Frame& frame, int band, BandTarget target) {
    m_band.frame = &frame;
    m_band.top = band * kBandHeight;
    // Edges and stamps on the right side of the frame reach a little beyond it.
    m_band.strideBits = std::max<int>(6, std::bit_width(static_cast<unsigned>(frame.area.right / 4 + 1)));
    gatherParts(band);
    cover(m_band, m_cover);
    if (frame.isExact)
        resolve(m_band, m_resolve);
    composite(m_band, m_composite, target);
}

void Rasterizer::gatherParts(int band) {
    std::vector<BinnedPart>& parts = m_band.parts;
    parts.clear();
    for (const Bins* bins : m_bins) {
        const Bins::Bin* bin = bins->of(band);
        if (!bin || bin->parts.empty())
            continue;
        const auto earlier = std::ssize(parts);
        for (const Part& part : bin->parts)
            parts.push_back({&part, bin, part.mark});
        if (earlier == 0 || parts[earlier - 1].mark < parts[earlier].mark)
            continue;
        m_merged.resize(parts.size());
        std::ranges::merge(std::span(parts).first(earlier), std::span(parts).subspan(earlier), m_merged.begin(), {},
                           &BinnedPart::mark, &BinnedPart::mark);
        parts.swap(m_merged);
    }
}

void Rasterizer::draw(const Polygons& outline, Stamp& stamp) {
    Pixmap picture{stamp.width(), stamp.height(), std::vector<Pixel>(stamp.width() * stamp.height())};
    const PixelView view{picture.pixels.data(), picture.width, picture.height, picture.width};
    const Frame frame{
        .area = view.rect(), .damage = view.rect(), .marks = {{kBlack.premultiplied()}}, .groups = {{}}};
    m_bins = {&m_stampBins};
    m_stampBins.reset(view.rect(), view.rect());
    m_stampBins.add(0, outline);
    for (int band = 0; band < frame.bandCount(); ++band)
        draw(frame, band, view);
    stamp.cut(picture);
}

} // namespace burin::raster
