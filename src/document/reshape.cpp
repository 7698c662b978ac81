#include "document/reshape.h"

#include "document/edit.h"
#include "document/mapping.h"
#include "document/ranges.h"
#include "document/solid.h"

#include <unordered_map>

// A map reaches a node in two parts. Its content takes one, and its transform takes what is left: a turn, and
// whatever the content cannot express.

namespace burin {
namespace {

constexpr double kRounding = 1e-9;

bool isShift(const Transform& map) {
    return keepsAxes(map) && std::abs(map.a - 1) < 1e-12 && std::abs(map.d - 1) < 1e-12;
}

template <class Kind>
bool paintsWith(const Style& style) {
    return std::holds_alternative<Kind>(style.fill.paint) || std::holds_alternative<Kind>(style.stroke.paint);
}

/// Whether its paint tells which way up its own axes lie, so that the content cannot take a flip or a skew.
bool isBoundToAxes(const Node& node) {
    return paintsWith<ImagePaint>(*node.style) ||
           (paintsWith<VertexColors>(*node.style) && !node.as<Polygon>() && !node.as<Line>());
}

/// The transform that leaves the content of `node` only a scaling along its axes, if a turn can.
Transform turned(const Node& node, const Transform& map) {
    const Transform& old = node.transform;
    const Angle turn = turnOf(map * old) - turnOf(old);
    if (std::abs(turn.degrees) < kRounding)
        return old;
    const Point origin = old(Point{});
    const Transform next =
        Transform::translation(map(origin) - origin) * Transform::rotation(turn).about(origin) * old;
    return keepsAxes(inverseOf(next) * map * old) ? next : old;
}

/// As near to `factor` as the ranges of the text's attributes allow.
double fontFactor(const Node& node, double factor) {
    const Typesetting& setting = node.style->typesetting;
    double least = limits::kLength;
    double most = std::max(setting.wrapWidth, std::abs(setting.pathOffset));
    for (const TextSpan& span : allSpans(*node.as<Text>(), node.style)) {
        const Font& font = span.style->font;
        least = std::min(least, font.size);
        most = std::max({most, font.size, std::abs(font.letterSpacing), std::abs(font.wordSpacing),
                         std::abs(font.baselineShift)});
    }
    return least * factor >= ranges::kSize.minimum && most * factor <= limits::kLength ? factor : 1;
}

/// As much of `map`, which is in its own coordinates, as the content of `node` can take.
Transform shareOfContent(const Node& node, const Transform& map) {
    const double width = length(Vec2{map.a, map.b});
    const double height = std::abs(map.determinant()) / width;
    if (const auto* text = node.as<Text>()) {
        return Transform::translation(map(text->origin) - text->origin) *
               Transform::scaling(fontFactor(node, height)).about(text->origin);
    }
    if (isBoundToAxes(node))
        return keepsAxes(map) && map.a > 0 && map.d > 0 ? map : Transform::scaling(width, height);
    if (const auto* ellipse = node.as<Ellipse>(); ellipse && !keepsAxes(map)) {
        const Vec2 axis = (map * Transform::scaling(ellipse->radii.x, ellipse->radii.y)).majorAxis();
        return Transform::rotation({-std::remainder(angleOf(axis).degrees, 90)}).about(map(ellipse->center)) * map;
    }
    return map;
}

/// The part of `map` that makes the whole of a solid larger or smaller, which leaves its picture the same shape.
Transform shareOfSolid(const Node& node, const Solid& solid, const Transform& map) {
    const double factor = map.meanScale();
    if (std::max({solid.depth, solid.gap, std::abs(solid.lift)}) * factor > limits::kLength || node.as<Mark>() ||
        node.as<Dimension>())
        return {};
    const bool isUniform = keepsAxes(map) && keepsAngles(map) && map.a > 0 && map.d > 0;
    return shareOfContent(node, isUniform ? map : Transform::scaling(factor));
}

Solid scaled(Solid solid, double factor) {
    for (double* size : {&solid.depth, &solid.gap, &solid.lift})
        *size = ranges::kOffset.clamp(*size * factor);
    return solid;
}

void scaleLettering(Style& style, double factor) {
    for (double* size : {&style.font.size, &style.font.letterSpacing, &style.font.wordSpacing,
                         &style.font.baselineShift, &style.typesetting.wrapWidth, &style.typesetting.pathOffset})
        *size = ranges::kOffset.clamp(*size * factor);
}

void reshapeText(Node& node, const Transform& map) {
    const auto scale = [&](Shared<Style>& shared) {
        Style style = *shared;
        scaleLettering(style, map.a);
        shared = std::move(style);
    };
    Text& text = std::get<Text>(node.content);
    text.origin = map(text.origin);
    if (text.isOnPath())
        text.path = text.path->transformed(map);
    scale(node.style);
    for (TextSpan& span : text.spans)
        scale(span.style);
}

void reshapeShape(Node& node, const Transform& map) {
    const Content before = std::exchange(node.content, mapped(node.content, map));
    if (!paintsWith<Gradient>(*node.style) && !paintsWith<VectorTile>(*node.style))
        return;
    const auto follow = [&](Paint& paint, double margin) {
        const auto boxOf = [&](const Content& content) { return outlineOf(content)->bounds().inflated(margin); };
        if (auto* gradient = std::get_if<Gradient>(&paint); gradient && !boxOf(before).isNull())
            *gradient = mapped(*gradient, map, boxOf(before), boxOf(node.content));
        else if (auto* tile = std::get_if<VectorTile>(&paint); tile && tile->onObject)
            tile->onObject = map * *tile->onObject;
    };
    Style style = *node.style;
    follow(style.fill.paint, 0);
    follow(style.stroke.paint, style.stroke.width / 2);
    if (style != *node.style)
        node.style = std::move(style);
}

/// Its own axes become those of the page, or else lie along what it measures, so that its label can be read.
void reshapeDimension(Node& node, const Transform& map, const Transform& parentToDocument) {
    using enum DimensionKind;
    DimensionKind& kind = std::get<Dimension>(node.content).kind;
    const Transform wanted = parentToDocument * map * node.transform;
    Angle turn;
    if (kind == Horizontal || kind == Vertical) {
        // Its extension lines stay parallel under any map, and it measures across them.
        const Vec2 along = perpendicular(wanted(kind == Horizontal ? Vec2{0, 1} : Vec2{1, 0}));
        kind = std::abs(along.x) <= kRounding * std::abs(along.y) ? Vertical : Horizontal;
        turn = {kind == Vertical ? 0 : std::remainder(angleOf(along).degrees, 180)};
    }
    const Transform upright =
        Transform::rotation(turn) * Transform::scaling((parentToDocument * node.transform).meanScale());
    const Transform next = unmoved(inverseOf(parentToDocument) * upright);
    node.content = mapped(node.content, inverseOf(next) * map * node.transform);
    node.transform = next;
}

class Reshaper {
public:
    explicit Reshaper(double strokeScale) : m_strokeScale(strokeScale) {}

