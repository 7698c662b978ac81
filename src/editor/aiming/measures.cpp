#include "editor/aiming/measures.h"

#include "base/limits.h"
#include "editor/quantity.h"

namespace burin {
namespace {

Measure measureOf(Measures::Kind kind, std::size_t field) {
    return kind == Measures::Kind::LengthAndAngle && field == 1 ? Measure::Angle : Measure::Length;
}

bool movesOn(const QKeyEvent& key) {
    return key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab || key.text() == "<" || key.text() == ";" ||
           (key.text() == "," && QLocale().decimalPoint() != ",");
}

} // namespace

std::optional<double> Measures::value(std::size_t field) const {
    const auto number = evaluate(m_texts[field], measureOf(m_kind, field), m_units);
    return number && std::abs(*number) <= limits::kLength ? number : std::nullopt;
}

bool Measures::claims(const QKeyEvent& key) const {
    if (key.modifiers().testFlag(Qt::ControlModifier))
        return false;
    if (movesOn(key))
        return true;
    const QChar character = key.text().isEmpty() ? QChar() : key.text().front();
    if (!isTyping())
        return character.isDigit() || QString(".,(").contains(character);
    return character.isPrint() || key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Escape ||
           key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

void Measures::type(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape)
        *this = {m_kind, m_units};
    else if (movesOn(key) || (key.key() == Qt::Key_Backspace && m_texts[m_current].isEmpty()))
        m_current = 1 - m_current;
    else if (key.key() == Qt::Key_Backspace)
        m_texts[m_current].chop(1);
    else
        m_texts[m_current] += key.text();
}

Vec2 Measures::applied(Vec2 offset, bool isSquare) const {
    const auto first = value(0);
    const auto second = value(1);
    if (m_kind == Kind::WidthAndHeight) {
        const auto side = [](std::optional<double> typed, double own) {
            return typed ? *typed * (own < 0 ? -1 : 1) : own;
        };
        return {side(first || !isSquare ? first : second, offset.x),
                side(second || !isSquare ? second : first, offset.y)};
    }
    if (!first && !second)
        return offset;
    Vec2 way = offset == Vec2{} ? Vec2{1, 0} : normalized(offset);
    if (second)
        way = direction({*second});
    return way * first.value_or(length(offset));
}

std::array<Measures::Field, 2> Measures::fields(Vec2 offset) const {
    const bool isBox = m_kind == Kind::WidthAndHeight;
    const std::array labels{isBox ? tr("Width") : tr("Length"), isBox ? tr("Height") : tr("Angle")};
    const std::array values{isBox ? std::abs(offset.x) : length(offset),
                            isBox ? std::abs(offset.y) : angleOf(offset).degrees};
    std::array<Field, 2> all;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const bool isTyped = !m_texts[i].isEmpty();
        all[i] = {labels[i], isTyped ? m_texts[i] : spelled(values[i], measureOf(m_kind, i), m_units), isTyped,
                  isTyping() && i == m_current, isWrong(i)};
    }
    return all;
}

} // namespace burin
