#pragma once

#include "raster/census.h"

#include <QImage>

#include <new>

namespace burin {

/// Of an image with 32 bits to a pixel, as are the next two.
inline raster::PixelRows rowsOf(const QImage& image) {
    return {reinterpret_cast<const Pixel*>(image.constBits()), image.width(), image.height(),
            image.bytesPerLine() / 4};
}

inline Pixel* rowOf(QImage& image, int y) { return reinterpret_cast<Pixel*>(image.scanLine(y)); }

inline bool isOpaque(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        Pixel common = ~Pixel{};
        for (const Pixel pixel : rowsOf(image).row(y))
            common &= pixel;
        if (qAlpha(common) != 255)
            return false;
    }
    return true;
}

/// Not cleared. Zero leaves the default resolution. Throws std::bad_alloc.
inline QImage blankImage(QSize size, int dotsPerMetre = 0,
                         QImage::Format format = QImage::Format_ARGB32_Premultiplied) {
    QImage image(size, format);
    if (image.isNull())
        throw std::bad_alloc();
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

/// The same, with the size and resolution of `picture`.
inline QImage blankLike(const QImage& picture, QImage::Format format) {
    return blankImage(picture.size(), picture.dotsPerMeterX(), format);
}

} // namespace burin
