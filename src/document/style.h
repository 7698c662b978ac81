#pragma once

#include "base/blend_mode.h"
#include "base/text_placement.h"
#include "document/effects.h"
#include "document/paint.h"
#include "geometry/path.h"
#include "geometry/stroke_style.h"

#include <QString>

namespace burin {

struct Stroke : StrokeStyle {
    Paint paint;
    bool isBehindFill = false;

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

struct Fill {
    Paint paint;
    FillRule rule = FillRule::NonZero;

    friend bool operator==(const Fill&, const Fill&) = default;
};

enum class Script : std::uint8_t { Normal, Subscript, Superscript };

/// How characters are set. It can differ within a text.
struct Font {
    QString family = QStringLiteral("sans-serif");
    double size = 16;    ///< The em, in px.
    double weight = 400; ///< As in CSS: 700 is bold.
    bool isItalic = false;
    double widthScale = 1;
    Angle slant;              ///< Positive leans forwards.
    double letterSpacing = 0; ///< In px.
    double wordSpacing = 0;   ///< In px, added to each space.
    double baselineShift = 0; ///< In px, upwards.
    bool isKerned = true;
    bool hasSmallCaps = false;
    bool isUnderlined = false;
    bool isStruckThrough = false;
    Script script = Script::Normal;
    QString language; ///< Such as "ja" or "zh-tw". Where it is empty, the characters decide.

    friend bool operator==(const Font&, const Font&) = default;
};

/// How a whole text is laid out.
struct Typesetting {
    TextAlignment alignment = TextAlignment::Natural;
    TextAnchor anchor = TextAnchor::Baseline;
    double lineSpacing = 1; ///< Times what the font asks for.
    double wrapWidth = 0;   ///< Of a box that starts at the origin; zero for none.
    bool isVertical = false;
    Angle rotation;        ///< Clockwise about the origin.
    double pathOffset = 0; ///< How far along its path it is moved.
    bool isPathFlipped = false;

    friend bool operator==(const Typesetting&, const Typesetting&) = default;
};

/// The attributes of one node. Nothing is inherited.
///
/// The defaults here are those of the file format, so they never change.
struct Style {
    double opacity = 1; ///< Applies once, to everything that the node draws.
    BlendMode blend = BlendMode::Normal;
    BlendFactors factors;  ///< For BlendMode::Factors.
    bool isCrisp = false;  ///< Its edges are drawn as in pixel mode.
    bool isolates = false; ///< Keeps what is in a group from blending with what lies behind it.
    Blur blur;
    Shadow shadow;
    Stroke stroke;
    Fill fill;
    Font font;
    Typesetting typesetting;

    friend bool operator==(const Style&, const Style&) = default;
};

} // namespace burin
