#pragma once

#include <QImage>

#include <span>

namespace burin {

constexpr int kGifSide = 65'535;

struct GifFrame {
    QImage image; ///< Format_Indexed8, at most kGifSide a side. Its first clear entry is transparent.
    int centiseconds = 0;
};

/// One or more frames of the same size, each of which replaces the one before. Several repeat for ever. A table
/// keeps its order, and is padded with black to a power of two. Throws std::bad_alloc.
QByteArray encodeGif(std::span<const GifFrame> frames);

} // namespace burin
