#pragma once

// Compresses strips of a picture apart from one another, so that threads can share them and none is kept raw.

#include <QByteArrayList>

#define ZLIB_CONST
#include <zlib.h>

#include <memory>
#include <span>
#include <vector>

namespace burin::png {

struct Strip {
    QByteArray blocks;          ///< Of deflate. They end on a byte, and none is marked as the last.
    std::uint32_t checksum = 1; ///< Adler-32 of the rows.
    std::size_t size = 0;       ///< Of the rows.
};

/// What repeats are looked for.
enum class Search : std::uint8_t {
    Matches,
    Runs, ///< Of one byte, which takes less than half the time.
};

/// It keeps working memory, and serves one thread.
class Deflater {
public:
    Deflater();

    Strip stripOf(std::span<const std::uint8_t> rows, Search search);

    /// How many bytes the rows from `first` on take, once those before them have been compressed.
    std::size_t sizeOf(std::span<const std::uint8_t> rows, std::size_t first, Search search);

private:
    void restart(Search search);
    /// Good until the next call.
    std::span<const std::uint8_t> blocksOf(std::span<const std::uint8_t> bytes);

    std::unique_ptr<z_stream, void (*)(z_stream*)> m_stream;
    std::vector<std::uint8_t> m_blocks;
};

/// One zlib stream of all the strips, of which there is at least one, in a piece for each.
QByteArrayList joined(std::vector<Strip> strips);

} // namespace burin::png
