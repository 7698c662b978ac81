#include "exchange/svg/values.h"
#include "geometry/finite.h"

#include <span>

namespace burin::svg {
namespace {

/// Browsers hold numbers as floats, so no real file has a larger one.
constexpr double kLargestNumber = std::numeric_limits<float>::max();
constexpr double kInitialFontSize = 16;

struct Unit {
    std::string_view name;
    double numerator;
    double denominator = 1; ///< Apart, so that 25.4mm is exactly 96.
};

std::optional<double> converted(Dimension dimension, std::initializer_list<Unit> units) {
    for (const Unit& unit : units) {
        if (isKeyword(dimension.unit, unit.name))
            return dimension.value / unit.denominator * unit.numerator;
    }
    return std::nullopt;
}

std::optional<Length> toLength(std::optional<Dimension> dimension, double fontSize) {
    if (!dimension)
        return std::nullopt;
    if (dimension->unit.empty() || dimension->unit == "%")
        return Length{dimension->value, !dimension->unit.empty()};
    const auto px = converted(*dimension, {{"px", 1},
                                           {"pt", 4, 3},
                                           {"mm", 96, 25.4},
                                           {"cm", 96, 2.54},
                                           {"in", 96},
                                           {"pc", 16},
                                           {"q", 96, 101.6},
                                           {"em", fontSize},
                                           {"ex", fontSize, 2},
                                           {"ch", fontSize, 2},
                                           {"rem", kInitialFontSize}});
    return px ? std::optional(Length{*px}) : std::nullopt;
}

Transform skewing(double x, double y) {
    const auto tangent = [](double degrees) { return std::tan(Angle{degrees}.radians()); };
    return {1, tangent(y), tangent(x), 1, 0, 0};
}

/// `n` holds px and degrees, and zeros after the first `count`.
std::optional<Transform> transformNamed(std::string_view name, const std::array<double, 6>& n, std::size_t count) {
    const auto is = [&](std::string_view keyword, std::size_t usual, std::size_t other = 1) {
        return (count == usual || count == other) && isKeyword(name, keyword);
    };
    if (is("matrix", 6, 6))
        return Transform{n[0], n[1], n[2], n[3], n[4], n[5]};
    if (is("translate", 2) || is("translatex", 1))
        return Transform::translation({n[0], n[1]});
    if (is("translatey", 1))
        return Transform::translation({0, n[0]});
    if (is("scale", 2))
        return Transform::scaling(n[0], n[count - 1]);
    if (is("scalex", 1))
        return Transform::scaling(n[0], 1);
    if (is("scaley", 1))
        return Transform::scaling(1, n[0]);
    if (is("rotate", 3))
        return Transform::rotation({n[0]}).about({n[1], n[2]});
    if (is("skew", 2) || is("skewx", 1))
        return skewing(n[0], n[1]);
    if (is("skewy", 1))
        return skewing(0, n[0]);
    return std::nullopt;
}

std::optional<Transform> scanTransform(Scanner& scanner) {
    const auto name = scanFunction(scanner);
    if (!name)
        return std::nullopt;
    std::array<double, 6> numbers{};
    std::size_t count = 0;
    while (!scanner.take(')')) {
        const auto dimension = scanDimension(scanner);
        if (!dimension || count == numbers.size())
            return std::nullopt;
        if (const auto length = toLength(dimension, kInitialFontSize); length && !length->isPercentage)
            numbers[count++] = length->value;
        else if (const auto angle = dimension->toAngle())
            numbers[count++] = angle->degrees;
        else
            return std::nullopt;
    }
    scanner.skipSeparator();
    return transformNamed(*name, numbers, count);
}

} // namespace

std::string_view trimmed(std::string_view text) {
    text = Scanner(text).rest();
    while (!text.empty() && Scanner::isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view unquoted(std::string_view text) {
    text = trimmed(text);
    return text.size() >= 2 && (text.starts_with('"') || text.starts_with('\'')) ? text.substr(1, text.size() - 2)
                                                                                 : text;
}

bool isKeyword(std::string_view text, std::string_view keyword) {
    return std::ranges::equal(text, keyword, {}, [](char c) { return Scanner::isLetter(c) ? c | 0x20 : c; });
}

std::optional<std::string_view> scanFunction(Scanner& scanner) {
    Scanner ahead = scanner;
    const std::string_view name = ahead.takeWhile([](char c) { return Scanner::isLetter(c) || c == '-'; });
    ahead.skipSpace();
    if (!ahead.take('('))
        return std::nullopt;
    scanner = ahead;
    return name;
}

std::optional<Angle> Dimension::toAngle() const {
    const auto degrees =
        converted(*this, {{"", 1}, {"deg", 1}, {"rad", 180, std::numbers::pi}, {"grad", 9, 10}, {"turn", 360}});
    return degrees ? std::optional(Angle{*degrees}) : std::nullopt;
}

std::optional<Dimension> scanDimension(Scanner& scanner) {
    const auto value = scanner.number();
    if (!value || std::abs(*value) > kLargestNumber)
        return std::nullopt;
    const std::string_view unit = scanner.take('%') ? "%" : scanner.takeWhile(Scanner::isLetter);
    scanner.skipSeparator();
    return Dimension{*value, unit};
}

std::optional<Dimension> parseDimension(std::string_view text) {
    Scanner scanner(text);
    const auto dimension = scanDimension(scanner);
    return scanner.atEnd() ? dimension : std::nullopt;
}

std::optional<Length> parseLength(std::string_view text, double fontSize) {
    return toLength(parseDimension(text), fontSize);
}

std::optional<std::vector<Length>> parseLengths(std::string_view text, double fontSize) {
    std::vector<Length> lengths;
    for (Scanner scanner(text); !scanner.atEnd();) {
        const auto length = toLength(scanDimension(scanner), fontSize);
        if (!length)
            return std::nullopt;
        lengths.push_back(*length);
    }
    return lengths;
}

std::optional<double> parseNumber(std::string_view text) {
    const auto dimension = parseDimension(text);
    return dimension && dimension->unit.empty() ? std::optional(dimension->value) : std::nullopt;
}

std::optional<double> parseOpacity(std::string_view text) {
    const auto dimension = parseDimension(text);
    if (!dimension || (!dimension->unit.empty() && dimension->unit != "%"))
        return std::nullopt;
    return std::clamp(dimension->value / (dimension->unit.empty() ? 1 : 100), 0.0, 1.0);
}

std::optional<Transform> parseTransform(std::string_view text) {
    Transform whole;
    if (isKeyword(trimmed(text), "none"))
        return whole;
    for (Scanner scanner(text); !scanner.atEnd();) {
        const auto next = scanTransform(scanner);
        if (!next)
            return std::nullopt;
        whole = whole * *next;
    }
    return isFinite(whole) ? std::optional(whole) : std::nullopt;
}

} // namespace burin::svg
