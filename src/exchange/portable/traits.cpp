#include "exchange/portable/traits.h"

#include "base/match.h"
#include "document/node.h"
#include "scene/origin.h"

namespace burin::portability {
namespace {

bool isPartial(Color color) { return color.alpha > 0 && color.alpha < 255; }

Traits translucentIf(bool isTranslucent) { return {.isTranslucent = isTranslucent}; }

} // namespace

Traits Survey::of(const scene::ItemPtr& item) {
    return match(
        item->content,
        [](const scene::Glyphs& run) { return Traits{.isTranslucent = isPartial(run.color), .hasGlyphs = true}; },
        [&](const scene::Shape& shape) { return of(shape.paint); },
        [&](const scene::Group& group) {
            const auto known = m_known.find(item);
            return known != m_known.end() ? known->second : m_known.emplace(item, of(group)).first->second;
        });
}

Traits Survey::of(const scene::Paint& paint) {
    if (const auto* color = std::get_if<Color>(&paint))
        return translucentIf(isPartial(*color));
    const auto fades = [](Color color) { return color.alpha < 255; };
    return match(
        std::get<Shared<scene::Pattern>>(paint)->source,
        [&](const raster::Gradient& ramp) {
            return translucentIf(std::ranges::any_of(ramp.stops, fades, &ColorStop::color));
        },
        [&](const raster::CornerBlend& blend) { return translucentIf(std::ranges::any_of(blend.colors, fades)); },
        [](const Hatch& hatch) { return translucentIf(isPartial(hatch.color) || isPartial(hatch.background)); },
        [](const raster::Picture& picture) {
            return translucentIf(picture.texture->leastAlpha() < 255 &&
                                 std::ranges::any_of(picture.texture->level(0).pixels, isPartial, Color::fromArgb));
        },
        [&](const scene::Tile& tile) { return of(tile.content); });
}

Traits Survey::of(const scene::Group& group) {
    Traits all{isForeign(group.blend) || (group.mask && of(group.mask).isForeign),
               group.opacity < 1 || group.mask || group.blur || group.blend != BlendMode::Normal};
    for (const scene::ItemPtr& child : group.children) {
        const Traits own = of(child);
        all = {all.isForeign || own.isForeign, all.isTranslucent || own.isTranslucent,
               all.hasGlyphs || own.hasGlyphs};
    }
    return all;
}

bool onlyClips(const scene::Group& group) {
    return group.opacity >= 1 && !group.mask && !group.blur && group.blend == BlendMode::Normal &&
           (group.isPlain() || !group.childrenBlend());
}

bool isText(const scene::Item& item) { return item.node && nodeOf(item)->as<Text>(); }

} // namespace burin::portability
