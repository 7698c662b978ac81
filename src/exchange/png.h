#pragma once

#include <QImage>

namespace burin {

/// A picture with room to turn into a PNG file's rows where it lies, so that it is never copied.
class PngCanvas {
public:
    /// Throws std::bad_alloc.
    explicit PngCanvas(QSize size);

    /// Format_ARGB32_Premultiplied, and not cleared. Draw into this image, not a copy of it.
    QImage& image() { return m_image; }

    /// The file, with the image's resolution, and with no alpha channel if every pixel is opaque.
    QByteArray encode() &&;

private:
    QImage m_memory;
    QImage m_image;
};

/// The file of a picture that `reduced` made, at the least depth that holds it. Greys that `areLevels` are written
/// as such, and not as a palette, where PNG has their depth. Throws std::bad_alloc.
QByteArray encodeReducedPng(const QImage& picture, bool areLevels);

} // namespace burin
