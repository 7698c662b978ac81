#include "raster/stamp.h"

namespace burin::raster {

Stamp::Stamp(const PixelView& picture)
    : m_width(picture.width), m_height(picture.height), m_words((m_width + 3) * ((m_height + 3) / 4 + 2)) {
    for (int y = 0; y < m_height; ++y) {
        for (int x = 0; x < m_width; ++x)
            m_words[(y / 4 + 1) * (m_width + 3) + x] |= picture.row(y)[x] >> 24 << y % 4 * 8;
    }
}

} // namespace burin::raster
