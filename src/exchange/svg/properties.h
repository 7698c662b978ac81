#pragma once

// The computed values of SVG's properties, and the table that reads them. A new property is a member and a row.

#include "base/color.h"
#include "base/shared.h"
#include "exchange/svg/values.h"
#include "geometry/path.h"
#include "geometry/stroke_style.h"

#include <span>

namespace burin::svg {

struct PaintValue {
    enum class Kind : std::uint8_t { None, Color, CurrentColor };

    Kind kind = Kind::None;
    Color color;
    std::string_view server; ///< The address in url(). The rest is then what to use if that fails.
};

// A member that is a string_view holds its value as written, and is empty where that has no effect.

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
    std::string_view paintOrder;
};

struct Properties : InheritedProperties {
    bool displayed = true;
    double opacity = 1;
    Transform transform;

    std::string_view transformOrigin;
    std::string_view clipPath;
    std::string_view mask;
    std::string_view filter;
    std::string_view blendMode;
    std::string_view vectorEffect;
};

struct Property {
    std::string_view name;

    /// False, with nothing changed, where `value` is not valid.
    bool (*parse)(std::string_view value, Properties& target, const Properties& parent);
    void (*copy)(Properties& target, const Properties& source);
    bool inherited;
};

/// Whatever the case of `name`. Null where there is none.
const Property* findProperty(std::string_view name);

} // namespace burin::svg
