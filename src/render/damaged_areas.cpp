#include "render/damaged_areas.h"

#include "render/renderer.h"
#include "scene/damage.h"

#include <numeric>

namespace burin {

QRect tilesOf(const Rect& box, const Transform& toPixels, QSize size) {
    const PixelRect pixels =
        toPixels(box).inflated(kInkMargin + kFilterMargin).pixelsWithin({0, 0, size.width(), size.height()});
    if (box.isNull() || pixels.isEmpty())
        return {};
    // Whole tiles, since a shape can change how the other pixels of a tile that it touches are rounded.
    return QRect(QPoint(pixels.left & ~3, pixels.top & ~3),
                 QPoint((pixels.right - 1) | 3, (pixels.bottom - 1) | 3)) &
           QRect({}, size);
}

std::vector<QRect> damagedAreas(const scene::Item& before, const scene::Item& after, const Transform& toPixels,
                                QSize size) {
    // Each area costs a walk of the scene.
    constexpr std::size_t kMostAreas = 8;
    std::vector<QRect> areas;
    for (const Rect& box : scene::damage(before, after)) {
        const QRect area = tilesOf(box, toPixels, size);
        if (area.isEmpty())
            continue;
        const auto touched =
            std::ranges::find_if(areas, [&](const QRect& other) { return other.intersects(area); });
        if (touched != areas.end())
            *touched |= area;
        else
            areas.push_back(area);
        if (areas.size() > kMostAreas)
            areas = {std::accumulate(areas.begin(), areas.end(), QRect(), std::bit_or())};
    }
    return areas;
}

} // namespace burin
