#pragma once

// The computed values of SVG's properties, and the table that reads them. A new property is a member and a row.

#include "base/blend_mode.h"
#include "base/color.h"
#include "base/shared.h"
#include "base/text_placement.h"
#include "exchange/svg/values.h"
#include "geometry/path.h"
#include "geometry/stroke_style.h"

#include <bitset>
#include <span>

namespace burin::svg {

struct PaintValue {
    enum class Kind : std::uint8_t { None, Color, CurrentColor, HostsFill, HostsStroke };

    Kind kind = Kind::None;
    Color color;
    std::string_view server; ///< The address in url(). The rest is then what to use if that fails.
};

enum class PaintStep : std::uint8_t { Fill, Stroke, Markers };
using PaintOrder = std::array<PaintStep, 3>;

enum class Baseline : std::uint8_t { Alphabetic, Top, Hanging, Mathematical, Central, Middle, Bottom };

struct BaselineShift {
    double length = 0; ///< Upwards.
    int script = 0;    ///< 1 for the font's superscript, and -1 for its subscript.
};

enum Decoration : std::uint8_t { Underline, Overline, LineThrough };
using Decorations = std::bitset<3>;

/// CSS's custom properties, from the newest back.
struct Variable {
    std::string_view name;
    std::string_view value;
    const Variable* older = nullptr;
};

// A member that is a string_view holds an address or a value as written, and is empty where that has no effect.

struct InheritedProperties {
    Color color = kBlack;
    double fontSize = 16;
    bool visible = true;

    PaintValue fill{PaintValue::Kind::Color, kBlack};
    double fillOpacity = 1;
    FillRule fillRule = FillRule::NonZero;

    PaintValue stroke;
    double strokeOpacity = 1;
    Length strokeWidth{1};
    Cap cap = Cap::Butt;
    Join join = Join::Miter;
    double miterLimit = 4;
    Shared<std::vector<Length>> dashes;
    Length dashOffset;

    std::string_view markerStart;
    std::string_view markerMid;
    std::string_view markerEnd;
    PaintOrder paintOrder{PaintStep::Fill, PaintStep::Stroke, PaintStep::Markers};

    FillRule clipRule = FillRule::NonZero;
    bool smoothsImages = true;
    bool hasCrispShapes = false;
    bool hasCrispText = false;
    bool filtersInLinearLight = true;
    const Variable* variables = nullptr;

    std::string_view fontFamilies;
    std::string_view fontStretch; ///< As it stands in a family's name, such as "Condensed".
    std::string_view language;
    double fontWeight = 400;
    double fontSizeAdjust = 0;
    double letterSpacing = 0;
    double wordSpacing = 0;
    Length lineHeight; ///< Zero for the font's own.
    bool isItalic = false;
    bool hasSmallCaps = false;
    bool isKerned = true;
    bool isVertical = false;
    bool isRightToLeft = false;
    bool keepsSpaces = false;
    TextAlignment textAnchor = TextAlignment::Left; ///< As it is from left to right.
    TextAlignment textAlign = TextAlignment::Natural;
    Baseline dominantBaseline = Baseline::Alphabetic;
};

struct Properties : InheritedProperties {
    bool displayed = true;
    bool overflows = true;
    Color background = kTransparent; ///< Only the root's has any effect.
    double opacity = 1;
    BlendMode blend = BlendMode::Normal;
    bool isolates = false;

    Transform transform;
    std::array<Length, 2> transformOrigin;
    bool transformsOwnBox = false; ///< Whether the origin is within the element's box, rather than the viewport.
    bool hasNonScalingStroke = false;

    std::string_view clipPath;
    std::string_view mask;
    MaskMode maskMode = MaskMode::Luminance;
    std::string_view filter;

    std::optional<Color> stopColor = kBlack; ///< Nothing for currentColor.
    double stopOpacity = 1;
    std::optional<Color> floodColor = kBlack;
    double floodOpacity = 1;

    std::optional<Baseline> alignmentBaseline; ///< Nothing for the dominant one.
    BaselineShift baselineShift;
    Decorations decorations;
    bool overridesBidi = false;

    /// These act on all that the element draws at once, in its own coordinates.
    bool hasClipMaskOrFilter() const { return !clipPath.empty() || !mask.empty() || !filter.empty(); }
};

struct Property {
    std::string_view name;

    /// False, with nothing changed, where `value` is not valid.
    bool (*parse)(std::string_view value, Properties& target, const Properties& parent);
    void (*copy)(Properties& target, const Properties& source);
    bool inherited;
    bool isAttribute = true; ///< Otherwise it exists only in CSS.
};

/// Whatever the case of `name`. Null where there is none.
const Property* findProperty(std::string_view name);

} // namespace burin::svg
