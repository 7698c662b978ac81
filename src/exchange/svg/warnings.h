#pragma once

#include "base/message.h"

#include <algorithm>
#include <vector>

namespace burin::svg {

/// What a file holds and its drawing does not, each said once. A warning's arguments come from the reader's own
/// tables and never from the file, so there can only be a few.
class Warnings {
public:
    void add(Message warning) {
        if (std::ranges::find(m_all, warning) == m_all.end())
            m_all.push_back(std::move(warning));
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
