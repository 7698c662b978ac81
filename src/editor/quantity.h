#pragma once

#include <QLocale>
#include <QString>

#include <cstdint>
#include <optional>

namespace burin {

enum class Measure : std::uint8_t {
    Number,
    Length,   ///< Held in px; typed in px, mm, cm, in or pt.
    Angle,    ///< In degrees.
    Fraction, ///< Held from 0 to 1; typed as a percentage.
};

/// The value of what a user typed, such as `12mm`, `1/2 in` or `(30 + 2) / 4`; nothing where it has none that is
/// finite. A unit belongs to the whole product that it stands in. A point is always a decimal mark.
std::optional<double> evaluate(const QString& text, Measure measure, const QLocale& locale = {});

/// With its unit, and no more digits than a user cares for.
QString spelled(double value, Measure measure, const QLocale& locale = {});

/// What one press of an arrow key adds.
constexpr double stepOf(Measure measure) { return measure == Measure::Fraction ? 0.01 : 1; }

} // namespace burin
