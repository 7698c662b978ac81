#include "exchange/png.h"

#include "raster/straight.h"

#include <QtEndian>

#include <libdeflate.h>

#include <cstring>
#include <memory>
#include <span>
#include <sys/mman.h>

namespace burin {
namespace {

using Bytes = std::span<const uchar>;

/// Higher levels take up to twice as long, for files 3% smaller.
constexpr int kCompressionLevel = 6;

/// Drawings repeat whole pixels, which a filter only scrambles: unfiltered rows compress about a fifth better.
constexpr uchar kNoFilter = 0;

std::span<const Pixel> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const Pixel*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

bool isOpaque(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        Pixel common = ~Pixel{};
        for (const Pixel pixel : rowOf(image, y))
            common &= pixel;
        if (common >> 24 != 255)
            return false;
    }
    return true;
}

/// The bytes R, G, B, A in memory, with the nearest straight colour.
std::uint32_t bytesOf(Pixel pixel) {
    const Color color = raster::straight(pixel);
    return qToLittleEndian(Color{color.blue, color.green, color.red, color.alpha}.argb());
}

/// Overwrites the picture with the file's rows. Each is shorter than the image's stride, and the image starts a
/// pixel into `memory`, so writing never overtakes reading.
Bytes packInPlace(const QImage& image, int channels, uchar* const memory) {
    uchar* out = memory;
    Pixel last = 0;
    std::uint32_t bytes = 0;
    for (int y = 0; y < image.height(); ++y) {
        *out++ = kNoFilter;
        for (const Pixel pixel : rowOf(image, y)) {
            if (pixel != last) {
                last = pixel;
                bytes = bytesOf(pixel);
            }
            std::memcpy(out, &bytes, sizeof bytes);
            out += channels;
        }
    }
    return {memory, out};
}

/// Saves the thousands of page faults that would take as long as the drawing. The system is free to decline.
void preferHugePages(void* memory, std::size_t size) {
    constexpr std::size_t kHugePage = 2 << 20;
    if (std::align(kHugePage, kHugePage, memory, size))
        ::madvise(memory, size - size % kHugePage, MADV_HUGEPAGE);
}

void appendNumber(QByteArray& bytes, std::uint32_t number) {
    const std::uint32_t big = qToBigEndian(number);
    bytes.append(reinterpret_cast<const char*>(&big), 4);
}

void appendChunk(QByteArray& file, const char* type, QByteArrayView data) {
    appendNumber(file, static_cast<std::uint32_t>(data.size()));
    const qsizetype start = file.size();
    file.append(type).append(data);
    appendNumber(file, libdeflate_crc32(0, file.constData() + start, file.size() - start));
}

QByteArray deflated(Bytes bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(kCompressionLevel), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    // Only the part that is written takes up memory.
    const std::size_t bound = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    QByteArray out(static_cast<qsizetype>(bound), Qt::Uninitialized);
    out.truncate(static_cast<qsizetype>(
        libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.data(), bound)));
    return out;
}

/// The leftmost pixel of a byte is in its highest bits.
std::vector<uchar> indexRows(const QImage& image, int depth) {
    const int width = image.width();
    const std::size_t stride = 1 + (width * depth + 7) / 8;
    std::vector<uchar> rows(stride * image.height(), kNoFilter);
    for (int y = 0; y < image.height(); ++y) {
        const uchar* const indices = image.constScanLine(y);
        uchar* const out = &rows[y * stride + 1];
        for (int x = 0, bit = 0; x < width; ++x, bit += depth)
            out[bit / 8] |= static_cast<uchar>(indices[x] << (8 - depth - bit % 8));
    }
    return rows;
}

std::vector<uchar> grayAndAlphaRows(const QImage& image) {
    std::vector<uchar> rows;
    rows.reserve((1 + std::size_t{2} * image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        rows.push_back(kNoFilter);
        for (const Pixel pixel : rowOf(image, y)) {
            rows.push_back(static_cast<uchar>(pixel));
            rows.push_back(static_cast<uchar>(pixel >> 24));
        }
    }
    return rows;
}

void appendPalette(QByteArray& file, const QList<QRgb>& entries) {
    QByteArray colors;
    QByteArray alphas;
    for (const QRgb entry : entries) {
        for (const int channel : {qRed(entry), qGreen(entry), qBlue(entry)})
            colors.append(static_cast<char>(channel));
        alphas.append(static_cast<char>(qAlpha(entry)));
    }
    while (alphas.endsWith('\xff'))
        alphas.chop(1);
    appendChunk(file, "PLTE", colors);
    if (!alphas.isEmpty())
        appendChunk(file, "tRNS", alphas);
}

enum class Type : std::uint8_t { Gray = 0, Rgb = 2, Indexed = 3, GrayAlpha = 4, Rgba = 6 };

/// `image` gives all but the pixels.
QByteArray fileOf(const QImage& image, Type type, int depth, Bytes pixels) {
    const QByteArray rows = deflated(pixels);
    QByteArray header;
    appendNumber(header, image.width());
    appendNumber(header, image.height());
    header.append(static_cast<char>(depth)).append(static_cast<char>(type));
    header.append(3, 0); // Deflated, filtered, not interlaced.
    QByteArray resolution;
    appendNumber(resolution, image.dotsPerMeterX());
    appendNumber(resolution, image.dotsPerMeterY());
    resolution.append(1); // In metres.

    QByteArray file("\x89PNG\r\n\x1a\n");
    appendChunk(file, "IHDR", header);
    if (type == Type::Indexed)
        appendPalette(file, image.colorTable());
    appendChunk(file, "pHYs", resolution);
    constexpr qsizetype kLongestChunk = 1 << 30;
    for (qsizetype start = 0; start < rows.size(); start += kLongestChunk)
        appendChunk(file, "IDAT", QByteArrayView(rows).sliced(start, std::min(kLongestChunk, rows.size() - start)));
    appendChunk(file, "IEND", {});
    return file;
}

} // namespace

PngCanvas::PngCanvas(QSize size) : m_memory(size + QSize(1, 0), QImage::Format_ARGB32_Premultiplied) {
    if (m_memory.isNull())
        throw std::bad_alloc();
    preferHugePages(m_memory.bits(), m_memory.sizeInBytes());
    m_image = QImage(m_memory.bits() + sizeof(Pixel), size.width(), size.height(), m_memory.bytesPerLine(),
                     m_memory.format());
}

QByteArray PngCanvas::encode() && {
    const bool opaque = isOpaque(m_image);
    return fileOf(m_image, opaque ? Type::Rgb : Type::Rgba, 8,
                  packInPlace(m_image, opaque ? 3 : 4, m_memory.bits()));
}

QByteArray encodeReducedPng(const QImage& picture, bool areLevels) {
    if (picture.format() != QImage::Format_Indexed8)
        return fileOf(picture, Type::GrayAlpha, 8, grayAndAlphaRows(picture));
    int depth = 1;
    while (1 << depth < picture.colorCount())
        depth *= 2;
    const bool isGray = areLevels && 1 << depth == picture.colorCount();
    return fileOf(picture, isGray ? Type::Gray : Type::Indexed, depth, indexRows(picture, depth));
}

} // namespace burin
