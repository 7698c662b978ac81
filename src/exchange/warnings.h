#pragma once

#include "base/message.h"

#include <algorithm>
#include <vector>

namespace burin {

/// What a file holds and its drawing does not, each said once.
class Warnings {
public:
    /// Its arguments must come from the reader's own tables, so that there can only be a few.
    void add(Message warning) {
        if (!std::ranges::contains(m_all, warning))
            m_all.push_back(std::move(warning));
    }

    /// For a warning that quotes the file: only the first few are kept.
    void addOneOfMany(Message warning) {
        constexpr int kMost = 10;
        if (std::ranges::count(m_all, warning.text, &Message::text) < kMost)
            add(std::move(warning));
        else
            add(phrase("File", "there were further faults of the same kind"));
    }

    const std::vector<Message>& all() const { return m_all; }

private:
    std::vector<Message> m_all;
};

} // namespace burin
