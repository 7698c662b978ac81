#include "editor/bucket/survey.h"

#include "base/match.h"

namespace burin {
namespace {

bool showsPlainly(const scene::Group& group) {
    return group.opacity >= 1 && group.blend == BlendMode::Normal && !group.mask && !group.blur;
}

/// What the item of one shape draws.
struct Inks {
    explicit Inks(const scene::Item& item) { add(item); }

    void add(const scene::Item& item) {
        if (const auto* group = std::get_if<scene::Group>(&item.content); group && !isShadow(*group)) {
            for (const scene::ItemPtr& child : group->children)
                add(*child);
        } else if (const auto* shape = std::get_if<scene::Shape>(&item.content)) {
            if (!scene::isInvisible(shape->paint))
                (std::holds_alternative<FillRule>(shape->region) ? fill : stroke) = shape;
        }
    }

    const scene::Shape* fill = nullptr;
    const scene::Shape* stroke = nullptr;
};

bool isOpaque(const Paint& paint, const scene::Paint& resolved) {
    const auto isSolid = [](Color color) { return color.alpha == 255; };
    return match(
        paint, [&](Color color) { return isSolid(color); },
        [&](const Hatch& hatch) { return isSolid(hatch.color) && isSolid(hatch.background); },
        [&](const BitmapTile& tile) { return isSolid(tile.color) && isSolid(tile.background); },
        [&](const Gradient& gradient) { return std::ranges::all_of(gradient.stops, isSolid, &ColorStop::color); },
        [&](const VertexColors& corners) { return std::ranges::all_of(corners.colors, isSolid); },
        [&](const ImagePaint&) {
            return std::get<raster::Picture>(std::get<Shared<scene::Pattern>>(resolved)->source)
                       .texture->leastAlpha() == 255;
        },
        [](const auto&) { return false; });
}

} // namespace

/// What the groups round an item do to it.
struct Survey::Context {
    Transform toDocument;
    bool isEditable = true;
    bool showsPlainly = true;
    std::optional<std::size_t> clip;
};

Survey::Survey(scene::ItemPtr scene, double gap) : m_scene(std::move(scene)) {
    std::vector<Barrier> barriers;
    add(*m_scene, {}, barriers);
    m_walls = std::make_unique<Walls>(std::move(barriers), gap);
}

void Survey::add(const scene::Item& item, Context context, std::vector<Barrier>& barriers) {
    const auto* group = std::get_if<scene::Group>(&item.content);
    // Recolouring what erases would show nothing.
    const bool isEditable = context.isEditable && !item.locked && (!group || group->blend != BlendMode::Erase);
    Object object{&item, context.toDocument, context.toDocument(item.bounds), isEditable};
    if ((group && (isShadow(*group) || group->opacity <= 0)) || !std::isfinite(length(object.bounds.size())))
        return;
    context = {object.toDocument(), object.isEditable, context.showsPlainly && (!group || showsPlainly(*group)),
               context.clip};
    const Node* node = item.node != 0 ? &object.node() : nullptr;
    if (group && (!node || scene::showsMembers(*node))) {
        if (const auto& clip = group->clip) {
            barriers.push_back({clip->path, context.toDocument, clip->path->bounds(context.toDocument), clip->rule,
                                false, false, clip->isInverted, context.clip});
            context.clip = barriers.size() - 1;
        }
        for (const scene::ItemPtr& child : group->children)
            add(*child, context, barriers);
        return;
    }
    if (!node)
        return;
    if (!node->solid && !node->as<Text>() && !node->as<Mark>() && !node->as<Dimension>()) {
        const Inks inks(item);
        const scene::Shape* shape = inks.fill ? inks.fill : inks.stroke;
        if (!shape)
            return;
        object.fill = inks.fill;
        object.isOpaque = inks.fill && context.showsPlainly && isOpaque(node->style->fill.paint, inks.fill->paint);
        object.barrier = barriers.size();
        // A mapped box may be off by a rounding.
        barriers.push_back({shape->path, context.toDocument, object.bounds.inflated(1e-6),
                            inks.fill ? std::optional(inks.fill->rule()) : std::nullopt, inks.stroke != nullptr,
                            object.isOpaque, false, context.clip});
    }
    m_objects.push_back(object);
}

std::vector<const Survey::Object*> Survey::fillsAt(Point point) {
    std::vector<const Object*> fills;
    for (const Object& object : m_objects | std::views::reverse) {
        if (!object.fill || !object.bounds.contains(point) || !object.barrier ||
            !walls().fills(*object.barrier, point))
            continue;
        fills.push_back(&object);
        if (object.isOpaque)
            break;
    }
    return fills;
}

} // namespace burin
