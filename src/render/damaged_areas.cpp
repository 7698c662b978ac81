#include "render/damaged_areas.h"

#include "render/renderer.h"
#include "scene/damage.h"

#include <numeric>

namespace burin {

std::vector<QRect> damagedAreas(const scene::Item& before, const scene::Item& after, const Transform& toPixels,
                                QSize size) {
    // Each area costs a walk of the scene.
    constexpr std::size_t kMostAreas = 8;
    std::vector<QRect> areas;
    for (const Rect& box : scene::damage(before, after)) {
        const PixelRect pixels =
            toPixels(box).inflated(kInkMargin + kFilterMargin).pixelsWithin({0, 0, size.width(), size.height()});
        if (pixels.isEmpty())
            continue;
        // Whole tiles, since a shape can change how the other pixels of a tile that it touches are rounded.
        const QRect area = QRect(QPoint(pixels.left & ~3, pixels.top & ~3),
                                 QPoint((pixels.right - 1) | 3, (pixels.bottom - 1) | 3)) &
                           QRect({}, size);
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
