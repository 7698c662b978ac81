#include "exchange/svg/color.h"

#include "exchange/svg/values.h"

#include <QColor>

namespace burin::svg {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

// Each leads to linear sRGB.
constexpr Matrix kFromXyzD50{
    // NOLINTNEXTLINE(modernize-use-std-numbers): only by chance is one of these near the golden ratio.
    {{3.1341360, -1.6173863, -0.4906619}, {-0.9787955, 1.9162546, 0.0334427}, {0.0719554, -0.2289768, 1.4053861}}};
constexpr Matrix kFromCones{
    {{4.0767417, -3.3077116, 0.2309699}, {-1.2684380, 2.6097574, -0.3413194}, {-0.0041961, -0.7034186, 1.7076147}}};
constexpr Matrix kFromLinearP3{
    {{1.2249402, -0.2249402, 0}, {-0.0420570, 1.0420570, 0}, {-0.0196376, -0.0786360, 1.0982736}}};

constexpr Matrix kOklabToConeRoots{
    {{1, 0.3963378, 0.2158038}, {1, -0.1055613, -0.0638542}, {1, -0.0894842, -1.2914855}}};

Triple each(const Triple& v, auto map) { return {map(v[0]), map(v[1]), map(v[2])}; }

Triple times(const Matrix& m, const Triple& v) {
    const auto row = [&](int i) { return m[i][0] * v[0] + m[i][1] * v[1] + m[i][2] * v[2]; };
    return {row(0), row(1), row(2)};
}

Triple fromLinear(const Triple& linear) {
    return each(linear, [](double c) { return c <= 0.0031308 ? 12.92 * c : 1.055 * std::pow(c, 1 / 2.4) - 0.055; });
}

Triple fromP3(const Triple& p3) {
    const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return fromLinear(times(kFromLinearP3, each(p3, linear)));
}

/// The most saturated colour of a hue.
Triple pure(double degrees) {
    return each({0, 120, 240}, [&](double primary) {
        return std::clamp(2 - std::abs(std::remainder(degrees - primary, 360)) / 60, 0.0, 1.0);
    });
}

double fraction(double percentage) { return std::clamp(percentage / 100, 0.0, 1.0); }

Triple fromHsl(const Triple& hsl) {
    const double lightness = fraction(hsl[2]);
    const double chroma = fraction(hsl[1]) * (1 - std::abs(2 * lightness - 1));
    return each(pure(hsl[0]), [&](double c) { return lightness + chroma * (c - 0.5); });
}

Triple fromHwb(const Triple& hwb) {
    const double white = fraction(hwb[1]);
    const double grey = white + fraction(hwb[2]);
    return each(pure(hwb[0]), [&](double c) { return grey >= 1 ? white / grey : white + c * (1 - grey); });
}

Triple fromLab(const Triple& lab) {
    const double y = (lab[0] + 16) / 116;
    const Triple xyz = each({y + lab[1] / 500, y, y - lab[2] / 200},
                            [](double f) { return f > 6.0 / 29 ? f * f * f : (116 * f - 16) * 27 / 24389; });
    return fromLinear(times(kFromXyzD50, {xyz[0] * 0.9642957, xyz[1], xyz[2] * 0.8251046}));
}

Triple fromOklab(const Triple& lab) {
    return fromLinear(times(kFromCones, each(times(kOklabToConeRoots, lab), [](double c) { return c * c * c; })));
}

Triple cartesian(const Triple& lch) {
    const Vec2 ab = direction({lch[2]}) * std::max(lch[1], 0.0);
    return {lch[0], ab.x, ab.y};
}

Triple fromBytes(const Triple& rgb) {
    return each(rgb, [](double c) { return c / 255; });
}

struct Space {
    std::string_view function;
    std::string_view name; ///< The first argument of color().
    Triple whole;          ///< What 100% stands for in each component. Zero marks a hue.
    Triple (*toSrgb)(const Triple&);
};

constexpr auto kSpaces = std::to_array<Space>({
    {"rgb", "", {255, 255, 255}, fromBytes},
    {"rgba", "", {255, 255, 255}, fromBytes},
    {"hsl", "", {0, 100, 100}, fromHsl},
    {"hsla", "", {0, 100, 100}, fromHsl},
    {"hwb", "", {0, 100, 100}, fromHwb},
    {"lab", "", {100, 125, 125}, fromLab},
    {"lch", "", {100, 150, 0}, [](const Triple& lch) { return fromLab(cartesian(lch)); }},
    {"oklab", "", {1, 0.4, 0.4}, fromOklab},
    {"oklch", "", {1, 0.4, 0}, [](const Triple& lch) { return fromOklab(cartesian(lch)); }},
    {"color", "srgb", {1, 1, 1}, [](const Triple& rgb) { return rgb; }},
    {"color", "srgb-linear", {1, 1, 1}, fromLinear},
    {"color", "display-p3", {1, 1, 1}, fromP3},
});

std::string_view scanWord(Scanner& scanner) {
    const std::string_view word =
        scanner.takeWhile([](char c) { return Scanner::isLetter(c) || Scanner::isDigit(c) || c == '-'; });
    scanner.skipSpace();
    return word;
}

std::optional<double> scanComponent(Scanner& scanner, double whole) {
    if (Scanner::isLetter(scanner.peek()))
        return isKeyword(scanWord(scanner), "none") ? std::optional(0.0) : std::nullopt;
    const auto dimension = scanDimension(scanner);
    if (!dimension)
        return std::nullopt;
    if (whole == 0) {
        const auto hue = dimension->toAngle();
        return hue ? std::optional(hue->degrees) : std::nullopt;
    }
    if (dimension->unit == "%")
        return dimension->value * whole / 100;
    return dimension->unit.empty() ? std::optional(dimension->value) : std::nullopt;
}

std::optional<Color> scanArguments(Scanner& scanner, std::string_view function) {
    const std::string_view name = isKeyword(function, "color") ? scanWord(scanner) : "";
    const auto* space = std::ranges::find_if(
        kSpaces, [&](const Space& s) { return isKeyword(function, s.function) && isKeyword(name, s.name); });
    if (space == kSpaces.end())
        return std::nullopt;

    const std::string_view start = scanner.rest();
    Triple components{};
    for (std::size_t i = 0; i < 3; ++i) {
        const auto component = scanComponent(scanner, space->whole[i]);
        if (!component)
            return std::nullopt;
        components[i] = *component;
    }
    // With commas, rgb() takes three numbers or three percentages.
    const std::string_view spelled = start.substr(0, start.size() - scanner.rest().size());
    if (space->toSrgb == fromBytes && std::ranges::count(spelled, ',') > 0 &&
        std::ranges::count(spelled, '%') % 3 != 0)
        return std::nullopt;

    const auto alpha = scanner.take('/') || scanner.peek() != ')' ? scanComponent(scanner, 1) : 1.0;
    if (!alpha || !scanner.take(')'))
        return std::nullopt;

    const auto byte = [](double c) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(c, 0.0, 1.0) * 255));
    };
    const Triple rgb = space->toSrgb(components);
    return Color{byte(rgb[0]), byte(rgb[1]), byte(rgb[2]), byte(*alpha)};
}

