#include "exchange/portable/solids.h"

#include "exchange/portable/patch.h"
#include "exchange/portable/solid_faces.h"
#include "exchange/portable/solid_ink.h"
#include "exchange/vector_shapes.h"
#include "render/renderer.h"
#include "scene/origin.h"
#include "scene/solid.h"

#include <map>

namespace burin::portability {
namespace {

using scene::ItemPtr;

/// In px of the page: a little more than a pixel's diagonal.
constexpr double kLap = 1.5;

/// More would make a file that is slow to write and to view.
constexpr std::size_t kMostTriangles = 200'000;

bool suitsVectors(const scene::Solid& solid) {
    std::size_t triangles = 0;
    for (const mesh::Body& body : solid.world.bodies) {
        const auto varies = [&](const mesh::Material& material) {
            return material.color.alpha > 0 && (material.texture || body.shading != Shading::Flat);
        };
        if (body.look == SolidLook::Faces && std::ranges::any_of(body.materials, varies))
            return false;
        triangles += body.mesh->triangles.size();
    }
    return triangles <= kMostTriangles &&
           std::ranges::none_of(solid.skins, [](const auto& skin) { return skin.has_value(); });
}

std::optional<scene::Group> vectorsOf(const scene::Solid& solid, double lap) {
    if (!suitsVectors(solid))
        return std::nullopt;
    const SolidView view(solid.world);
    const auto order = paintingOrderOf(view);
    if (!order)
        return std::nullopt;
    std::vector<Path> outlines = outlinesOf(view, *order, lap);
    const SolidInk ink(solid.world, view);
    scene::Group group;
    const auto add = [&](SolidView::Layer layer, const std::vector<ItemPtr>& lines) {
        for (std::size_t i = 0; i < outlines.size(); ++i) {
            if (const SolidView::Face& face = view.faces[(*order)[i].face];
                face.layer == layer && !outlines[i].isEmpty())
                group.children.push_back(
                    scene::share({scene::Shape{std::move(outlines[i]), FillRule::NonZero, face.color}}));
        }
        group.children.append_range(lines);
    };
    add(SolidView::Layer::Opaque, ink.rear);
    add(SolidView::Layer::Translucent, ink.front);
    return group;
}

class Rewriter {
public:
    explicit Rewriter(const VectorPage& page) : m_page(page) {}

    struct Place {
        Transform toPage;     ///< To px.
        bool isWhole = false; ///< Whether even what lies off the page can show.
    };

    /// `item` itself where it holds no solid.
    ItemPtr rewritten(const ItemPtr& item, const Place& parent) {
        if (!parent.isWhole)
            return rewrite(item, parent);
        // Shadows, masks and tiles share their items.
        const Transform& t = parent.toPage;
        ItemPtr& known = m_known[{item.get(), {t.a, t.b, t.c, t.d}}];
        if (!known)
            known = rewrite(item, parent);
        return known;
    }

private:
    ItemPtr rewrite(const ItemPtr& item, const Place& parent) {
        const Place place{parent.toPage * item->transform, parent.isWhole};
        auto content = std::visit([&](const auto& each) { return changed(each, place); }, item->content);
        const Node* node = nodeOf(*item);
        if (!content && !(node && node->solid))
            return item;
        scene::Item copy = *item;
        if (content)
            copy.content = std::move(*content);
        // Writers would otherwise take it for the text or the flat shape that it was made from.
        if (node && node->solid)
            copy.source = share(Node{.content = Group{}, .style = node->style, .name = node->name, .id = node->id});
        return scene::share(std::move(copy));
    }

    using Change = std::optional<decltype(scene::Item::content)>;

    static Change changed(const scene::Glyphs&, const Place&) { return std::nullopt; }

    Change changed(const scene::Group& group, Place place) {
        place.isWhole = place.isWhole || group.blur || shadowOf(group);
        scene::Group copy = group;
        for (ItemPtr& child : copy.children)
            child = rewritten(child, place);
        if (group.mask)
            copy.mask = definition(group.mask, place.toPage);
        return copy.children == group.children && copy.mask == group.mask ? Change() : Change(std::move(copy));
    }

    Change changed(const scene::Shape& shape, const Place& place) {
        if (shape.solid) {
            if (!place.toPage.inverse())
                return scene::Group{};
            auto vectors = vectorsOf(*shape.solid, kLap / place.toPage.meanScale());
            return vectors ? std::move(*vectors) : imageOf(shape, place);
        }
        const auto* pattern = std::get_if<Shared<scene::Pattern>>(&shape.paint);
        const auto* tile = pattern ? std::get_if<scene::Tile>(&(*pattern)->source) : nullptr;
        if (!tile)
            return std::nullopt;
        const Transform outer = (*pattern)->isOnPage ? pageTransformOf(m_page) : place.toPage;
        const ItemPtr content = definition(tile->content, outer * (*pattern)->transform);
        if (content == tile->content)
            return std::nullopt;
        return scene::Shape{
            shape.path, shape.region,
            scene::Pattern{scene::Tile{content, tile->cell}, (*pattern)->transform, (*pattern)->isOnPage}};
    }

    /// In powers of two, so that one serves for many uses.
    ItemPtr definition(const ItemPtr& item, const Transform& toPage) {
        const double scale = std::exp2(std::ceil(std::log2(toPage.largestScale()) - 1e-9));
        return rewritten(item, {Transform::scaling(std::isnormal(scale) ? scale : 1), true});
    }

    scene::Group imageOf(const scene::Shape& shape, const Place& place) const {
        const ItemPtr item = scene::share({shape});
        const VectorPage page{.area = place.isWhole ? place.toPage(item->bounds).inflated(kInkMargin)
                                                    : pageTransformOf(m_page)(m_page.area),
                              .smoothing = m_page.smoothing};
        const auto [image, toPage] = rasterize(*item, place.toPage, page);
        if (image.isNull())
            return {};
        const Path all = Path::rectangle(Rect::of({0, 0, image.width(), image.height()}));
        const Transform toShape = inverseOf(pageTransformOf(page) * place.toPage) * toPage;
        return {{scene::share({scene::Shape{all, FillRule::NonZero, paintOf(image)}, toShape})}};
    }

    const VectorPage& m_page;
    std::map<std::pair<const scene::Item*, std::array<double, 4>>, ItemPtr> m_known;
};

} // namespace

ItemPtr withoutSolids(const VectorPage& page) {
    return Rewriter(page).rewritten(page.scene, {pageTransformOf(page)});
}

} // namespace burin::portability
