#include "exchange/png/huffman.h"

#include <algorithm>
#include <array>

namespace burin::png {
namespace {

/// The depth of each leaf in Huffman's tree of `weights`, which rise. The first is the deepest.
std::vector<int> depthsOf(std::vector<int> weights) {
    const std::size_t leaves = weights.size();
    std::vector<std::size_t> parents(2 * leaves - 1);
    // Branches too are made in rising order, so the lightest node is first among them or among the leaves.
    for (std::size_t leaf = 0, branch = leaves; weights.size() < parents.size();) {
        int sum = 0;
        for (int child = 0; child < 2; ++child) {
            const bool isLeaf = leaf < leaves && (branch == weights.size() || weights[leaf] <= weights[branch]);
            const std::size_t lightest = isLeaf ? leaf++ : branch++;
            parents[lightest] = weights.size();
            sum += weights[lightest];
        }
        weights.push_back(sum);
    }
    std::vector<int> depths(parents.size());
    for (std::size_t node = parents.size() - 1; node-- > 0;)
        depths[node] = depths[parents[node]] + 1;
    depths.resize(leaves);
    return depths;
}

std::uint32_t reversed(std::uint32_t value, int count) {
    std::uint32_t result = 0;
    for (int bit = 0; bit < count; ++bit)
        result = result << 1 | (value >> bit & 1);
    return result;
}

} // namespace

std::vector<Bits> huffmanCode(std::span<const int> counts, int longest) {
    std::vector<std::pair<int, std::size_t>> used;
    for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
        if (counts[symbol] > 0 || used.size() + counts.size() - symbol <= 2)
            used.emplace_back(counts[symbol], symbol);
    }
    std::ranges::sort(used);
    std::vector<int> weights(used.size());
    std::ranges::transform(used, weights.begin(), [](auto entry) { return entry.first; });
    std::vector<int> depths = depthsOf(weights);
    // Rare symbols count as more common until the tree is shallow enough.
    for (int least = 2; depths.front() > longest; least *= 2) {
        for (int& weight : weights)
            weight = std::max(weight, least);
        depths = depthsOf(weights);
    }

    std::vector<Bits> code(counts.size());
    std::array<std::uint32_t, 17> next{};
    for (std::size_t i = 0; i < used.size(); ++i) {
        code[used[i].second].count = depths[i];
        ++next[depths[i] + 1];
    }
    for (int length = 1; length <= longest; ++length)
        next[length] = (next[length] + next[length - 1]) * 2;
    for (Bits& word : code)
        word.value = reversed(next[word.count]++, word.count);
    return code;
}

} // namespace burin::png