std::optional<Color> fromHex(std::string_view digits) {
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    if (digits.size() != 3 * width && digits.size() != 4 * width)
        return std::nullopt;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; i * width < digits.size(); ++i) {
        const char* first = digits.data() + i * width;
        if (std::from_chars(first, first + width, channels[i], 16).ptr != first + width)
            return std::nullopt;
        channels[i] = static_cast<std::uint8_t>(channels[i] * (width == 1 ? 17 : 1));
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::optional<Color> fromName(std::string_view name) {
    if (isKeyword(name, "rebeccapurple")) // The one name that CSS has and SVG 1.1, which Qt follows, has not.
        return Color{0x66, 0x33, 0x99};
    const QColor color = QColor::fromString(QLatin1String(QByteArrayView(name)));
    return color.isValid() ? std::optional(Color::fromArgb(color.rgba())) : std::nullopt;
}

std::optional<Color> scanPlainColor(Scanner& scanner) {
    if (scanner.take('#'))
        return fromHex(scanWord(scanner));
    const std::string_view word = scanWord(scanner);
    return scanner.take('(') ? scanArguments(scanner, word) : fromName(word);
}

} // namespace

std::optional<Color> scanColor(Scanner& scanner) {
    Scanner ahead = scanner;
    if (!isKeyword(scanFunction(ahead).value_or(""), "light-dark"))
        return scanPlainColor(scanner);
    scanner = ahead;
    const auto light = scanPlainColor(scanner);
    // The dark one is not needed, and is often a var().
    int depth = 0;
    scanner.takeWhile([&](char c) { return (depth += int{c == '('} - int{c == ')'}) >= 0; });
    return scanner.take(')') ? light : std::nullopt;
}

std::optional<Color> parseColor(std::string_view text) {
    Scanner scanner(text);
    const auto color = scanColor(scanner);
    return scanner.atEnd() ? color : std::nullopt;
}

} // namespace burin::svg
