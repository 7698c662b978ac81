#pragma once

#include "geometry/point.h"

#include <QKeyEvent>

#include <optional>

namespace burin {

/// The way that an arrow key points.
inline std::optional<Vec2> arrowOf(const QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Left: return Vec2{-1, 0};
    case Qt::Key_Right: return Vec2{1, 0};
    case Qt::Key_Up: return Vec2{0, -1};
    case Qt::Key_Down: return Vec2{0, 1};
    default: return std::nullopt;
    }
}

} // namespace burin
