#include "exchange/png.h"

#include "base/color.h"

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
std::uint32_t straight(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    const auto channel = [&](int shift) {
        const Pixel value = pixel >> shift & 255;
        return alpha == 255 || alpha == 0 ? value : std::min((value * 255 + alpha / 2) / alpha, 255U);
    };
    return qToLittleEndian(channel(16) | channel(8) << 8 | channel(0) << 16 | alpha << 24);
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
                bytes = straight(pixel);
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
    const QByteArray rows = deflated(packInPlace(m_image, opaque ? 3 : 4, m_memory.bits()));

    QByteArray header;
    appendNumber(header, m_image.width());
    appendNumber(header, m_image.height());
    header.append(8).append(opaque ? 2 : 6).append(3, 0); // Bits; RGB or RGBA; deflated, filtered, not interlaced.
    QByteArray resolution;
    appendNumber(resolution, m_image.dotsPerMeterX());
    appendNumber(resolution, m_image.dotsPerMeterY());
    resolution.append(1); // In metres.

    QByteArray file("\x89PNG\r\n\x1a\n");
    appendChunk(file, "IHDR", header);
    appendChunk(file, "pHYs", resolution);
    constexpr qsizetype kLongestChunk = 1 << 30;
    for (qsizetype start = 0; start < rows.size(); start += kLongestChunk)
        appendChunk(file, "IDAT", QByteArrayView(rows).sliced(start, std::min(kLongestChunk, rows.size() - start)));
    appendChunk(file, "IEND", {});
    return file;
}

} // namespace burin
