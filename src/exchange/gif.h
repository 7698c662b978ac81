#pragma once

// GIF files, at most kGifSide a side. A table keeps its order, and is padded with black to a power of two. These
// throw std::bad_alloc.

#include <QImage>

namespace burin {

class Film;

constexpr int kGifSide = 65'535;
/// In frames a second. Viewers slow down a file that asks for more.
constexpr double kGifRate = 50;

/// `picture` is Format_Indexed8. Its first clear entry is transparent.
QByteArray encodeGif(const QImage& picture);

/// It repeats for ever. The film's frames are such pictures, at no more than kGifRate.
QByteArray encodeAnimatedGif(Film& film);

} // namespace burin
