#pragma once

#include "exchange/svg/tree.h"

namespace burin::svg {

/// One CSS selector. It points into the text that it was read from.
class Selector {
public:
    /// Nothing where it is not valid or not known.
    static std::optional<Selector> parse(std::string_view text);

    bool matches(const Element& element) const { return matchFrom(m_steps.size() - 1, element) == Match::Yes; }
    int specificity() const { return m_specificity; }

    /// A name that every match has as its id, as a class or as its tag; or empty.
    std::string_view key() const;

private:
    struct Test {
        enum class Kind : std::uint8_t { Tag, Attribute, Position, Root, Never };

        Kind kind = Kind::Never;
        std::string_view name;
        char relation = 0; ///< What stands before the = of an attribute's test; = where nothing does.
        std::string_view value;
        bool isFromEnd = false;
        bool isNegated = false;

        bool passes(const Element& element) const;
    };

    /// The tests of one element, and how it is related to that of the step before.
    struct Step {
        char combinator = ' ';
        std::vector<Test> tests;
    };

    /// Where no ancestor can match, there is no use in trying those further up again.
    enum class Match : std::uint8_t { Yes, No, NorAbove };

    class Parser;

    Match matchFrom(std::size_t step, const Element& element) const;

    std::vector<Step> m_steps;
    int m_specificity = 0;
};

} // namespace burin::svg
