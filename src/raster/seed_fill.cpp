#include "raster/seed_fill.h"

#include <bit>
#include <cstring>

namespace burin::raster {
namespace {

using Word = PixelSet::Word;
constexpr int kBits = PixelSet::kBits;

/// A bit for each of up to 64 pixels that is like `color`, or else for each that is not.
Word matchesOf(const Pixel* pixels, int count, Pixel color, int tolerance, bool wantsAlike) {
    std::array<std::uint8_t, kBits> flags{};
    std::uint8_t* flag = flags.data();
    for (int i = 0; i < count; ++i) {
        const auto apart = [&](int shift) {
            return std::abs(static_cast<int>(pixels[i] >> shift & 255) - static_cast<int>(color >> shift & 255));
        };
        const int differing = int{apart(0) > tolerance} | int{apart(8) > tolerance} | int{apart(16) > tolerance} |
                              int{apart(24) > tolerance};
        flag[i] = static_cast<std::uint8_t>(differing ^ int{wantsAlike});
    }
    static_assert(std::endian::native == std::endian::little);
    Word bits = 0;
    for (int i = 0; i < kBits; i += 8) {
        Word eight = 0;
        std::memcpy(&eight, flag + i, sizeof eight);
        bits |= (eight * 0x0102040810204080 >> 56) << i; // Gathers the lowest bit of each byte.
    }
    return bits;
}

/// Pixels of one word of a row, which lie next to filled ones.
struct Seeds {
    int y;
    int word;
    Word bits;
};

/// The whole runs of `open` that hold any of `seeds`.
Word spansOf(Word seeds, Word open) {
    Word spans = (((open + seeds) ^ open) & open) | seeds;
    for (int shift = 1; shift < kBits; shift *= 2) {
        spans |= spans >> shift & open;
        open &= open >> shift;
    }
    return spans;
}

} // namespace

PixelSet seedFill(const Pixel* picture, int width, int height, int x, int y, const SeedRule& rule) {
    const auto rowOf = [&](int row) { return picture + std::ptrdiff_t{width} * row; };
    const Pixel color = rule.boundary.value_or(rowOf(y)[x]);
    PixelSet filled(width, height);
    PixelSet open(width, height); // What may be filled, and is not yet.
    std::vector<std::uint8_t> isRead(height);
    const auto read = [&](int row) {
        if (row < 0 || row >= height || std::exchange(isRead[row], 1) != 0)
            return;
        for (int left = 0; left < width; left += kBits)
            open.row(row)[left / kBits] =
                matchesOf(rowOf(row) + left, std::min(kBits, width - left), color, rule.tolerance, !rule.boundary);
    };
    std::vector<Seeds> stack;
    const auto push = [&](int row, int word, Word bits) {
        if ((bits & open.row(row)[word]) != 0)
            stack.push_back({row, word, bits});
    };
    read(y);
    push(y, x / kBits, Word{1} << x % kBits);
    while (!stack.empty()) {
        const auto [row, word, bits] = stack.back();
        stack.pop_back();
        Word& room = open.row(row)[word];
        const Word spans = spansOf(bits & room, room);
        room &= ~spans;
        filled.row(row)[word] |= spans;
        for (const int next : {row - 1, row + 1}) {
            read(next);
            push(next, word, rule.crossesCorners ? spans | spans << 1 | spans >> 1 : spans);
        }
        if ((spans << 63 | spans >> 63) == 0)
            continue;
        const int reach = rule.crossesCorners ? 1 : 0;
        for (int next = row - reach; next <= row + reach; ++next) {
            push(next, word - 1, spans << 63);
            push(next, word + 1, spans >> 63);
        }
    }
    return filled;
}

} // namespace burin::raster
