#include "editor/quantity.h"

#include <QCoreApplication>

#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

namespace burin {
namespace {

constexpr qsizetype kLongestText = 200; // Also bounds the depth of brackets.
constexpr double kInvalid = std::numeric_limits<double>::quiet_NaN();

struct Unit {
    std::string_view name;
    Measure measure;
    double size;
};

constexpr auto kUnits = std::to_array<Unit>({
    {"px", Measure::Length, 1},
    {"mm", Measure::Length, 96 / 25.4},
    {"cm", Measure::Length, 96 / 2.54},
    {"in", Measure::Length, 96},
    {"pt", Measure::Length, 96.0 / 72},
    {"°", Measure::Angle, 1},
    {"deg", Measure::Angle, 1},
    {"%", Measure::Fraction, 1},
});

class Calculator {
public:
    Calculator(std::string_view text, Measure measure) : m_rest(text), m_measure(measure) {}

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
        const Unit* taken = nullptr;
        while (true) {
            for (const Unit& unit : kUnits) {
                if (!taken && unit.measure == m_measure && take(unit.name))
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
    Measure m_measure;
};

} // namespace

std::optional<double> evaluate(const QString& text, Measure measure, const QLocale& locale) {
    if (text.size() > kLongestText)
        return std::nullopt;
    // Compatibility forms turn the full-width digits of East Asian keyboards into plain ones.
    QString plain = text.normalized(QString::NormalizationForm_KC).simplified().toLower();
    const std::string bytes = plain.replace(locale.decimalPoint(), ".").toStdString();
    const double value = Calculator(bytes, measure).whole();
    if (!std::isfinite(value))
        return std::nullopt;
    return measure == Measure::Fraction ? value / 100 : value;
}

QString spelled(double value, Measure measure, const QLocale& locale) {
    const double shown = std::round(value * (measure == Measure::Fraction ? 100 : 1) * 1000) / 1000;
    // Adding zero takes the sign from a negative zero.
    QString digits = QString::number(shown + 0.0, 'g', 12).replace(u'.', locale.decimalPoint());
    switch (measure) {
    case Measure::Length: return QCoreApplication::translate("Quantity", "%1 px").arg(digits);
    case Measure::Angle: return QCoreApplication::translate("Quantity", "%1°").arg(digits);
    case Measure::Fraction: return QCoreApplication::translate("Quantity", "%1%").arg(digits);
    case Measure::Number: break;
    }
    return digits;
}

} // namespace burin
