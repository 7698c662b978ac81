#include "raster/stamp.h"

namespace burin::raster {

Stamp::Stamp(int width, int height)
    : m_width(width), m_height(height), m_words((width + 3) * ((height + 3) / 4 + 2)) {}

void Stamp::cut(const Pixmap& picture) {
    for (int y = 0; y < m_height; ++y) {
        for (int x = 0; x < m_width; ++x)
            m_words[(y / 4 + 1) * (m_width + 3) + x] |= picture.at(x, y) >> 24 << y % 4 * 8;
    }
}

} // namespace burin::raster
