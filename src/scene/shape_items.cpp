#include "scene/shape_items.h"

namespace burin::scene {

std::vector<ItemPtr> shapeItems(const Shared<Path>& path, const Style& style) {
    std::vector<ItemPtr> items;
    if (const auto* color = std::get_if<Color>(&style.fill.paint))
        items.push_back(share({Shape{path, style.fill.rule, *color}}));
    if (const auto* color = std::get_if<Color>(&style.stroke.paint); color && style.stroke.width > 0)
        items.push_back(share({Shape{path, StrokeStyle(style.stroke), *color}}));
    if (items.empty())
        items.push_back(share({Shape{path, StrokeStyle{.width = 0}, kTransparent}}));
    return items;
}

} // namespace burin::scene
