#pragma once

// What the canvas paints round and over the engine's picture.

#include "editor/furniture.h"
#include "render/viewport.h"

#include <QPainter>

namespace burin {

/// The desk, the page's shadow and the picture. Where `frameToDevice` enlarges its pixels enough, a grid parts
/// them.
void paintDrawing(QPainter& painter, const Viewport& viewport, const Transform& frameToDevice);

void paintFurniture(QPainter& painter, const Furniture& furniture, const Transform& toWidget, bool caretLit);

/// The part of `widget` that paintFurniture() may touch.
QRect areaOf(const Furniture& furniture, const Transform& toWidget, const QRect& widget);

/// `box` on whole pixels, and moved as little as keeps it within a widget of that size.
QRectF keptWithin(QRectF box, QSizeF widget);

std::optional<Caret> caretOf(const Furniture& furniture);

} // namespace burin
