#include "editor/quantity.h"

#include "document/choices.h"

#include <charconv>
#include <cmath>
#include <string_view>
#include <vector>

namespace burin {
namespace {

constexpr qsizetype kLongestText = 200; // Also bounds the depth of brackets.
constexpr double kInvalid = std::numeric_limits<double>::quiet_NaN();

struct Suffix {
    std::string_view name;
    double size; ///< In what a bare number counts.
};

std::vector<Suffix> suffixesOf(Measure measure, Unit bare) {
    if (measure == Measure::Angle)
        return {{"°", 1}, {"deg", 1}};
    if (measure == Measure::Fraction)
        return {{"%", 1}};
    std::vector<Suffix> suffixes;
    for (const Choice& unit : measure == Measure::Length ? choicesOf(Unit{}) : std::span<const Choice>())
        suffixes.push_back({unit.key, pixelsIn(static_cast<Unit>(suffixes.size())) / pixelsIn(bare)});
    return suffixes;
}

class Calculator {
public:
    Calculator(std::string_view text, std::vector<Suffix> suffixes)
        : m_rest(text), m_suffixes(std::move(suffixes)) {}

    double whole() {
        const double value = sum();
        return m_rest.empty() ? value : kInvalid;
    }

private:
    bool take(std::string_view word) {
        if (m_rest.starts_with(' '))
            m_rest.remove_prefix(1);
        const bool found = m_rest.starts_with(word);
        m_rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    double sum() {
        double value = product();
        while (true) {
            if (take("+"))
                value += product();
            else if (take("-"))
                value -= product();
            else
                return value;
        }
    }

    double product() {
        double value = factor();
        const Suffix* taken = nullptr;
        while (true) {
            for (const Suffix& unit : m_suffixes) {
                if (!taken && take(unit.name))
                    taken = &unit;
            }
            if (take("*"))
                value *= factor();
            else if (take("/"))
                value /= factor();
            else
                return taken ? value * taken->size : value;
        }
    }

    double factor() {
        if (take("-"))
            return -factor();
        if (take("+"))
            return factor();
        if (take("(")) {
            const double value = sum();
            return take(")") ? value : kInvalid;
        }
        double value = kInvalid;
        const char* const first = m_rest.begin();
        m_rest.remove_prefix(std::from_chars(first, m_rest.end(), value).ptr - first);
        return value;
    }

    std::string_view m_rest;
    std::vector<Suffix> m_suffixes;
};

} // namespace

std::optional<double> evaluate(const QString& text, Measure measure, Units units, const QLocale& locale) {
    if (text.size() > kLongestText)
        return std::nullopt;
    // Compatibility forms turn the full-width digits of East Asian keyboards into plain ones.
    QString plain = text.normalized(QString::NormalizationForm_KC).simplified().toLower();
    const std::string bytes = plain.replace(locale.decimalPoint(), ".").toStdString();
    const double typed = Calculator(bytes, suffixesOf(measure, units.unit)).whole();
    const double value = measure == Measure::Length ? typed * units.size() : typed;
    if (!std::isfinite(value))
        return std::nullopt;
    return measure == Measure::Fraction ? value / 100 : value;
}

QString spelled(double value, Measure measure, Units units, const QLocale& locale) {
    const double count = value / stepOf(measure, units);
    const double parts = measure == Measure::Length && std::abs(count) >= 100 ? 100 : 1000;
    const double shown = std::round(count * parts) / parts;
    // Adding zero takes the sign from a negative zero.
    QString digits = QString::number(shown + 0.0, 'g', 12).replace(u'.', locale.decimalPoint());
    // Not translated, since evaluate() must read it back.
    switch (measure) {
    case Measure::Length: return digits + u' ' + QString::fromUtf8(choiceOf(units.unit).key);
    case Measure::Angle: return digits + u'°';
    case Measure::Fraction: return digits + u'%';
    case Measure::Number: break;
    }
    return digits;
}

} // namespace burin
