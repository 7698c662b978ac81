#include "exchange/svg/nodes.h"

#include "exchange/svg/shapes.h"
#include "exchange/svg/style.h"
#include "exchange/svg/unsupported.h"

namespace burin::svg {
namespace {

std::optional<Content> groupContent(const Instance& instance) {
    Group group = childrenOf(instance);
    return group.children.isEmpty() ? std::nullopt : std::optional<Content>(std::move(group));
}

struct Converter {
    std::string_view tag;
    std::optional<Content> (*content)(const Instance&);
};

constexpr auto kConverters = std::to_array<Converter>({
    {"path", pathContent},
    {"g", groupContent},
    {"a", groupContent},
    {"rect", rectContent},
    {"circle", circleContent},
    {"ellipse", ellipseContent},
    {"line", lineContent},
    {"polyline", polygonContent},
    {"polygon", polygonContent},
});

QString nameOf(const Element& element) {
    const auto name = element.attribute("inkscape:label").value_or(element.attribute("id").value_or(""));
    return name.empty() ? QString() : QString::fromUtf8(QByteArrayView(name));
}

} // namespace

void appendNode(std::vector<NodePtr>& nodes, const Instance& instance, const Transform& outer) {
    const auto* converter = std::ranges::find(kConverters, instance.element.tag, &Converter::tag);
    if (converter == kConverters.end()) {
        reportUnconverted(instance);
        return;
    }
    const Transform transform = outer * instance.properties.transform;
    if (!isFinite(transform)) {
        instance.context.warnings.add(phrase("Svg", "an object was too large to hold, and was left out"));
    } else if (auto content = converter->content(instance)) {
        Node node = nodeOf(instance, std::move(*content));
        node.transform = transform;
        nodes.push_back(share(std::move(node)));
    }
}

Group childrenOf(const Instance& instance, const Transform& outer) {
    std::vector<NodePtr> nodes;
    for (const Element* child : instance.element.children)
        appendNode(nodes, instance.within(*child), outer);
    return {Children(nodes)};
}

Node nodeOf(const Instance& instance, Content content) {
    // A hidden group may have visible children, so `visibility` acts only on what draws.
    const bool shown = instance.properties.visible || std::holds_alternative<Group>(content);
    Shared<Style> style = styleOf(instance, content);
    Node node{.content = std::move(content),
              .style = std::move(style),
              .name = nameOf(instance.element),
              .visible = shown && instance.properties.displayed,
              .locked = instance.element.attribute("sodipodi:insensitive").value_or("false") != "false"};
    reportUnsupported(instance, node);
    return node;
}

} // namespace burin::svg
