#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace burin::mesh {

/// Keeps a list free of repeats. Values are alike where their bits are.
template <class Value>
class Numbering {
public:
    explicit Numbering(std::vector<Value>& list) : m_list(list) {}

    static bool areAlike(const Value& a, const Value& b) { return wordsOf(a) == wordsOf(b); }

    /// The index of `value`, which is added unless this has added it before.
    std::uint32_t operator()(const Value& value) {
        if (2 * m_count >= m_slots.size()) {
            for (const std::uint32_t index : std::exchange(m_slots, std::vector(4 * m_slots.size(), kFree))) {
                if (index != kFree)
                    slotOf(m_list[index]) = index;
            }
        }
        std::uint32_t& slot = slotOf(value);
        if (slot == kFree) {
            slot = static_cast<std::uint32_t>(m_list.size());
            m_list.push_back(value);
            ++m_count;
        }
        return slot;
    }

private:
    static constexpr std::uint32_t kFree = ~0u;

    static auto wordsOf(const Value& value) {
        return std::bit_cast<std::array<std::uint32_t, sizeof(Value) / sizeof(std::uint32_t)>>(value);
    }

    std::uint32_t& slotOf(const Value& value) {
        std::uint64_t hash = 0;
        for (const std::uint32_t word : wordsOf(value))
            hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
        for (hash >>= 32;; ++hash) {
            std::uint32_t& slot = m_slots[hash & (m_slots.size() - 1)];
            if (slot == kFree || areAlike(m_list[slot], value))
                return slot;
        }
    }

    std::vector<Value>& m_list;
    std::vector<std::uint32_t> m_slots = std::vector(16, kFree);
    std::size_t m_count = 0;
};

/// Sorts the numbers below some count into sets.
class Partition {
public:
    explicit Partition(std::size_t count) : m_parents(count) { std::ranges::iota(m_parents, 0); }

    /// The least in its set.
    std::uint32_t leaderOf(std::uint32_t member) {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        a = leaderOf(a);
        b = leaderOf(b);
        m_parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace burin::mesh
