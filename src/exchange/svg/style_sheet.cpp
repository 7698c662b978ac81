#include "exchange/svg/style_sheet.h"

#include "exchange/svg/values.h"

namespace burin::svg {

StyleSheet::StyleSheet(const Tree& tree, Warnings& warnings) : m_warnings(warnings) {
    for (const Element& element : tree.elements()) {
        if (element.tag != "style")
            continue;
        if (const std::string_view type = trimmed(element.attribute("type").value_or(""));
            !type.empty() && !isKeyword(type, "text/css"))
            continue;
        std::string& text = m_texts.emplace_back();
        for (const Element* child : element.children)
            text += child->characters;
        addRules(text, false);
    }
}

void StyleSheet::addRules(std::string_view css, bool isNested) {
    while (!css.empty()) {
        const std::string_view head = takeUntil(css, '{', ';');
        const std::string_view block = takeAfter('{', css, '}', '}').value_or("");
        css.remove_prefix(std::min<std::size_t>(1, css.size()));
        if (!head.starts_with('@')) {
            addRule(head, block);
        } else if (head.starts_with("@media")) {
            // A query about the user or the device is taken not to hold.
            if (const std::string_view medium = trimmed(head.substr(6));
                !isNested && (medium == "all" || medium == "screen"))
                addRules(block, true);
        } else if (head.starts_with("@import")) {
            m_warnings.add(kOutsideFile);
        } else if (head.starts_with("@font-face")) {
            m_warnings.unsupportedProperty("@font-face");
        }
    }
}

void StyleSheet::addRule(std::string_view selectors, std::string_view block) {
    if (block.empty())
        return;
    appendDeclarations(m_blocks.emplace_back(), block);
    for (std::optional text = takeUntil(selectors, ',', ','); text; text = takeAfter(',', selectors, ',', ',')) {
        if (auto selector = Selector::parse(*text)) {
            m_rulesByKey.emplace(selector->key(), m_rules.size());
            m_rules.push_back({std::move(*selector), &m_blocks.back()});
        } else {
            m_warnings.add(phrase("Svg", "a selector in a style sheet was not understood, and was ignored"));
        }
    }
}

void StyleSheet::appendMatches(std::vector<Declaration>& declarations, const Element& element) const {
    if (m_rules.empty() || element.tag.empty())
        return;
    std::vector<std::pair<int, std::size_t>> matches;
    const auto tryKey = [&](std::string_view key) {
        for (auto [entry, end] = m_rulesByKey.equal_range(key); entry != end; ++entry) {
            if (const Selector& selector = m_rules[entry->second].selector; selector.matches(element))
                matches.emplace_back(selector.specificity(), entry->second);
        }
    };
    tryKey("");
    tryKey(element.tag);
    if (const auto id = element.attribute("id"))
        tryKey(*id);
    forEachWord(element.attribute("class").value_or(""), tryKey);
    std::ranges::sort(matches);
    for (const auto& [specificity, rule] : matches)
        declarations.append_range(*m_rules[rule].block);
}

} // namespace burin::svg
