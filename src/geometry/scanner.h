#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace burin {

/// Reads numbers and punctuation as SVG and CSS spell them, whatever the locale. A call that fails takes nothing.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_rest(text) { skipSpace(); }

    static constexpr bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
    static constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
    static constexpr bool isLetter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

    std::string_view rest() const { return m_rest; }
    bool atEnd() const { return m_rest.empty(); }
    char peek() const { return atEnd() ? '\0' : m_rest.front(); }

    /// Takes `c` and the white space after it.
    bool take(char c) {
        if (!m_rest.starts_with(c))
            return false;
        m_rest.remove_prefix(1);
        skipSpace();
        return true;
    }

    std::string_view takeWhile(auto&& matches) {
        std::size_t size = 0;
        while (size < m_rest.size() && matches(m_rest[size]))
            ++size;
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }

    void skipSpace() { takeWhile(isSpace); }

    /// White space with at most one comma in it.
    void skipSeparator() {
        skipSpace();
        take(',');
    }

    /// A finite number, and nothing after it: a unit may follow.
    std::optional<double> number() {
        const std::size_t digits = peek() == '+' || peek() == '-' ? 1 : 0;
        if (digits >= m_rest.size() || (!isDigit(m_rest[digits]) && m_rest[digits] != '.'))
            return std::nullopt;
        double value = 0;
        const auto [end, error] = std::from_chars(m_rest.data() + digits, m_rest.data() + m_rest.size(), value);
        if (error != std::errc{})
            return std::nullopt;
        const bool negative = peek() == '-';
        m_rest.remove_prefix(end - m_rest.data());
        return negative ? -value : value;
    }

    /// A number and the separator after it.
    std::optional<double> listedNumber() {
        const auto value = number();
        if (value)
            skipSeparator();
        return value;
    }

private:
    std::string_view m_rest;
};

} // namespace burin
