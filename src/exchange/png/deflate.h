#pragma once

// Compresses strips of a picture apart from one another, so that threads can share them and none is kept raw.

#include "exchange/png/matches.h"

#include <QByteArrayList>

namespace burin::png {

struct Strip {
    QByteArray blocks;          ///< Of deflate. They end on a byte, and none is marked as the last.
    std::uint32_t checksum = 1; ///< Adler-32 of the rows.
    std::size_t size = 0;       ///< Of the rows.
};

Strip deflated(const Rows& rows, Matcher& matcher);

/// One zlib stream of all the strips, of which there is at least one, in a piece for each.
QByteArrayList joined(std::vector<Strip> strips);

} // namespace burin::png
