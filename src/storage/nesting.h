#pragma once

#include "base/limits.h"
#include "storage/refusal.h"

#include <algorithm>

namespace burin {

/// Counts how deep the lists of nodes lie, through groups and the motifs of tiles alike, and refuses past the
/// limit.
class Nesting {
public:
    void within(auto&& work) {
        reach(1);
        ++m_depth;
        work();
        --m_depth;
    }

    /// Notes something here that is itself `height` deep.
    void reach(int height) {
        m_deepest = std::max(m_deepest, m_depth + height);
        if (m_deepest > limits::kNesting + 1) // The list of layers is in no group.
            throw Refusal({kTooDeep, limits::kNesting});
    }

    /// How much deeper than here `work` goes.
    int heightOf(auto&& work) {
        const int before = std::exchange(m_deepest, m_depth);
        work();
        return std::exchange(m_deepest, std::max(before, m_deepest)) - m_depth;
    }

private:
    int m_depth = 0;
    int m_deepest = 0;
};

} // namespace burin
