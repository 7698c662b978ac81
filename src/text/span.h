#pragma once

#include "geometry/angle.h"
#include "text/fonts.h"

#include <limits>
#include <string>

namespace burin::text {

/// An index into a text, in UTF-16 units.
using Position = qsizetype;

/// Whether `position` lies between the halves of one code point.
inline bool splitsPair(QStringView text, Position position) {
    return position > 0 && position < text.size() && text[position].isLowSurrogate() &&
           text[position - 1].isHighSurrogate();
}

/// How the characters from the end of the previous span up to `end` are set.
struct Span {
    Typeface typeface;
    double size = 16;     ///< The em.
    std::string language; ///< Such as "ja" or "zh-tw". Where it is empty, the characters decide.
    Position end = std::numeric_limits<Position>::max();

    double widthScale = 1;
    Angle slant; ///< Positive leans forwards.
    double letterSpacing = 0;
    double wordSpacing = 0;
    double rise = 0; ///< Of its baseline, above that of the line.
    bool isKerned = true;
    bool hasSmallCaps = false;
    bool isUnderlined = false;
    bool isStruckThrough = false;
};

} // namespace burin::text
