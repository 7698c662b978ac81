#pragma once

#include "base/result.h"
#include "base/shared.h"
#include "document/image_file.h"

#include <QByteArrayList>
#include <QImage>

namespace burin {

/// Qt's names for the formats that Burin reads.
QByteArrayList imageFormats();

/// Reads a file of one of those formats, as sRGB, and upright by its EXIF orientation.
Result<Shared<ImageFile>> decodeImage(const QByteArray& bytes);

/// A copy of a premultiplied image.
std::shared_ptr<const Pixmap> sharedPixmapOf(const QImage& image);

/// It borrows the pixels.
QImage imageViewOf(const Pixmap& pixmap);

} // namespace burin
