#pragma once

// The small values of SVG and CSS. Each `parse` function wants the whole of its text, and each `scan` function the
// start. All return nothing for a value that is not valid, and never one so large that sums of them overflow.

#include "geometry/scanner.h"
#include "geometry/transform.h"

#include <vector>

namespace burin::svg {

std::string_view trimmed(std::string_view text);

/// Trimmed, and without the quotes round it if it has any.
std::string_view unquoted(std::string_view text);

/// Calls `use` with each of the words that white space parts.
void forEachWord(std::string_view text, auto&& use) {
    for (std::size_t begin = 0; (begin = text.find_first_not_of(" \t\r\n", begin)) != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of(" \t\r\n", begin), text.size());
        use(text.substr(begin, end - begin));
        begin = end;
    }
}

/// Compares as CSS does, whatever the case of `text`. `keyword` is in lower case.
bool isKeyword(std::string_view text, std::string_view keyword);

/// The value that goes with the keyword `text`.
template <class T>
std::optional<T> oneOf(std::string_view text, std::initializer_list<std::pair<std::string_view, T>> keywords) {
    for (const auto& [keyword, value] : keywords) {
        if (isKeyword(text, keyword))
            return value;
    }
    return std::nullopt;
}

/// The `name` of `name(`, which it takes.
std::optional<std::string_view> scanFunction(Scanner& scanner);

/// A number and its unit, which may be empty or "%".
struct Dimension {
    double value = 0;
    std::string_view unit;

    std::optional<Angle> toAngle() const; ///< A bare number is in degrees.
};

/// Also takes the separator after it.
std::optional<Dimension> scanDimension(Scanner& scanner);
std::optional<Dimension> parseDimension(std::string_view text);

/// In px, or else a percentage of something that is not yet known.
struct Length {
    double value = 0;
    bool isPercentage = false;

    double resolved(double whole) const { return isPercentage ? value * whole / 100 : value; }
};

std::optional<Length> parseLength(std::string_view text, double fontSize);
std::optional<std::vector<Length>> parseLengths(std::string_view text, double fontSize);

std::optional<double> parseNumber(std::string_view text);

/// A number or a percentage, clamped to [0, 1].
std::optional<double> parseOpacity(std::string_view text);

/// A list of transforms, as SVG's attribute or as CSS's property.
std::optional<Transform> parseTransform(std::string_view text);

} // namespace burin::svg
