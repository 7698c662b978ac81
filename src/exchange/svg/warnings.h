#pragma once

#include "base/message.h"

#include <algorithm>
#include <vector>

namespace burin::svg {

constexpr Phrase kOutsideFile = phrase("Svg", "a style sheet or entity from outside the file was not read");

/// What a file holds and its drawing does not, each said once. A warning's arguments come from the reader's own
/// tables and never from the file, so there can only be a few.
class Warnings {
public:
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
            add(phrase("Svg", "there were further faults of the same kind"));
    }

    void unsupportedElement(std::string_view tag) {
        add({phrase("Svg", "<%1> is not supported, and was left out"), tag});
    }

    void unsupportedProperty(std::string_view name) {
        add({phrase("Svg", "“%1” is not supported, and was ignored"), name});
    }

    void invalidValue(std::string_view name) {
        add({phrase("Svg", "a value of “%1” was not understood, and was ignored"), name});
    }

    const std::vector<Message>& all() const { return m_all; }

private:
    std::vector<Message> m_all;
};

} // namespace burin::svg
