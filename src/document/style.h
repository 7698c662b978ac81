#pragma once

#include "document/paint.h"
#include "geometry/path.h"
#include "geometry/stroke_style.h"

#include <QString>

namespace burin {

struct Stroke : StrokeStyle {
    Paint paint;

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

struct Fill {
    Paint paint;
    FillRule rule = FillRule::NonZero;

    friend bool operator==(const Fill&, const Fill&) = default;
};

struct Font {
    QString family = QStringLiteral("sans-serif");
    double size = 16; ///< The em, in px.

    friend bool operator==(const Font&, const Font&) = default;
};

/// The attributes of one node. Nothing is inherited.
///
/// The defaults here are those of the file format, so they never change.
struct Style {
    double opacity = 1; ///< Applies once, to everything that the node draws.
    Stroke stroke;
    Fill fill;
    Font font;

    friend bool operator==(const Style&, const Style&) = default;
};

} // namespace burin
