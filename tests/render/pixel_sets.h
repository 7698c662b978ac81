#pragma once

// Pictures in pixel mode, as sets of pixels.

#include "render/scenes.h"

#include <set>

namespace burin::test {

using Cell = std::pair<int, int>;
using Cells = std::set<Cell>;

inline const View kPixelMode{.smoothing = {Antialiasing::None}, .threads = 1};

/// The pixels that are drawn, in a square picture.
inline Cells inkOf(const scene::ItemPtr& item, int side = 64, const View& view = kPixelMode) {
    const QImage image = picture(item, {side, side}, view);
    Cells cells;
    for (int y = 0; y < side; ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < side; ++x) {
            if (row[x] != 0)
                cells.emplace(x, y);
        }
    }
    return cells;
}

inline Cells mapped(const Cells& cells, auto map) {
    Cells result;
    for (const auto& [x, y] : cells)
        result.insert(map(x, y));
    return result;
}

inline Cells block(int left, int top, int width, int height) {
    Cells cells;
    for (int i = 0; i < width * height; ++i)
        cells.emplace(left + i % width, top + i / width);
    return cells;
}

} // namespace burin::test
