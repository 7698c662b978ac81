#include "storage/images.h"

#include "base/limits.h"
#include "storage/refusal.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

namespace burin {
namespace {

QImage read(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (!imageFormats().contains(reader.format()))
        throw Refusal(phrase("File", "this is not a PNG, JPEG, BMP, GIF, WebP or TIFF image"));
    const auto [width, height] = std::pair<qint64, qint64>(reader.size().width(), reader.size().height());
    if (std::max(width, height) > limits::kImageSide || width * height > limits::kImagePixels) {
        throw Refusal({phrase("File", "an image of %1 × %2 pixels is past the limits of %3 a side and %4 in all"),
                       width, height, limits::kImageSide, limits::kImagePixels});
    }
    QImageReader::setAllocationLimit(0);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        throw Refusal({phrase("File", "the image is damaged: %1"), reader.errorString()});
    image.convertTo(QImage::Format_ARGB32);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    if (image.format() != QImage::Format_ARGB32_Premultiplied)
        throw Refusal(kOutOfMemory);
    return image;
}

} // namespace

QByteArrayList imageFormats() { return {"png", "jpeg", "bmp", "gif", "webp", "tiff"}; }

Result<Shared<ImageFile>> decodeImage(const QByteArray& bytes) {
    return guarded({}, [&] { return Shared(ImageFile{bytes, sharedPixmapOf(read(bytes))}); });
}

std::shared_ptr<const Pixmap> sharedPixmapOf(const QImage& image) {
    const auto* first = reinterpret_cast<const Pixel*>(image.constBits());
    return std::make_shared<const Pixmap>(
        Pixmap{image.width(), image.height(), {first, first + image.sizeInBytes() / sizeof(Pixel)}});
}

QImage imageViewOf(const Pixmap& pixmap) {
    return {reinterpret_cast<const uchar*>(pixmap.pixels.data()), pixmap.width, pixmap.height,
            QImage::Format_ARGB32_Premultiplied};
}

} // namespace burin
