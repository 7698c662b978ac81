#include "exchange/png/deflate.h"

#include "exchange/png/huffman.h"

#include <QtEndian>

#include <libdeflate.h>

#include <array>
#include <bit>

// The format is that of RFC 1950 and 1951.

namespace burin::png {
namespace {

constexpr int kEndOfBlock = 256;
constexpr int kFirstLength = 257;
constexpr int kFirstDistance = 286; ///< Distances have a code of their own, whose symbols here follow the other's.
constexpr int kSymbols = kFirstDistance + 30;
constexpr int kLongestWord = 15;

class BitWriter {
public:
    void put(Bits bits) {
        m_waiting |= std::uint64_t{bits.value} << m_count;
        m_count += bits.count;
        if (m_count >= 32)
            flush(4);
    }

    /// Ends with a stored block that is empty, which fills up the last byte.
    QByteArray finish() {
        put({0, 3});
        flush((m_count + 7) / 8);
        return std::move(m_bytes.append("\0\0\xff\xff", 4));
    }

private:
    void flush(int bytes) {
        const quint64 little = qToLittleEndian(m_waiting);
        m_bytes.append(reinterpret_cast<const char*>(&little), bytes);
        m_waiting >>= 8 * bytes;
        m_count -= 8 * bytes;
    }

    QByteArray m_bytes;
    quint64 m_waiting = 0;
    int m_count = 0;
};

struct Token {
    int symbol = 0;
    Bits extra;
};

/// A symbol stands for a number's magnitude and the `precision` bits after its first. The rest are extra.
constexpr Token tokenOf(int first, unsigned number, int precision) {
    const int extra = std::max(static_cast<int>(std::bit_width(number)) - precision - 1, 0);
    return {first + (extra << precision) + static_cast<int>(number >> extra),
            {number & ((1U << extra) - 1), extra}};
}

template <class Visit>
void forEachToken(const std::uint8_t* bytes, std::span<const Sequence> sequences, Visit visit) {
    for (const Sequence& sequence : sequences) {
        for (int i = 0; i < sequence.literals; ++i)
            visit(Token{bytes[i]});
        bytes += sequence.literals + sequence.length;
        const Token distance = tokenOf(kFirstDistance, sequence.distance - 1, 1);
        for (int left = sequence.length; left > 0;) {
            const int length = left <= kLongestMatch ? left : std::min(kLongestMatch, left - kShortestMatch);
            visit(length == kLongestMatch ? Token{kFirstDistance - 1}
                                          : tokenOf(kFirstLength, length - kShortestMatch, 2));
            visit(distance);
            left -= length;
        }
    }
    visit(Token{kEndOfBlock});
}

/// Starts a block by the lengths of its code's words, which have a code in turn.
void putHeader(BitWriter& out, std::span<const Bits> code) {
    constexpr std::array kOrder{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    std::vector<Token> tokens;
    std::array<int, kOrder.size()> counts{};
    for (std::size_t i = 0; i < code.size();) {
        std::uint32_t zeros = 0;
        while (zeros < 138 && i + zeros < code.size() && code[i + zeros].count == 0)
            ++zeros;
        if (zeros < 3)
            tokens.push_back({code[i].count});
        else
            tokens.push_back(zeros < 11 ? Token{17, {zeros - 3, 3}} : Token{18, {zeros - 11, 7}});
        ++counts[tokens.back().symbol];
        i += zeros < 3 ? 1 : zeros;
    }
    const std::vector<Bits> words = huffmanCode(counts, 7);
    out.put({0b100, 3}); // Not the last block, and with a code of its own.
    out.put({kFirstDistance - kFirstLength, 5});
    out.put({kSymbols - kFirstDistance - 1, 5});
    out.put({kOrder.size() - 4, 4});
    for (const int symbol : kOrder)
        out.put({static_cast<std::uint32_t>(words[symbol].count), 3});
    for (const Token& token : tokens) {
        out.put(words[token.symbol]);
        out.put(token.extra);
    }
}

/// The checksum of some bytes, once the strip's have followed them.
std::uint32_t checksumWith(std::uint32_t before, const Strip& strip) {
    constexpr std::uint64_t kModulus = 65'521;
    const std::uint64_t sum = (before & 0xffff) + kModulus - 1;
    const std::uint64_t low = (sum + (strip.checksum & 0xffff)) % kModulus;
    const std::uint64_t high = ((before >> 16) + (strip.checksum >> 16) + sum * strip.size) % kModulus;
    return static_cast<std::uint32_t>(high << 16 | low);
}

} // namespace

Strip deflated(const Rows& rows, Matcher& matcher) {
    const std::span<const Sequence> sequences = matcher.parse(rows);
    std::array<int, kSymbols> counts{};
    forEachToken(rows.bytes.data(), sequences, [&](const Token& token) { ++counts[token.symbol]; });
    std::vector<Bits> code = huffmanCode(std::span(counts).first(kFirstDistance), kLongestWord);
    std::ranges::copy(huffmanCode(std::span(counts).subspan(kFirstDistance), kLongestWord),
                      std::back_inserter(code));

    BitWriter out;
    putHeader(out, code);
    forEachToken(rows.bytes.data(), sequences, [&](const Token& token) {
        const Bits word = code[token.symbol];
        out.put({word.value | token.extra.value << word.count, word.count + token.extra.count});
    });
    return {out.finish(), libdeflate_adler32(1, rows.bytes.data(), rows.bytes.size()), rows.bytes.size()};
}

QByteArrayList joined(std::vector<Strip> strips) {
    QByteArrayList pieces;
    std::uint32_t checksum = 1;
    for (Strip& strip : strips) {
        checksum = checksumWith(checksum, strip);
        pieces << std::move(strip.blocks);
    }
    checksum = qToBigEndian(checksum);
    pieces.first().prepend("\x78\x9c");
    pieces.last().append("\3\0", 2); // The last block, which is empty.
    pieces.last().append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
    return pieces;
}

} // namespace burin::png
