#pragma once

// A picture's pixels, to the compressed data of a PNG file.

#include "exchange/png/deflate.h"

#include <QImage>

namespace burin::png {

/// How a file holds its pixels.
struct Layout {
    enum class Type : std::uint8_t { Gray = 0, Rgb = 2, Indexed = 3, GrayAlpha = 4, Rgba = 6 };

    Type type = Type::Rgba;
    int depth = 8;
};

/// The smallest that holds a picture, as `encodePng` takes it.
Layout layoutOf(const QImage& picture, bool areLevels);

/// The rows to a strip: a multiple of the renderer's kStripRows.
int stripHeight(int width);

/// Compresses strips on one thread.
class Packer {
public:
    Strip pack(const QImage& picture, int top, int bottom, Layout layout);

private:
    struct Method {
        bool isFiltered = false;
        Search search = Search::Matches;
    };

    Method methodFor(std::span<const std::uint8_t> rows, std::size_t stride);

    std::vector<std::uint8_t> m_rows;
    std::vector<std::uint8_t> m_sample;
    Deflater m_deflater;
};

/// The whole picture's stream, as `joined` gives it. It does not depend on the number of threads.
QByteArrayList packed(const QImage& picture, Layout layout, int threads);

} // namespace burin::png
