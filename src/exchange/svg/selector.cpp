#include "exchange/svg/selector.h"

#include "exchange/svg/values.h"

namespace burin::svg {

class Selector::Parser {
public:
    explicit Parser(std::string_view text) : m_scanner(text) {}

    std::optional<Selector> parse() && {
        constexpr std::size_t kMostSteps = 32;
        for (char combinator = ' '; m_selector.m_steps.size() < kMostSteps;) {
            if (!step(combinator))
                return std::nullopt;
            m_scanner.skipSpace();
            if (m_scanner.atEnd())
                return std::move(m_selector);
            combinator = m_scanner.peek();
            if (!m_scanner.take('>') && !m_scanner.take('+') && !m_scanner.take('~'))
                combinator = ' ';
        }
        return std::nullopt;
    }

private:
    using Kind = Test::Kind;

    /// Takes `c` alone: white space within a selector means something.
    bool take(char c) {
        bool isFirst = true;
        return !m_scanner.takeWhile([&](char next) { return std::exchange(isFirst, false) && next == c; }).empty();
    }

    std::string_view name() {
        return m_scanner.takeWhile([](char c) {
            return Scanner::isLetter(c) || Scanner::isDigit(c) || c == '-' || c == '_' || (c & 0x80);
        });
    }

    bool step(char combinator) {
        Step step{combinator};
        const bool isUniversal = take('*');
        while (!m_scanner.atEnd() && !Scanner::isSpace(m_scanner.peek()) &&
               !std::string_view(">+~").contains(m_scanner.peek())) {
            const auto next = test(true);
            if (!next)
                return false;
            step.tests.push_back(*next);
        }
        m_selector.m_steps.push_back(std::move(step));
        return isUniversal || !m_selector.m_steps.back().tests.empty();
    }

    std::optional<Test> test(bool mayNegate) {
        constexpr int kClass = 1 << 10;
        int& specificity = m_selector.m_specificity;
        if (take('#')) {
            specificity += kClass * kClass;
            return Test{Kind::Attribute, "id", '=', name()};
        }
        if (const std::string_view tag = name(); !tag.empty()) {
            specificity += 1;
            return Test{Kind::Tag, tag};
        }
        specificity += kClass;
        if (take('.'))
            return Test{Kind::Attribute, "class", '~', name()};
        if (m_scanner.take('['))
            return attributeTest();
        if (!take(':'))
            return std::nullopt;
        const std::string_view pseudoClass = name();
        if (!take('('))
            return pseudoClassTest(pseudoClass);
        specificity -= kClass;
        auto inner = mayNegate && isKeyword(pseudoClass, "not") ? test(false) : std::nullopt;
        if (!inner || !take(')'))
            return std::nullopt;
        inner->isNegated = true;
        return inner;
    }

    std::optional<Test> attributeTest() {
        Test test{Kind::Attribute, name()};
        m_scanner.skipSpace();
        if (take(']'))
            return test;
        test.relation = m_scanner.peek();
        if (!m_scanner.take('=') && !(take(test.relation) && m_scanner.take('=')))
            return std::nullopt;
        test.value = unquoted(m_scanner.takeWhile([](char c) { return c != ']'; }));
        return take(']') ? std::optional(test) : std::nullopt;
    }

    /// Those that need a user, such as :hover, never match.
    static Test pseudoClassTest(std::string_view name) {
        if (isKeyword(name, "first-child") || isKeyword(name, "last-child"))
            return {.kind = Kind::Position, .isFromEnd = isKeyword(name, "last-child")};
        return {isKeyword(name, "root") ? Kind::Root : Kind::Never};
    }

    Scanner m_scanner;
    Selector m_selector;
};

std::optional<Selector> Selector::parse(std::string_view text) { return Parser(text).parse(); }

bool Selector::Test::passes(const Element& element) const {
    const auto relates = [&](std::string_view actual) {
        bool hasWord = false;
        switch (relation) {
        case 0: return true;
        case '=': return actual == value;
        case '^': return actual.starts_with(value);
        case '$': return actual.ends_with(value);
        case '*': return actual.contains(value);
        case '|': return actual.substr(0, actual.find('-', value.size())) == value;
        default: forEachWord(actual, [&](std::string_view word) { hasWord = hasWord || word == value; });
        }
        return hasWord;
    };
    switch (kind) {
    case Kind::Tag: return (element.tag == name) != isNegated;
    case Kind::Attribute: {
        const auto actual = element.attribute(name);
        return (actual && relates(*actual)) != isNegated;
    }
    case Kind::Position: return (isFromEnd ? element.isLast : !element.previous) != isNegated;
    case Kind::Root: return !element.parent != isNegated;
    case Kind::Never: break;
    }
    return isNegated;
}

Selector::Match Selector::matchFrom(std::size_t step, const Element& element) const {
    const auto& [combinator, tests] = m_steps[step];
    if (!std::ranges::all_of(tests, [&](const Test& test) { return test.passes(element); }))
        return Match::No;
    if (step == 0)
        return Match::Yes;
    const bool goesUp = combinator == ' ' || combinator == '>';
    const auto link = goesUp ? &Element::parent : &Element::previous;
    for (const Element* other = element.*link; other; other = other->*link) {
        if (const Match match = matchFrom(step - 1, *other);
            match != Match::No || combinator == '>' || combinator == '+')
            return match;
    }
    return goesUp ? Match::NorAbove : Match::No;
}

std::string_view Selector::key() const {
    std::string_view key;
    for (const Test& test : m_steps.back().tests) {
        if (test.isNegated)
            continue;
        if ((test.name == "id" && test.relation == '=') || (test.name == "class" && test.relation == '~'))
            return test.value;
        key = test.kind == Test::Kind::Tag ? test.name : key;
    }
    return key;
}

} // namespace burin::svg
