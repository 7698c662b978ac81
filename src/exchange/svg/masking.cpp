#include "exchange/svg/masking.h"

#include "base/match.h"
#include "exchange/svg/grouping.h"
#include "exchange/svg/nodes.h"
#include "geometry/path_data.h"

namespace burin::svg {
namespace {

/// Where `node` is one plain shape. It then clips as exactly as it would be filled.
std::optional<Clip> asClip(const Node& node, const Transform& outer) {
    const Transform transform = outer * node.transform;
    return match(
        node.content, [](const Text&) { return std::optional<Clip>(); },
        [&](const Group& group) {
            return group.children.size() == 1 && !group.clip && !group.mask ? asClip(*group.children[0], transform)
                                                                            : std::nullopt;
        },
        [&](const auto& shape) {
            return std::optional(
                Clip{pathOf(shape)->transformed(transform), node.style->fill.rule, false, node.style->isCrisp});
        });
}

/// The element that a property of `user` names, unless that would go round in a circle.
const Element* definitionFor(const Instance& user, std::string_view address, std::string_view tag) {
    const Element* element = user.target(address, tag);
    return element && !user.isWithin(*element) ? element : nullptr;
}

// A clip or mask can have one of its own. `user` names this one, and `subject` is what they all apply to.

std::optional<Node> clippedBy(const Instance& user, const Instance& subject, Node node) {
    const Element* element = definitionFor(user, user.properties.clipPath, "clipPath");
    if (!element)
        return node;
    Instance clip = user.serving(*element);
    clip.purpose = Purpose::Clip;
    Transform transform = transformOf(clip);
    if (clip.isInBoxUnits("clipPathUnits", false)) {
        const Rect box = boxOf(subject);
        if (!hasArea(box))
            return std::nullopt;
        transform = transform * fromFractions(box);
    }
    Node shapes{childrenOf(clip, transform)};
    if (shapes.children().isEmpty())
        return std::nullopt;
    if (auto exact = asClip(shapes, {}); exact && isWritable(*exact->path))
        return clippedBy(clip, subject, withClip(std::move(node), std::move(*exact)));
    return clippedBy(clip, subject, withMask(std::move(node), {share(std::move(shapes))}, MaskMode::Alpha));
}

std::optional<Node> maskedBy(const Instance& user, const Instance& subject, Node node) {
    const Element* element = definitionFor(user, user.properties.mask, "mask");
    if (!element)
        return node;
    const Instance mask = user.serving(*element);
    if (&user != &subject && user.context.tree.named(mask.properties.mask) == &user.element)
        return node; // Neither of two masks that name each other applies to the other.
    const bool isRegionInBox = mask.isInBoxUnits("maskUnits", true);
    const bool isContentInBox = mask.isInBoxUnits("maskContentUnits", false);
    const Rect box = isRegionInBox || isContentInBox ? boxOf(subject) : Rect{};
    const Rect region = mask.region(isRegionInBox ? std::optional(box) : std::nullopt, {-10, -10, 110, 110});
    if (region.isNull() || (isContentInBox && !hasArea(box)))
        return std::nullopt;
    const Motif motif = isContentInBox ? Motif{share({childrenOf(mask, fromFractions(box))})} : motifOf(mask);
    if (motif.group->children().isEmpty())
        return std::nullopt;
    return maskedBy(mask, subject, keptWithin(withMask(std::move(node), motif, mask.properties.maskMode), region));
}

} // namespace

std::optional<Node> clipped(const Instance& instance, Node node) {
    return clippedBy(instance, instance, std::move(node));
}

std::optional<Node> masked(const Instance& instance, Node node) {
    return maskedBy(instance, instance, std::move(node));
}

Motif motifOf(const Instance& definition, double opacity) {
    auto& motifs = definition.context.motifs;
    const std::pair key(&definition.element, opacity);
    if (const auto known = motifs.find(key); known != motifs.end())
        return known->second;
    return motifs[key] = {share({childrenOf(definition), Style{.opacity = opacity}})};
}

} // namespace burin::svg
