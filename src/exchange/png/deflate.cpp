#include "exchange/png/deflate.h"

#include <QScopeGuard>
#include <QtEndian>

#include <zlib.h>

namespace burin::png {
namespace {

/// Higher levels take up to twice as long, for files 3% smaller.
constexpr int kLevel = 6;

/// The bits at which the last block of a deflate stream begins and ends. libdeflate does not tell, but zlib can
/// stop at each block.
std::pair<std::size_t, std::size_t> lastBlockOf(std::span<std::uint8_t> stream) {
    constexpr int kUnusedBits = 63;
    constexpr int kInLastBlock = 64;
    constexpr int kBetweenBlocks = 128;
    z_stream reader{.next_in = stream.data(), .avail_in = static_cast<uInt>(stream.size())};
    if (inflateInit2(&reader, -MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    const auto close = qScopeGuard([&] { inflateEnd(&reader); });
    std::vector<Bytef> rows(1 << 17);
    for (std::size_t begin = 0;;) {
        reader.next_out = rows.data();
        reader.avail_out = static_cast<uInt>(rows.size());
        if (inflate(&reader, Z_BLOCK) != Z_OK)
            throw std::bad_alloc();
        if (!(reader.data_type & kBetweenBlocks))
            continue;
        const std::size_t end = 8 * reader.total_in - (reader.data_type & kUnusedBits);
        if (reader.data_type & kInLastBlock)
            return {begin, end};
        begin = end;
    }
}

} // namespace

Deflater::Deflater() : m_compressor(libdeflate_alloc_compressor(kLevel), libdeflate_free_compressor) {
    if (!m_compressor)
        throw std::bad_alloc();
}

std::size_t Deflater::sizeOf(std::span<const std::uint8_t> rows) {
    m_stream.resize(std::max(m_stream.size(), libdeflate_deflate_compress_bound(m_compressor.get(), rows.size())));
    return libdeflate_deflate_compress(m_compressor.get(), rows.data(), rows.size(), m_stream.data(),
                                       m_stream.size());
}

Strip Deflater::stripOf(std::span<const std::uint8_t> rows) {
    const std::size_t size = sizeOf(rows);
    const std::span stream = std::span(m_stream).first(size);
    const auto [begin, end] = lastBlockOf(stream);
    stream[begin / 8] ^= static_cast<std::uint8_t>(1 << begin % 8);
    // An empty stored block follows: three zero bits, more up to a byte's end, and its length both ways.
    QByteArray blocks = QByteArrayView(stream).toByteArray();
    blocks.append(static_cast<qsizetype>((end + 3 + 7) / 8 - size), '\0').append("\0\0\xff\xff", 4);
    return {blocks, libdeflate_adler32(1, rows.data(), rows.size()), rows.size()};
}

QByteArrayList joined(std::vector<Strip> strips) {
    QByteArrayList pieces;
    uLong sum = 1;
    for (Strip& strip : strips) {
        sum = adler32_combine(sum, strip.checksum, static_cast<z_off_t>(strip.size));
        pieces << std::move(strip.blocks);
    }
    const quint32 checksum = qToBigEndian(static_cast<quint32>(sum));
    pieces.first().prepend("\x78\x9c");
    pieces.last().append("\3\0", 2); // The last block, which is empty.
    pieces.last().append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
    return pieces;
}

} // namespace burin::png
