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

} // namespace burin::raster
