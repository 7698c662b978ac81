#include "base/match.h"
#include "base/progress.h"
#include "document/choices.h"
#include "exchange/svg_out/writer.h"
#include "raster/blur.h"
#include "scene/origin.h"

namespace burin::svg {
namespace {

Rect boundsOf(std::span<const scene::ItemPtr> items) {
    Rect box;
    for (const scene::ItemPtr& item : items)
        box = box.united(item->bounds);
    return box;
}

/// For something that applies in the coordinates that the tags lie in, and after all that they do.
Tag outerCarrierOf(std::vector<Tag> tags, const char* attribute) {
    const bool isFree =
        tags.size() == 1 && !tags[0].has("transform") && !tags[0].has("style") && !tags[0].has("id");
    return isFree ? carrierOf(std::move(tags), attribute) : Tag{"g", {}, std::move(tags)};
}

} // namespace

Tag carrierOf(std::vector<Tag> tags, std::string_view attribute) {
    return tags.size() == 1 && !tags[0].has(attribute) ? std::move(tags[0]) : Tag{"g", {}, std::move(tags)};
}

void setCrisp(Tag& tag, bool hasText) {
    if (!tag.has("shape-rendering"))
        tag.set("shape-rendering", "crispEdges");
    if (hasText && !tag.has("text-rendering"))
        tag.set("text-rendering", "optimizeSpeed");
}

void Writer::append(std::vector<Tag>& tags, const scene::Item& item, Place place) {
    place.toScene = place.toScene * item.transform;
    const Node* node = nodeOf(item);
    if (node) {
        place.owner = node;
        ++place.nodeDepth;
    }
    const bool isLayer = node && place.nodeDepth == 1 && !place.isInDefinition;
    if (!isLayer && (item.bounds.isNull() || !place.toScene.inverse()))
        return;
    std::vector<Tag> own = tagsOf(item, place);
    if (!isLayer && (own.empty() || (!node && item.transform == Transform{}))) {
        std::ranges::move(own, std::back_inserter(tags));
        return;
    }
    // A group stays a group, even of one.
    const bool isLone = own.size() == 1 && !own[0].has("id") &&
                        (!node || !node->as<Group>() || !std::get<scene::Group>(item.content).isPlain());
    Tag tag = isLone && (!isLayer || own[0].name == std::string_view("g")) ? carrierOf(std::move(own), "transform")
                                                                           : Tag{"g", {}, std::move(own)};
    tag.setTransform("transform", item.transform);
    if (item.isCrisp)
        setCrisp(tag, node && (node->as<Text>() || node->as<Dimension>()));
    if (node)
        name(tag, *node, place);
    tags.push_back(std::move(tag));
}

void Writer::name(Tag& tag, const Node& node, const Place& place) {
    if (place.isInDefinition)
        return;
    if (!node.name.isEmpty()) {
        const QString id = m_definitions.newId(node.name);
        tag.attributes.emplace(tag.attributes.begin(), "id", id);
        if (id != node.name || place.nodeDepth == 1)
            tag.set("inkscape:label", node.name);
    }
    if (place.nodeDepth == 1)
        tag.set("inkscape:groupmode", "layer");
    if (const auto* text = node.as<Text>(); text && tag.name != std::string_view("text"))
        tag.set("aria-label", text->characters);
}

std::vector<Tag> Writer::tagsOf(const scene::Item& item, const Place& place) {
    return match(
        item.content, [&](const scene::Glyphs& run) { return tagsOf(run.merged(), place); },
        [&](const auto& content) { return tagsOf(content, place); });
}

std::vector<Tag> Writer::childrenOf(std::span<const scene::ItemPtr> children, const Place& place) {
    std::vector<Tag> tags;
    if (auto both = children.size() == 2 ? filledAndStroked(*children[0], *children[1], place) : std::nullopt) {
        tags.push_back(std::move(*both));
        return tags;
    }
    for (const scene::ItemPtr& child : children) {
        stopIfCancelled();
        append(tags, *child, place);
    }
    return tags;
}

std::vector<Tag> Writer::tagsOf(const scene::Group& group, const Place& place) {
    const scene::Blur* shadow = shadowOf(group);
    const std::span children = std::span(group.children).subspan(shadow ? 1 : 0);
    std::vector<Tag> tags;
    if (auto text = m_text == SvgText::Live && place.owner && place.owner->as<Text>()
                        ? liveText(*place.owner, place)
                        : std::nullopt) {
        tags.push_back(std::move(*text));
    } else {
        // Groups within a text that cannot be live are not texts themselves.
        Place inner = place;
        inner.owner = place.owner && place.owner->as<Text>() ? nullptr : place.owner;
        tags = childrenOf(children, inner);
    }
    if (tags.empty())
        return tags;

    const auto taken = [&] { return std::exchange(tags, {}); };
    const auto apply = [&](const char* attribute, const QString& value) {
        Tag tag = outerCarrierOf(taken(), attribute);
        tags.push_back(std::move(tag.set(attribute, value)));
    };
    // On one element a filter would come before its clip, mask and opacity, so it always has a group of its own.
    const auto filter = [&](const scene::Blur& blur, const Rect& region) {
        Tag tag{"g", {}, taken()};
        tags.push_back(std::move(tag.set("filter", urlOf(filterFor(blur, region)))));
    };
    Rect bounds = boundsOf(group.children).inflated(2 / scaleOf(place));
    if (shadow)
        filter(*shadow, bounds);
    if (const auto& blur = group.blur) {
        bounds = bounds.inflated(raster::kBlurReach * std::max((*blur)->deviation.x, (*blur)->deviation.y));
        filter(**blur, bounds);
    }
    if (group.clip)
        tags.push_back(clipped(taken(), *group.clip, bounds, place));
    if (group.mask) {
        Place inMask = place;
        inMask.isInDefinition = true;
        inMask.whitens = group.maskMode == MaskMode::Alpha;
        Tag mask{"mask"};
        mask.set("maskUnits", "userSpaceOnUse").setBox(group.mask->bounds.inflated(2 / scaleOf(place)));
        if (inMask.whitens)
            mask.set("mask-type", "alpha");
        append(mask.children, *group.mask, inMask);
        apply("mask", urlOf(m_definitions.add(std::move(mask))));
    }
    if (group.opacity < 1)
        apply("opacity", spelled(group.opacity));
    if (group.blend != BlendMode::Normal)
        apply("style", "mix-blend-mode:" + QString::fromUtf8(choiceOf(group.blend).key));
    else if (group.isolates && group.childrenBlend())
        apply("style", "isolation:isolate");
    return tags;
}

QString Writer::filterFor(const scene::Blur& blur, const Rect& region) {
    Tag filter{"filter"};
    filter.set("filterUnits", "userSpaceOnUse")
        .setBox(region)
        .set("color-interpolation-filters", blur.isLinear ? "linearRGB" : "sRGB");
    const auto add = [&](const char* name) -> Tag& { return filter.children.emplace_back(Tag{name}); };
    const QString across = spelled(blur.deviation.x);
    add("feGaussianBlur")
        .set("in", blur.tint ? "SourceAlpha" : "SourceGraphic")
        .set("stdDeviation",
             blur.deviation.x == blur.deviation.y ? across : across + ' ' + spelled(blur.deviation.y));
    if (blur.tint) {
        add("feOffset").set("dx", blur.offset.x).set("dy", blur.offset.y).set("result", "shape");
        add("feFlood").setColor("flood-color", "flood-opacity", *blur.tint);
        add("feComposite").set("in2", "shape").set("operator", "in").set("result", "shadow");
        add("feComposite").set("in", "SourceGraphic").set("in2", "shadow");
    }
    return m_definitions.add(std::move(filter));
}

Tag Writer::clipped(std::vector<Tag> tags, const Clip& clip, const Rect& bounds, const Place& place) {
    Tag shape = pathTag(*clip.path, place);
    if (clip.rule == FillRule::EvenOdd)
        shape.set(clip.isInverted ? "fill-rule" : "clip-rule", "evenodd");
    if (clip.isCrisp)
        setCrisp(shape, false);
    Tag definition{clip.isInverted ? "mask" : "clipPath"};
    if (clip.isInverted) {
        definition.set("maskUnits", "userSpaceOnUse").setBox(bounds);
        definition.children.emplace_back(Tag{"rect"}).setBox(bounds).set("fill", "#ffffff");
    }
    definition.children.push_back(std::move(shape));
    const char* attribute = clip.isInverted ? "mask" : "clip-path";
    Tag tag = outerCarrierOf(std::move(tags), attribute);
    return std::move(tag.set(attribute, urlOf(m_definitions.add(std::move(definition)))));
}

} // namespace burin::svg
