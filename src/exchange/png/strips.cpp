#include "exchange/png/strips.h"

#include "base/progress.h"
#include "raster/straight.h"
#include "render/image_rows.h"
#include "render/renderer.h"
#include "threads/parallel.h"

#include <QtEndian>

#include <cstring>

namespace burin::png {
namespace {

using Type = Layout::Type;

enum Filter : std::uint8_t { None = 0, Sub = 1, Up = 2 };

int bitsPerPixel(Layout layout) {
    switch (layout.type) {
    case Type::GrayAlpha: return 16;
    case Type::Rgb: return 24;
    case Type::Rgba: return 32;
    default: return layout.depth;
    }
}

/// Writes the bytes R, G, B and A of each pixel, `step` apart, with the nearest straight colour.
void putColors(std::span<const Pixel> row, int step, uchar* out) {
    Pixel last = 0;
    std::uint32_t bytes = 0;
    for (const Pixel pixel : row) {
        if (pixel != last) [[unlikely]] {
            last = pixel;
            const Color color = raster::straight(pixel);
            bytes = qToLittleEndian(Color{color.blue, color.green, color.red, color.alpha}.argb());
        }
        std::memcpy(out, &bytes, sizeof bytes);
        out += step;
    }
}

/// The leftmost pixel of a byte is in its highest bits.
void putIndices(const uchar* indices, int width, int depth, uchar* out) {
    std::fill_n(out, (width * depth + 7) / 8, 0);
    for (int x = 0, bit = 0; x < width; ++x, bit += depth)
        out[bit / 8] |= static_cast<uchar>(indices[x] << (8 - depth - bit % 8));
}

/// It may write one byte past the row.
void putRow(const QImage& picture, int y, Layout layout, uchar* out) {
    *out++ = None;
    if (picture.format() == QImage::Format_Indexed8) {
        putIndices(picture.constScanLine(y), picture.width(), layout.depth, out);
    } else if (layout.type == Type::GrayAlpha) {
        for (const Pixel pixel : rowsOf(picture).row(y)) {
            *out++ = static_cast<uchar>(pixel);
            *out++ = static_cast<uchar>(pixel >> 24);
        }
    } else {
        putColors(rowsOf(picture).row(y), bitsPerPixel(layout) / 8, out);
    }
}

/// Each row but the first becomes its difference from the one above.
void filterUp(std::span<uchar> bytes, int stride) {
    using Block = uchar __attribute__((vector_size(16)));
    constexpr int kBlock = sizeof(Block);
    const auto blockAt = [](const uchar* place) {
        Block block;
        std::memcpy(&block, place, kBlock);
        return block;
    };
    for (uchar* row = bytes.data() + bytes.size() - stride; row > bytes.data(); row -= stride) {
        int x = 0;
        for (; x + kBlock <= stride; x += kBlock) {
            const Block difference = blockAt(row + x) - blockAt(row + x - stride);
            std::memcpy(row + x, &difference, kBlock);
        }
        std::transform(row + x, row + stride, row + x - stride, row + x,
                       [](uchar own, uchar above) { return static_cast<uchar>(own - above); });
        *row = Up;
    }
}

/// Each byte of the row becomes its difference from that of the pixel to the left.
void filterSub(std::span<uchar> row, std::size_t pixelBytes) {
    for (std::size_t x = row.size() - 1; x > pixelBytes; --x)
        row[x] -= row[x - pixelBytes];
    row[0] = Sub;
}

} // namespace

Layout layoutOf(const QImage& picture, bool areLevels) {
    if (picture.format() == QImage::Format_ARGB32)
        return {Type::GrayAlpha};
    if (picture.format() != QImage::Format_Indexed8)
        return {isOpaque(picture) ? Type::Rgb : Type::Rgba};
    int depth = 1;
    while (1 << depth < picture.colorCount())
        depth *= 2;
    return {areLevels && 1 << depth == picture.colorCount() ? Type::Gray : Type::Indexed, depth};
}

int stripHeight(int width) {
    // Few enough to stay in the cache, and enough that starting afresh costs about 1% in size.
    constexpr int kPixels = 1 << 18;
    return std::max(kPixels / width / kStripRows, 1) * kStripRows;
}

// Flat colours repeat whole pixels, which a filter only scrambles, but gradients and photographs gain much by one.
// A few rows from the middle are compressed each way.
Packer::Method Packer::methodFor(std::span<const std::uint8_t> rows, std::size_t stride) {
    constexpr std::size_t kSampled = 5;
    constexpr std::size_t kLeading = 2; // They have too little before them to be typical.
    constexpr double kForFilter = 0.95; // The share of the size that a filter must come under.
    const std::size_t height = rows.size() / stride;
    if (height < kSampled)
        return {};
    const std::span middle = rows.subspan((height - kSampled) / 2 * stride, kSampled * stride);
    m_sample.assign(middle.begin(), middle.end());
    const auto sizeBy = [&](Search search) {
        return static_cast<double>(m_deflater.sizeOf(m_sample, kLeading * stride, search));
    };
    const double plain = sizeBy(Search::Matches);
    filterUp(m_sample, static_cast<int>(stride));
    const double filtered = sizeBy(Search::Matches);
    if (sizeBy(Search::Runs) <= std::min(plain, filtered))
        return {true, Search::Runs};
    return {filtered < kForFilter * plain};
}

Strip Packer::pack(const QImage& picture, int top, int bottom, Layout layout) {
    const int bits = bitsPerPixel(layout);
    const int stride = 1 + (picture.width() * bits + 7) / 8;
    m_rows.resize(std::size_t{1} * stride * (bottom - top) + 1);
    for (int y = top; y < bottom; ++y)
        putRow(picture, y, layout, &m_rows[std::size_t{1} * stride * (y - top)]);
    const std::span bytes(m_rows.data(), m_rows.size() - 1);
    const Method method = methodFor(bytes, stride);
    if (method.isFiltered) {
        filterUp(bytes, stride);
        filterSub(bytes.first(stride), std::max(bits / 8, 1));
    }
    return m_deflater.stripOf(bytes, method.search);
}

QByteArrayList packed(const QImage& picture, Layout layout, int threads) {
    const int height = stripHeight(picture.width());
    const int count = (picture.height() + height - 1) / height;
    std::vector<Strip> strips(count);
    std::vector<Packer> packers(std::min(threadCount(threads), count));
    const Stage stage(count);
    runInParallel(count, threadCount(threads), [&](int strip, int thread) {
        strips[strip] =
            packers[thread].pack(picture, strip * height, std::min((strip + 1) * height, picture.height()), layout);
        stage.advance();
    });
    return joined(std::move(strips));
}

} // namespace burin::png
