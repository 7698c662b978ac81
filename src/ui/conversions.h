#pragma once

// Between Burin's values and Qt's.

#include "base/color.h"
#include "geometry/transform.h"

#include <QColor>
#include <QRectF>
#include <QTransform>

#include <string_view>

namespace burin {

inline QPointF toQt(Point p) { return {p.x, p.y}; }
inline QRectF toQt(const Rect& r) { return {r.left, r.top, r.width(), r.height()}; }
inline QRect toQt(const PixelRect& r) { return {r.left, r.top, r.width(), r.height()}; }
inline QTransform toQt(const Transform& t) { return {t.a, t.b, t.c, t.d, t.e, t.f}; }
inline QColor toQt(Color color) { return QColor::fromRgba(color.argb()); }
inline QString toQt(std::string_view text) { return QString::fromUtf8(text); }

inline Point fromQt(QPointF p) { return {p.x(), p.y()}; }
inline Vec2 fromQt(QSizeF size) { return {size.width(), size.height()}; }
inline Color fromQt(const QColor& color) { return Color::fromArgb(color.rgba()); }

} // namespace burin
