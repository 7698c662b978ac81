#pragma once

// Compresses strips of a picture apart from one another, so that threads can share them and none is kept raw.

#include <QByteArrayList>

#include <libdeflate.h>

#include <memory>
#include <span>
#include <vector>

namespace burin::png {

struct Strip {
    QByteArray blocks;          ///< Of deflate. They end on a byte, and none is marked as the last.
    std::uint32_t checksum = 1; ///< Adler-32 of the rows.
    std::size_t size = 0;       ///< Of the rows.
};

/// It keeps working memory, and serves one thread.
class Deflater {
public:
    Deflater();

    Strip stripOf(std::span<const std::uint8_t> rows);

    /// Compresses them, and returns only how many bytes that takes.
    std::size_t sizeOf(std::span<const std::uint8_t> rows);

private:
    std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> m_compressor;
    std::vector<std::uint8_t> m_stream;
};

/// One zlib stream of all the strips, of which there is at least one, in a piece for each.
QByteArrayList joined(std::vector<Strip> strips);

} // namespace burin::png
