#include "exchange/obj/statements.h"

#include <QStringDecoder>

#include <charconv>
#include <cmath>

namespace burin::obj {
namespace {

bool isSpace(char c) { return c == ' ' || c == '\t'; }

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

QByteArray unmarked(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : bytes;
}

} // namespace

std::string_view takeWord(std::string_view& text) {
    const std::string_view word(text.begin(), std::ranges::find_if(text, isSpace));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string_view withoutComment(std::string_view text) {
    for (auto at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
        if (at == 0 || isSpace(text[at - 1]))
            return trimmed(text.substr(0, at));
    }
    return text;
}

std::optional<double> numberIn(std::string_view word) {
    std::string pointed;
    if (word.contains(',')) {
        pointed = word;
        std::ranges::replace(pointed, ',', '.');
        word = pointed;
    }
    if (word.starts_with('+') && !word.starts_with("+-"))
        word.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
    if (error != std::errc() || end != word.end() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::string quotation(std::string_view text) {
    constexpr std::size_t kLongest = 200;
    std::string start(text.substr(0, kLongest));
    std::ranges::replace_if(start, [](unsigned char c) { return c < ' '; }, ' ');
    return start;
}

Statements::Statements(const QByteArray& bytes)
    : m_text(unmarked(bytes)), m_unread(m_text.constData(), m_text.size()),
      m_stage(static_cast<double>(m_text.size())) {}

bool Statements::next() {
    do {
        if (m_unread.empty())
            return false;
        m_rest = takeLine();
    } while (m_rest.empty() || m_rest.starts_with('#'));
    m_line = m_linesRead;

    if (withoutComment(m_rest).ends_with('\\')) {
        m_joined.clear();
        for (; withoutComment(m_rest).ends_with('\\'); m_rest = takeLine())
            (m_joined += withoutComment(m_rest)).back() = ' ';
        m_rest = trimmed(m_joined += m_rest);
    }
    m_keyword = takeWord(m_rest);
    for (char& c : m_keyword)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return true;
}

std::string_view Statements::takeLine() {
    const std::string_view line(m_unread.begin(),
                                std::ranges::find_if(m_unread, [](char c) { return c == '\n' || c == '\r'; }));
    const std::size_t taken = line.size() + (m_unread.substr(line.size()).starts_with("\r\n") ? 2 : 1);
    m_unread.remove_prefix(std::min(taken, m_unread.size()));
    ++m_linesRead;
    m_stage.advance(static_cast<double>(taken));
    return trimmed(line);
}

} // namespace burin::obj
