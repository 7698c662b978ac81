#include "scene/solid_paint.h"

#include "base/match.h"
#include "scene/item.h"
#include "scene/resolve_paint.h"
#include "scene/shared_for.h"
#include "scene/solid_meshes.h"

namespace burin::scene {
namespace {

constexpr double kPointWidths = 4;

Tile skinOf(const burin::Paint& paint, const Shared<Path>& frame) {
    const Rect cell = withArea(frame->bounds());
    const auto make = [&] {
        Paint resolved = resolve(paint, {cell == frame->bounds() ? *frame : Path::rectangle(cell)});
        // What lies on a solid turns with it.
        if (auto* pattern = std::get_if<Shared<Pattern>>(&resolved))
            *pattern = Pattern{(*pattern)->source, (*pattern)->transform};
        const Rect beyond = cell.inflated(std::max(cell.width(), cell.height()));
        return share({Shape{Path::rectangle(beyond), FillRule::NonZero, resolved}});
    };
    return {sharedPointerFor(std::pair(paint, frame), qHashMulti(hashOf(*frame), likenessOf(paint).argb()), make),
            cell};
}

mesh::Ink inkOf(const Style& style, SolidLook look) {
    const Stroke& stroke = style.stroke;
    const bool isStroked = !isNone(stroke.paint) && (stroke.width > 0 || stroke.isHairline);
    if (!isStroked && look == SolidLook::Faces)
        return {};
    const Color stand = isNone(style.fill.paint) ? kBlack : likenessOf(style.fill.paint);
    const Color color = isStroked ? likenessOf(stroke.paint) : stand;
    const double width = stroke.isHairline ? 0 : stroke.width;
    return {color, look == SolidLook::Points ? kPointWidths * (width > 0 ? width : 1) : width};
}

mesh::Material materialOf(const Model::Material& own, mesh::Material material) {
    if (own.color || own.texture) {
        material.color = own.color.value_or(kWhite);
        material.texture = own.texture ? textureOf({*own.texture}) : nullptr;
    }
    if (own.highlight) {
        material.highlight = *own.highlight;
        material.finish.specular = 1;
    }
    material.finish.shininess = own.shininess.value_or(material.finish.shininess);
    return material;
}

} // namespace

std::optional<Solid::Skin> dress(mesh::Body& body, const burin::Solid& solid, const Style& style,
                                 const Shared<Path>& frame, double opacity) {
    const burin::Paint& paint = style.fill.paint;
    mesh::Material fill{.finish = solid.finish};
    const auto* image = std::get_if<ImagePaint>(&paint);
    const bool isPlain = isNone(paint) || std::holds_alternative<Color>(paint);
    if (isPlain)
        fill.color = likenessOf(paint);
    else if (image && image->fit == ImagePaint::Fit::Stretch && image->isSmooth)
        fill.texture = textureOf(*image);

    static const std::vector<Model::Material> kOnlyFill(1);
    const bool isModel = solid.form == SolidForm::Model && solid.model;
    std::vector<bool> isSkinned;
    body.materials.clear();
    for (const Model::Material& own : isModel ? (*solid.model)->materials : kOnlyFill) {
        mesh::Material& material = body.materials.emplace_back(materialOf(own, fill));
        material.color = material.color.faded(opacity);
        isSkinned.push_back(!isPlain && !fill.texture && !own.color && !own.texture);
    }
    body.ink = inkOf(style, solid.look);
    body.ink.color = body.ink.color.faded(opacity);
    if (solid.look != SolidLook::Faces || std::ranges::count(isSkinned, true) == 0)
        return std::nullopt;
    return Solid::Skin{skinOf(paint, frame), std::move(isSkinned)};
}

Color likenessOf(const burin::Paint& paint) {
    constexpr Color kGray{128, 128, 128};
    const auto strongest = [](const auto& list, auto colorOf) {
        return std::invoke(colorOf, std::ranges::max(list, {}, [&](const auto& each) {
                               return std::invoke(colorOf, each).alpha;
                           }));
    };
    return match(
        paint, [](const NoPaint&) { return kTransparent; }, [](Color color) { return color; },
        [](const Hatch& hatch) { return hatch.color; }, [](const BitmapTile& tile) { return tile.color; },
        [&](const Gradient& gradient) { return strongest(gradient.stops, &ColorStop::color); },
        [&](const VertexColors& corners) { return strongest(corners.colors, std::identity()); },
        [&](const auto&) { return kGray; });
}

} // namespace burin::scene
