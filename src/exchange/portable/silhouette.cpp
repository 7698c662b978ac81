#include "exchange/portable/silhouette.h"

#include "base/match.h"
#include "exchange/portable/traits.h"

namespace burin::portability {
namespace {

class Dyer {
public:
    explicit Dyer(Color color) : m_color(color) {}

    scene::ItemPtr dyed(const scene::ItemPtr& original) {
        // Tiles within tiles would otherwise multiply.
        scene::ItemPtr& known = m_known[original.get()];
        if (known)
            return known;
        scene::Item item = *original;
        if (isText(item)) {
            item.node = 0;
            item.source = nullptr;
        }
        if (const auto* run = std::get_if<scene::Glyphs>(&item.content))
            item.content = run->merged();
        if (auto* shape = std::get_if<scene::Shape>(&item.content))
            dye(shape->paint);
        else
            dye(std::get<scene::Group>(item.content));
        known = scene::share(std::move(item));
        return known;
    }

private:
    void dye(Color& color) const { color = {m_color.red, m_color.green, m_color.blue, color.alpha}; }

    void dye(scene::Group& group) {
        group.blend = BlendMode::Normal;
        for (scene::ItemPtr& child : group.children)
            child = dyed(child);
        if (scene::Blur blur = group.blur ? **group.blur : scene::Blur{}; blur.tint) {
            dye(*blur.tint);
            group.blur = blur;
        }
    }

    void dye(raster::Picture& picture) const {
        Pixmap texels = picture.texture->level(0);
        for (Pixel& texel : texels.pixels) {
            Color color = Color::fromArgb(texel);
            dye(color);
            texel = color.premultiplied();
        }
        picture.texture =
            std::make_shared<const raster::Texture>(std::make_shared<const Pixmap>(std::move(texels)));
    }

    void dye(scene::Paint& paint) {
        if (auto* color = std::get_if<Color>(&paint)) {
            dye(*color);
            return;
        }
        scene::Pattern pattern = *std::get<Shared<scene::Pattern>>(paint);
        match(
            pattern.source,
            [&](raster::Gradient& gradient) {
                for (ColorStop& stop : gradient.stops)
                    dye(stop.color);
            },
            [&](raster::CornerBlend& blend) {
                for (Color& corner : blend.colors)
                    dye(corner);
            },
            [&](Hatch& hatch) {
                dye(hatch.color);
                dye(hatch.background);
            },
            [&](raster::Picture& picture) { dye(picture); },
            [&](scene::Tile& tile) { tile.content = dyed(tile.content); });
        paint = std::move(pattern);
    }

    Color m_color;
    std::unordered_map<const scene::Item*, scene::ItemPtr> m_known;
};

} // namespace

scene::ItemPtr silhouetteOf(const scene::ItemPtr& item, Color color) { return Dyer(color).dyed(item); }

} // namespace burin::portability
