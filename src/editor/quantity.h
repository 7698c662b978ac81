#pragma once

#include "document/units.h"

#include <QLocale>
#include <QString>

#include <cstdint>
#include <optional>

namespace burin {

enum class Measure : std::uint8_t {
    Number,
    Length,   ///< Held in px; shown in the given Units, and typed in any unit at their scale.
    Angle,    ///< In degrees.
    Fraction, ///< Held from 0 to 1; typed as a percentage.
};

/// The value of what a user typed, such as `12mm`, `1/2 in` or `(30 + 2) / 4`; nothing where it has none that is
/// finite. A unit belongs to the whole product that it stands in. A point is always a decimal mark.
std::optional<double> evaluate(const QString& text, Measure measure, Units units = {}, const QLocale& locale = {});

/// With its unit, and no more digits than a user cares for.
QString spelled(double value, Measure measure, Units units = {}, const QLocale& locale = {});

/// What one press of an arrow key adds.
constexpr double stepOf(Measure measure, Units units = {}) {
    if (measure == Measure::Length)
        return units.size();
    return measure == Measure::Fraction ? 0.01 : 1;
}

} // namespace burin
