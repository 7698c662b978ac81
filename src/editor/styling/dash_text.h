#pragma once

#include "geometry/stroke_style.h"

#include <QLocale>

#include <optional>

namespace burin {

// Dashes as a user types them.

/// The lengths in a list such as `8 4` or `3 mm, 1 mm`, each zero or within ranges::kSize; none for blank text.
/// Nothing where one is negative or no number, or all are zero.
std::optional<std::vector<double>> dashLengths(const QString& text, const QLocale& locale = {});
QString spelled(const std::vector<double>& lengths, const QLocale& locale = {});

/// The dash of a mask such as `1111000`, in which a bit is as long as `width`, and at least 1 px. Nothing where it
/// is no mask, or has no ink.
std::optional<Dash> dashOfMask(const QString& text, double width);

/// Empty where the dash is solid, or is not made of whole bits.
QString maskOf(const Dash& dash, double width);

} // namespace burin
