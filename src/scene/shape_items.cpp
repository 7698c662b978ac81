#include "scene/shape_items.h"

#include "scene/resolve_paint.h"
#include <array>

namespace burin::scene {
namespace {

/// Objects that follow one another mostly have one of a few strokes, and a crowd takes far less memory if they
/// share those.
Shared<StrokeStyle> sharedStroke(StrokeStyle stroke) {
    constexpr std::size_t kKept = 251;
    thread_local std::array<std::optional<Shared<StrokeStyle>>, kKept> recent;
    auto& kept = recent[std::hash<double>()(stroke.width) % kKept];
    if (!kept || **kept != stroke)
        kept = std::move(stroke);
    return *kept;
}

ItemPtr strokeItem(const Shared<Path>& path, const Style& style, const Path& frame) {
    StrokeStyle stroke = style.stroke;
    if (stroke.alignment != StrokeAlignment::Center &&
        (stroke.isHairline || std::ranges::count(path->closures(), false) > 0))
        stroke.alignment = StrokeAlignment::Center;
    const StrokeAlignment alignment = stroke.alignment;
    ItemPtr item = share({Shape{path, sharedStroke(std::move(stroke)),
                                resolve(style.stroke.paint, {frame, style.stroke.width / 2})}});
    if (alignment == StrokeAlignment::Center)
        return item;
    return share({Group{{item}, 1, Clip{path, style.fill.rule, alignment == StrokeAlignment::Outside}}});
}

} // namespace

std::vector<ItemPtr> shapeItems(const Shared<Path>& path, const Style& style, const Path* frame) {
    frame = frame ? frame : path.get();
    std::vector<ItemPtr> items;
    if (!isNone(style.fill.paint))
        items.push_back(share({Shape{path, style.fill.rule, resolve(style.fill.paint, {*frame})}}));
    if (!isNone(style.stroke.paint) && (style.stroke.width > 0 || style.stroke.isHairline))
        items.push_back(strokeItem(path, style, *frame));
    if (style.stroke.isBehindFill)
        std::ranges::reverse(items);
    if (items.empty())
        items.push_back(share({Shape{path, StrokeStyle{.width = 0}, kTransparent}}));
    return items;
}

} // namespace burin::scene
