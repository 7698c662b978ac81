#include "scene/item.h"

#include "geometry/stroke.h"
#include "raster/blur.h"

namespace burin::scene {
namespace {

Rect hullOf(const Path& path) {
    Rect box;
    for (const Point point : path.points())
        box = box.united(point);
    return box;
}

Rect boundsOf(const Shape& shape) {
    const auto* stroke = shape.stroke();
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
    if (const auto& blur = group.blur; blur && !box.isNull()) {
        const Vec2 reach = (*blur)->deviation * raster::kBlurReach;
        box = Rect::spanning(box.topLeft() - reach + (*blur)->offset, box.bottomRight() + reach + (*blur)->offset);
    }
    if (group.mask)
        box = box.intersected(group.mask->bounds);
    return group.clip && !group.clip->isInverted ? box.intersected(hullOf(*group.clip->path)) : box;
}

} // namespace

Shape Glyphs::merged() const {
    Path path;
    for (const text::Glyph& glyph : glyphs)
        path.add(*glyph.outline, glyph.placement);
    return {std::move(path), FillRule::NonZero, color};
}

bool Group::childrenBlend() const { return std::ranges::any_of(children, &Item::blends); }

ItemPtr share(Item item) {
    item.bounds = item.transform(std::visit([](const auto& content) { return boundsOf(content); }, item.content));
    if (const auto* group = std::get_if<Group>(&item.content))
        item.blends = group->blend != BlendMode::Normal || (group->isPlain() && group->childrenBlend());
    return std::make_shared<const Item>(std::move(item));
}

} // namespace burin::scene