    /// `map` is in the parent's coordinates, which lead to the document as `parentToDocument` says afterwards.
    void reshape(Node& node, const Transform& map, const Transform& parentToDocument) {
        if (!node.transform.inverse())
            return;
        if (node.as<Dimension>() && !node.solid)
            reshapeDimension(node, map, parentToDocument);
        else
            reshapeOther(node, map, parentToDocument);
        if (m_strokeScale != 1 && !node.as<Group>())
            scaleStrokes(node);
    }

private:
    void reshapeOther(Node& node, const Transform& map, const Transform& parentToDocument) {
        const Transform wanted = map * node.transform;
        const Transform next = turned(node, map);
        const Transform own = inverseOf(next) * wanted;
        Transform share = node.solid ? shareOfSolid(node, **node.solid, own) : shareOfContent(node, own);
        if (isShift(share))
            share = {};
        else if (node.solid)
            node.solid = scaled(**node.solid, share.a);
        node.transform = share == own ? next : wanted * inverseOf(share);
        if (auto* group = std::get_if<Group>(&node.content))
            reshapeGroup(*group, share, parentToDocument * node.transform);
        else if (share != Transform{})
            node.as<Text>() ? reshapeText(node, share) : reshapeShape(node, share);
    }

    void reshapeGroup(Group& group, const Transform& map, const Transform& toDocument) {
        std::vector<NodePtr> children;
        for (const NodePtr& child : group.children.nodes()) {
            // A group that only turns must still set its dimensions upright.
            if (map == Transform{} && !child->as<Group>() && !child->as<Dimension>()) {
                children.push_back(child);
                continue;
            }
            Node copy = *child;
            reshape(copy, map, toDocument);
            if (copy == *child)
                children.push_back(child);
            else
                children.push_back(share(std::move(copy)));
        }
        if (!std::ranges::equal(children, group.children.nodes()))
            group.children = Children(children);
        if (map == Transform{})
            return;
        if (group.clip)
            group.clip->path = group.clip->path->transformed(map);
        if (group.mask) {
            Node mask = *group.mask->group;
            mask.transform = map * mask.transform;
            group.mask = Motif{share(std::move(mask))};
        }
    }

