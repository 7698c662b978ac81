#pragma once

#include "base/pixels.h"

#include <vector>

namespace burin::raster {

/// The finished coverage of a small shape, such as a glyph, to be painted wherever the shape recurs.
///
/// It has no edges, so it takes no part in hiding or resolving: it is blended by its area.
class Stamp {
public:
    Stamp(int width, int height);

    /// Takes the alpha of a picture of its own size.
    void cut(const Pixmap& picture);

    int width() const { return m_width; }
    int height() const { return m_height; }

    /// The coverage of four rows, with a word for each column and three blank ones after. The strips run from a
    /// blank one at -1 to a blank one below the last.
    const std::uint32_t* strip(int index) const { return &m_words[(index + 1) * (m_width + 3)]; }

    std::size_t bytes() const { return m_words.size() * 4; }

private:
    int m_width;
    int m_height;
    std::vector<std::uint32_t> m_words;
};

/// A stamp with its top left corner on a pixel of the frame.
struct Imprint {
    const Stamp* stamp;
    int x;
    int y;
};

} // namespace burin::raster
