#include "exchange/png/matches.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace burin::png {
namespace {

constexpr int kHashed = 4;     ///< Bytes.
constexpr int kTries = 16;     ///< Twice as many take a third longer, for files 1% smaller.
constexpr int kIndexedEnd = 8; ///< Bytes at each end of a match.
constexpr int kGoodLength = 32;
constexpr int kLiteralBits = 4;

inline int commonLength(const std::uint8_t* a, const std::uint8_t* b, int most) {
    int length = 0;
    for (; length + 8 <= most; length += 8) {
        if (const quint64 difference =
                qFromLittleEndian<quint64>(a + length) ^ qFromLittleEndian<quint64>(b + length))
            return length + std::countr_zero(difference) / 8;
    }
    while (length < most && a[length] == b[length])
        ++length;
    return length;
}

int gainOf(int length, int distance) {
    return length * kLiteralBits - static_cast<int>(std::bit_width(static_cast<unsigned>(distance)));
}

} // namespace

unsigned Matcher::hashAt(int place) const {
    return qFromLittleEndian<quint32>(m_bytes + place) * 0x9e3779b1U >> (32 - m_hashBits);
}

// A photograph offers short matches everywhere, and the best of them is hardly better than the first.
bool Matcher::isHurried(int place) const { return m_tries > (place + m_size / 4) / 4; }

void Matcher::indexUpTo(int end) {
    for (int place = m_indexed; place < end; ++place)
        m_earlier[place & (kWindow - 1)] = std::exchange(m_latest[hashAt(place)], place);
    m_indexed = std::max(m_indexed, end);
}

Matcher::Match Matcher::bestAt(int place) {
    indexUpTo(place);
    const std::uint8_t* const here = m_bytes + place;
    const int most = std::min(kLongestMatch, m_size - place);
    Match best;
    if (const int run = place < m_step ? 0 : commonLength(here, here - m_step, m_size - place);
        run >= kShortestMatch)
        best = {run, m_step, gainOf(run, m_step)};

    const auto offer = [&](int distance) {
        if (here[best.length] != here[best.length - distance])
            return;
        const int length = commonLength(here, here - distance, most);
        if (const int gain = gainOf(length, distance); length >= kHashed && gain > best.gain)
            best = {length, distance, gain};
    };
    for (const int distance : {m_stride, m_lastDistance}) {
        if (best.length < most && distance <= std::min(place, kWindow))
            offer(distance);
    }
    int other = m_latest[hashAt(place)];
    const int lastTry = m_tries + (isHurried(place) ? 1 : kTries);
    for (; m_tries < lastTry && best.length < most && place - other <= kWindow; ++m_tries) {
        offer(place - other);
        other = m_earlier[other & (kWindow - 1)];
    }
    return best;
}

void Matcher::add(Match match, int place, int start) {
    const int end = place + match.length;
    const auto reaches = [&](int from) {
        return from >= match.distance && end - from <= kLongestMatch &&
               std::memcmp(m_bytes + from, m_bytes + from - match.distance, place - from) == 0;
    };
    while (place > start && reaches(place - 1))
        --place;
    // An edge often repeats along with the run that leads up to it, which then needs no match of its own.
    if (place == start && !m_sequences.empty()) {
        Sequence& last = m_sequences.back();
        if (const int tail = (last.length - 1) % kLongestMatch + 1; reaches(place - tail)) {
            start = place -= tail;
            last.length -= tail;
            if (last.length == 0) {
                start -= last.literals;
                m_sequences.pop_back();
            }
        }
    }
    m_sequences.push_back({place - start, end - place, match.distance});
    if (match.distance != m_step)
        m_lastDistance = match.distance;
}

std::span<const Sequence> Matcher::parse(const Rows& rows) {
    m_bytes = rows.bytes.data();
    m_size = static_cast<int>(rows.bytes.size());
    m_lastDistance = m_stride = rows.stride;
    m_step = rows.step;
    m_hashBits = std::clamp(static_cast<int>(std::bit_width(rows.bytes.size())) - 3, 8, 15);
    m_indexed = 0;
    m_tries = 0;
    m_latest.assign(std::size_t{1} << m_hashBits, -kWindow - 1);
    m_earlier.resize(std::min(m_size, kWindow));
    m_sequences.clear();

    const int last = m_size - kHashed;
    int start = 0;
    for (int place = 0; place <= last;) {
        Match match = bestAt(place);
        if (match.length == 0) {
            ++place;
            continue;
        }
        for (; match.length < kGoodLength && place < last && !isHurried(place); ++place) {
            const Match next = bestAt(place + 1);
            if (next.gain <= match.gain + kLiteralBits)
                break;
            match = next;
        }
        add(match, place, start);
        if (match.length > 2 * kIndexedEnd) {
            indexUpTo(place + kIndexedEnd);
            m_indexed = place + match.length - kIndexedEnd;
        }
        start = place += match.length;
    }
    m_sequences.push_back({m_size - start});
    return m_sequences;
}

} // namespace burin::png
