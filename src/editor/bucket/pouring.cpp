#include "editor/bucket/pouring.h"

#include "document/edit.h"
#include "editor/bucket/tree_slot.h"
#include "geometry/offsetting.h"

namespace burin {
namespace {

using Object = Survey::Object;

NodeId idOf(const Object* object) { return object ? object->item->node : 0; }

/// Whether `object`, which is filled throughout `patch`, fills no more.
bool fillsOnly(const Object& object, const Patch& patch) {
    const Path& own = *object.fill->path;
    const Rect bounds = patch.path->bounds(patch.toDocument);
    const double slack = std::min(0.02, 1e-3 * length(bounds.size()));
    if (!bounds.inflated(slack).contains(own.bounds(object.toDocument())))
        return false;
    if (patch.isPixels)
        return own == *patch.path;
    std::vector<Region> operands;
    operands.push_back({own.transformed(object.toDocument()), object.fill->rule()});
    operands.push_back({*patch.path});
    const Path rest = combined(SetOperation::Difference, operands);
    return rest.isEmpty() || grown({rest}, -slack, Join::Bevel).isEmpty();
}

/// Adds what `item` draws to `inks`, but for the fill that bounds regions.
void addInks(const scene::Item& item, const Transform& parentToDocument, const scene::Shape* fill,
             std::vector<Region>& inks) {
    const Transform toDocument = parentToDocument * item.transform;
    if (const auto* group = std::get_if<scene::Group>(&item.content)) {
        if (!group->blur) {
            for (const scene::ItemPtr& child : group->children)
                addInks(*child, toDocument, fill, inks);
        }
    } else if (const auto* run = std::get_if<scene::Glyphs>(&item.content)) {
        inks.push_back({run->merged().path->transformed(toDocument)});
    } else if (const auto& shape = std::get<scene::Shape>(item.content);
               &shape != fill && !shape.solid && !scene::isInvisible(shape.paint)) {
        const auto* stroke = shape.stroke();
        const Path ink = stroke ? strokeOutline({*shape.path}, *stroke) : *shape.path;
        inks.push_back({ink.transformed(toDocument), shape.rule()});
    }
}

Node newFill(const Patch& patch, Style style) {
    style.isCrisp = style.isCrisp || patch.isPixels;
    style.stroke = {};
    return {patch.path, std::move(style), patch.toDocument};
}

Document withPixels(const State& state, std::span<const Object* const> near, const Patch& patch,
                    const Style& current) {
    const Object* front = nullptr;
    for (const Object* object : near) {
        // Over an image, only its earlier fills are to be covered.
        if (patch.image == 0 || idOf(object) == patch.image || (front && isPixelFill(object->node())))
            front = object;
    }
    const Slot slot = patch.image != 0 ? slotOver(state.document, idOf(front)) : slotBetween(state, idOf(front), 0);
    return insertedAt(state.document, slot, newFill(patch, current));
}

} // namespace

Document poured(const State& state, Survey& survey, const Patch& patch, Point point, const Style& current) {
    const Document& document = state.document;
    const std::vector<const Object*> fills = survey.fillsAt(point);
    const Object* beneath = fills.empty() ? nullptr : fills.front();
    const auto isPlacedImage = [](const Node& node) {
        return node.as<Rectangle>() && std::holds_alternative<ImagePaint>(node.style->fill.paint);
    };
    if (beneath && beneath->isEditable && !isPlacedImage(beneath->node()) && fillsOnly(*beneath, patch)) {
        return changed(document, {idOf(beneath)}, [&](Node& node) {
            Style style = *node.style;
            style.fill.paint = current.fill.paint;
            node.style = std::move(style);
        });
    }

    const Rect bounds = patch.path->bounds(patch.toDocument);
    std::vector<const Object*> near;
    for (const Object& object : survey.objects()) {
        if (object.bounds.intersects(bounds))
            near.push_back(&object);
    }
    if (patch.isPixels)
        return withPixels(state, near, patch, current);

    const auto above = beneath ? std::ranges::upper_bound(near, beneath) : near.begin();
    const Slot slot = slotBetween(state, idOf(beneath), above == near.end() ? 0 : idOf(*above));
    const auto first =
        beneath && fills.back()->isOpaque ? std::ranges::lower_bound(near, fills.back()) : near.begin();
    const auto last = std::ranges::partition_point(
        first, near.end(), [&](const Object* object) { return slotOf(document, idOf(object)) < slot; });
    std::vector<Region> operands;
    operands.push_back({*patch.path});
    for (const Object* object : std::ranges::subrange(first, last)) {
        if (!object->isOpaque || !object->node().style->stroke.isBehindFill)
            addInks(*object->item, object->parentToDocument, object->fill, operands);
    }
    const Patch shown = operands.size() > 1 ? Patch{combined(SetOperation::Difference, operands)} : patch;
    return shown.path->isEmpty() ? document : insertedAt(document, slot, newFill(shown, current));
}

} // namespace burin
