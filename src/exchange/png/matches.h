#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace burin::png {

// Deflate's bounds on a match.
constexpr int kShortestMatch = 3;
constexpr int kLongestMatch = 258;
constexpr int kWindow = 1 << 15;

/// The rows of a picture, as a PNG file holds them before they are compressed.
struct Rows {
    std::span<const std::uint8_t> bytes;
    int stride = 0; ///< Bytes to a row.
    int step = 1;   ///< Bytes to a pixel, or one where a pixel is smaller.
};

/// Bytes that stand for themselves, and then a copy of earlier ones.
struct Sequence {
    int literals = 0;
    int length = 0; ///< Zero at the end of the rows. That of a run of one pixel may be past kLongestMatch.
    int distance = 0;
};

/// Finds what repeats in a drawing. Unlike a compressor for any data, it tries the last pixel and the last row
/// first and does not index the inside of a long match, so a flat area costs no more time than comparing it.
class Matcher {
public:
    /// Good until the next call.
    std::span<const Sequence> parse(const Rows& rows);

private:
    struct Match {
        int length = 0;
        int distance = 0;
        int gain = 0; ///< Roughly, the bits that it saves.
    };

    unsigned hashAt(int place) const;
    bool isHurried(int place) const;
    void indexUpTo(int end);
    Match bestAt(int place);
    /// Adds the match at `place`, grown backwards as far as it goes. The last one ended at `start`.
    void add(Match match, int place, int start);

    const std::uint8_t* m_bytes = nullptr;
    int m_size = 0;
    int m_stride = 0;
    int m_step = 0;
    int m_hashBits = 0;
    int m_indexed = 0;
    int m_tries = 0;
    int m_lastDistance = 0;
    std::vector<int> m_latest;  ///< The last place with each hash.
    std::vector<int> m_earlier; ///< For each place in the window, the one before it with the same hash.
    std::vector<Sequence> m_sequences;
};

} // namespace burin::png