    void scaleStrokes(Node& node) {
        scaleStroke(node.style);
        if (auto* text = std::get_if<Text>(&node.content)) {
            for (TextSpan& span : text->spans)
                scaleStroke(span.style);
        }
    }

    void scaleStroke(Shared<Style>& shared) {
        const auto [entry, isNew] = m_scaled.try_emplace(shared.get(), shared, shared);
        if (isNew && !isNone(shared->stroke.paint)) {
            Style style = *shared;
            Stroke& stroke = style.stroke;
            stroke.width = ranges::kLength.clamp(stroke.width * m_strokeScale);
            stroke.dash.offset = ranges::kOffset.clamp(stroke.dash.offset * m_strokeScale);
            for (double& dash : stroke.dash.lengths)
                dash = ranges::kLength.clamp(dash * m_strokeScale);
            for (Arrowhead* head : {&stroke.startArrow, &stroke.endArrow})
                head->size = head->inWidths ? head->size : ranges::kSize.clamp(head->size * m_strokeScale);
            entry->second.second = std::move(style);
        }
        shared = entry->second.second;
    }

    double m_strokeScale;
    /// Before and after. Holding the first keeps its address from being used again.
    std::unordered_map<const Style*, std::pair<Shared<Style>, Shared<Style>>> m_scaled;
};

} // namespace

Document reshaped(Document document, const Selection& ids, const Transform& transform, double strokeScale) {
    if (!transform.inverse() || !std::isfinite(transform.e + transform.f))
        return document;
    if (unmoved(transform) == Transform{})
        return transformed(std::move(document), ids, transform);
    Reshaper reshaper(std::abs(strokeScale - 1) < kRounding ? 1 : strokeScale);
    return changed(std::move(document), ids, [&](Node& node, const Transform& toDocument) {
        if (const auto toParent = toDocument.inverse())
            reshaper.reshape(node, *toParent * transform * toDocument, toDocument);
    });
}

Node reshaped(Node node, const Transform& parentToDocument, const Transform& transform) {
    const Transform toParent = inverseOf(parentToDocument);
    if (unmoved(transform) == Transform{})
        node.transform = Transform::translation(toParent(Vec2{transform.e, transform.f})) * node.transform;
    else if (transform.inverse())
        Reshaper(1).reshape(node, toParent * transform * parentToDocument, parentToDocument);
    return node;
}

Angle turnOf(const Transform& transform) {
    const double degrees = angleOf({transform.a, transform.b}).degrees;
    return {transform.determinant() < 0 ? std::remainder(degrees, 180) : degrees};
}

} // namespace burin
