#include "exchange/print/images.h"

#include "render/image_rows.h"
#include "storage/images.h"

#include <QtEndian>

namespace burin::print {
namespace {

Surface surfaceOf(const QImage& image) {
    const std::span pixels(reinterpret_cast<const Pixel*>(image.constBits()), image.sizeInBytes() / sizeof(Pixel));
    Surface surface(cairo_image_surface_create(isOpaque(image) ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                               image.width(), image.height()));
    check(cairo_surface_status(surface.get()));
    std::ranges::copy(pixels, reinterpret_cast<Pixel*>(cairo_image_surface_get_data(surface.get())));
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

/// Whether `file` is a JPEG of a kind that every reader decodes alike: grey or RGB, with Huffman's coding.
bool isCommonJpeg(const QByteArray& file) {
    constexpr int kBaseline = 0xffc0;
    constexpr int kProgressive = 0xffc2;
    const auto wordAt = [&](qsizetype at) { return qFromBigEndian<quint16>(file.constData() + at); };
    if (!file.startsWith("\xff\xd8"))
        return false;
    for (qsizetype at = 2; at + 10 < file.size() && file[at] == '\xff'; at += 2 + wordAt(at + 2)) {
        if (wordAt(at) >= kBaseline && wordAt(at) <= kProgressive)
            return file[at + 9] == 1 || file[at + 9] == 3;
    }
    return false;
}

void attach(const Surface& surface, const char* type, const QByteArray& bytes) {
    auto* kept = new QByteArray(bytes);
    check(cairo_surface_set_mime_data(
        surface.get(), type, reinterpret_cast<const unsigned char*>(kept->constData()), kept->size(),
        [](void* data) { delete static_cast<QByteArray*>(data); }, kept));
}

} // namespace

void paintImage(cairo_t* cairo, const QImage& image, const Transform& toSurface) {
    if (image.isNull() || !isInvertible(toSurface))
        return;
    const Source source(cairo_pattern_create_for_surface(surfaceOf(image).get()));
    cairo_pattern_set_filter(source.get(), CAIRO_FILTER_NEAREST);
    setSource(cairo, source, toSurface);
    cairo_paint(cairo);
}

void Images::noteFilesOf(const Style& style) {
    for (const Paint* paint : {&style.fill.paint, &style.stroke.paint}) {
        if (const auto* image = std::get_if<ImagePaint>(paint))
            m_files[image->file->pixels.get()] = image->file->bytes;
    }
}

Source Images::sourceOf(const raster::Picture& picture) {
    const Pixmap& texels = picture.texture->level(0);
    Surface& surface = m_surfaces[&texels];
    if (!surface) {
        const QImage image = imageViewOf(texels);
        surface = surfaceOf(image);
        attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, QByteArray::number(m_surfaces.size()));
        // Readers heed neither a JPEG's orientation nor its colour profile, so those must make no difference.
        const QByteArray& file = m_files[&texels];
        if (isCommonJpeg(file) && QImage::fromData(file, "jpeg").convertToFormat(image.format()) == image)
            attach(surface, CAIRO_MIME_TYPE_JPEG, file);
    }
    Source source(cairo_pattern_create_for_surface(surface.get()));
    if (picture.enlargement == raster::Enlargement::Squares)
        cairo_pattern_set_filter(source.get(), CAIRO_FILTER_NEAREST);
    if (picture.repeats)
        cairo_pattern_set_extend(source.get(), CAIRO_EXTEND_REPEAT);
    return source;
}

} // namespace burin::print
