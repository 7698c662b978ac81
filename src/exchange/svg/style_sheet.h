#pragma once

#include "exchange/svg/declarations.h"
#include "exchange/svg/selector.h"
#include "exchange/svg/warnings.h"

#include <deque>

namespace burin::svg {

/// The rules of all of a file's `style` elements.
class StyleSheet {
public:
    StyleSheet(const Tree& tree, Warnings& warnings);

    /// Appends the declarations that reach `element`, from the weakest to the strongest.
    void appendMatches(std::vector<Declaration>& declarations, const Element& element) const;

private:
    struct Rule {
        Selector selector;
        const std::vector<Declaration>* block;
    };

    void addRules(std::string_view css, bool isNested);
    void addRule(std::string_view selectors, std::string_view block);

    Warnings& m_warnings;
    std::deque<std::string> m_texts;
    std::deque<std::vector<Declaration>> m_blocks;
    std::vector<Rule> m_rules;
    std::unordered_multimap<std::string_view, std::size_t> m_rulesByKey;
};

} // namespace burin::svg
