#include "raster/rasterizer.h"

namespace burin::raster {

void Rasterizer::draw(const Frame& frame, int band) {
    m_band.frame = &frame;
    m_band.top = band * kBandHeight;
    // Edges and stamps on the right side of the frame reach a little beyond it.
    m_band.strideBits = std::max<int>(6, std::bit_width(static_cast<unsigned>(frame.target.width / 4 + 1)));
    cover(m_band, m_cover);
    if (frame.antialiasing == Antialiasing::Exact)
        resolve(m_band, m_resolve);
    composite(m_band, m_composite);
}

void Rasterizer::draw(const Polygons& outline, Stamp& stamp) {
    Pixmap picture{stamp.width(), stamp.height(), std::vector<Pixel>(stamp.width() * stamp.height())};
    const PixelView view{picture.pixels.data(), picture.width, picture.height, picture.width};
    const Frame frame{view, view.rect(),      Antialiasing::Exact, 0, {{kBlack.premultiplied()}},
                      {{}}, {&m_stampBins, 1}};
    m_stampBins.reset(view.rect(), view.rect());
    m_stampBins.add(0, outline);
    for (int band = 0; band < frame.bandCount(); ++band)
        draw(frame, band);
    stamp.cut(picture);
}

} // namespace burin::raster
