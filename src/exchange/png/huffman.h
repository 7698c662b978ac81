#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace burin::png {

/// To be written from the lowest bit up.
struct Bits {
    std::uint32_t value = 0;
    int count = 0;
};

/// Deflate's canonical code for symbols that occur so often, with no word past `longest` bits. It is complete:
/// where fewer than two symbols occur, others get words too.
std::vector<Bits> huffmanCode(std::span<const int> counts, int longest);

} // namespace burin::png
