#include "exchange/svg/nodes.h"

#include "base/limits.h"
#include "exchange/svg/filters.h"
#include "exchange/svg/grouping.h"
#include "exchange/svg/images.h"
#include "exchange/svg/masking.h"
#include "exchange/svg/shapes.h"
#include "exchange/svg/structure.h"
#include "exchange/svg/text.h"
#include "exchange/svg/unsupported.h"
#include "geometry/finite.h"
#include "scene/build.h"
#include "scene/query.h"
#include "storage/refusal.h"

#include <QScopeGuard>

namespace burin::svg {
namespace {

struct Converter {
    std::string_view tag;
    std::optional<Node> (*node)(const Instance&); ///< In the element's user space.
    bool canClip;
};

constexpr auto kConverters = std::to_array<Converter>({
    {"path", pathNode, true},
    {"g", groupNode, false},
    {"a", groupNode, false},
    {"use", useNode, true},
    {"text", textNode, true},
    {"flowRoot", flowNode, false},
    {"rect", rectNode, true},
    {"circle", circleNode, true},
    {"ellipse", ellipseNode, true},
    {"line", lineNode, false},
    {"polyline", polygonNode, true},
    {"polygon", polygonNode, true},
    {"switch", switchNode, false},
    {"svg", viewportNode, false},
    {"symbol", symbolNode, false},
    {"image", imageNode, false},
});

std::optional<Node> plainNodeOf(const Instance& instance) {
    const auto* converter = std::ranges::find(kConverters, instance.element.tag, &Converter::tag);
    if (converter == kConverters.end()) {
        reportUnconverted(instance);
        return std::nullopt;
    }
    Job& job = instance.context.job;
    job.spend(1);
    const auto restore = qScopeGuard([&] { --job.depth; });
    if (++job.depth >= limits::kNesting)
        throw Refusal({kTooDeep, limits::kNesting});
    return instance.purpose != Purpose::Clip || converter->canClip ? converter->node(instance) : std::nullopt;
}

QString nameOf(const Element& element) {
    const auto name = element.attribute("inkscape:label").value_or(element.attribute("id").value_or(""));
    return name.empty() ? QString() : QString::fromUtf8(QByteArrayView(name));
}

} // namespace

std::optional<Node> convert(Instance instance, const Transform& outer) {
    if (!meetsConditions(instance.element) || (!instance.properties.displayed && instance.purpose != Purpose::Draw))
        return std::nullopt;
    const Transform transform = outer * transformOf(instance);
    instance.toPage = instance.toPage * transform;
    std::optional<Node> node = plainNodeOf(instance);
    node = node ? finished(instance, std::move(*node)) : std::nullopt;
    if (!node)
        return std::nullopt;
    node->transform = transform * node->transform;
    if (isFinite(node->transform))
        return node;
    instance.context.warnings.add(phrase("Svg", "an object was too large to hold, and was left out"));
    return std::nullopt;
}

Group childrenOf(const Instance& instance, const Transform& outer) {
    std::vector<NodePtr> nodes;
    for (const Element* child : instance.element.children) {
        if (auto node = convert(instance.within(*child), outer))
            nodes.push_back(share(std::move(*node)));
    }
    return {Children(nodes)};
}

std::optional<Node> finished(const Instance& instance, Node node) {
    const Properties& properties = instance.properties;
    if (instance.purpose == Purpose::Measure)
        return node;
    std::optional<Node> result = std::move(node);
    if (instance.purpose == Purpose::Draw)
        result = filtered(instance, std::move(*result));
    if (result)
        result = clipped(instance, std::move(*result));
    if (result && instance.purpose == Purpose::Draw)
        result = masked(instance, std::move(*result));
    if (!result)
        return std::nullopt;

    if (instance.purpose == Purpose::Draw &&
        (properties.opacity < 1 || properties.blend != BlendMode::Normal || properties.isolates)) {
        result = unblended(std::move(*result));
        Style style = *result->style;
        style.opacity *= properties.opacity;
        style.blend = properties.blend;
        style.isolates = style.isolates || (properties.isolates && result->as<Group>());
        result->style = instance.context.job.styles.share(std::move(style));
    }
    if (QString name = nameOf(instance.element); !name.isEmpty())
        result->name = std::move(name);
    result->visible = result->visible && properties.displayed;
    result->locked = instance.element.attribute("sodipodi:insensitive").value_or("false") != "false";
    return result;
}

Transform transformOf(const Instance& instance) {
    const Properties& properties = instance.properties;
    // The x and y of a use move its clip and its filter too.
    const Transform shift =
        Transform::translation(instance.element.tag == "use" ? instance.point("x", "y") - Point{} : Vec2{});
    if (properties.transform == Transform{})
        return shift;
    const Rect box = properties.transformsOwnBox ? boxOf(instance) : Rect{};
    const Rect frame = box.isNull() ? Rect::at({}, instance.viewport) : box;
    const auto [x, y] = properties.transformOrigin;
    return properties.transform.about(frame.topLeft() +
                                      Vec2{x.resolved(frame.width()), y.resolved(frame.height())}) *
           shift;
}

Rect boxOf(const Instance& instance) {
    Instance measuring = instance;
    measuring.purpose = Purpose::Measure;
    const auto node = plainNodeOf(measuring);
    return node ? scene::geometryBounds(*scene::build(share(*node)), {node->id}) : Rect{};
}

} // namespace burin::svg
