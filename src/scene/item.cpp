#include "scene/item.h"

#include "geometry/stroke.h"

namespace burin::scene {
namespace {

Rect hullOf(const Path& path) {
    Rect box;
    for (const Point point : path.points())
        box = box.united(point);
    return box;
}

Rect boundsOf(const Shape& shape) {
    const auto* stroke = std::get_if<StrokeStyle>(&shape.region);
    return hullOf(*shape.path).inflated(stroke ? reachOf(*stroke) : 0);
}

Rect boundsOf(const Glyphs& run) {
    Rect box;
    for (const text::Glyph& glyph : run.glyphs)
        box = box.united(glyph.placement(hullOf(*glyph.outline)));
    return box;
}

Rect boundsOf(const Group& group) {
    Rect box;
    for (const ItemPtr& child : group.children)
        box = box.united(child->bounds);
    return group.clip && !group.clip->isInverted ? box.intersected(hullOf(*group.clip->path)) : box;
}

} // namespace

Shape Glyphs::merged() const {
    Path path;
    for (const text::Glyph& glyph : glyphs)
        path.add(*glyph.outline, glyph.placement);
    return {std::move(path), FillRule::NonZero, color};
}

ItemPtr share(Item item) {
    item.bounds = item.transform(std::visit([](const auto& content) { return boundsOf(content); }, item.content));
    return std::make_shared<const Item>(std::move(item));
}

} // namespace burin::scene
