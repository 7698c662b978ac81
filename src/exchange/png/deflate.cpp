#include "exchange/png/deflate.h"

#include <QtEndian>

#include <libdeflate.h>

// zlib, since libdeflate can only write whole streams, which cannot be joined.

namespace burin::png {
namespace {

// Greedy matching that indexes every byte suits drawings: files are as small as at the default level, sooner.
constexpr int kGreedyLevel = 3;
constexpr int kMemoryLevel = 7;
constexpr int kLongestMatch = 258;
constexpr int kMostTries = 48;

void close(z_stream* stream) {
    deflateEnd(stream);
    delete stream;
}

} // namespace

Deflater::Deflater() : m_stream(new z_stream{}, close) {
    if (deflateInit2(m_stream.get(), kGreedyLevel, Z_DEFLATED, -MAX_WBITS, kMemoryLevel, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
}

void Deflater::restart(Search search) {
    deflateReset(m_stream.get());
    deflateParams(m_stream.get(), kGreedyLevel, search == Search::Runs ? Z_RLE : Z_DEFAULT_STRATEGY);
    deflateTune(m_stream.get(), kLongestMatch, kLongestMatch, kLongestMatch, kMostTries);
}

std::span<const std::uint8_t> Deflater::blocksOf(std::span<const std::uint8_t> bytes) {
    constexpr std::size_t kFlushBytes = 16;
    m_blocks.resize(
        std::max<std::size_t>(m_blocks.size(), deflateBound(m_stream.get(), bytes.size()) + kFlushBytes));
    m_stream->next_in = bytes.data();
    m_stream->avail_in = static_cast<uInt>(bytes.size());
    m_stream->next_out = m_blocks.data();
    m_stream->avail_out = static_cast<uInt>(m_blocks.size());
    deflate(m_stream.get(), Z_SYNC_FLUSH);
    return {m_blocks.data(), m_stream->next_out};
}

std::size_t Deflater::sizeOf(std::span<const std::uint8_t> rows, std::size_t first, Search search) {
    restart(search);
    blocksOf(rows.first(first));
    return blocksOf(rows.subspan(first)).size();
}

Strip Deflater::stripOf(std::span<const std::uint8_t> rows, Search search) {
    restart(search);
    return {QByteArrayView(blocksOf(rows)).toByteArray(), libdeflate_adler32(1, rows.data(), rows.size()),
            rows.size()};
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
