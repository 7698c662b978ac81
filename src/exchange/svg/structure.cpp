#include "exchange/svg/structure.h"

#include "base/limits.h"
#include "exchange/svg/grouping.h"
#include "exchange/svg/nodes.h"
#include "exchange/svg/viewport.h"

#include <QLocale>

namespace burin::svg {
namespace {

/// The user's languages, each also without its region. The C locale's is English.
const QStringList& languages() {
    static const QStringList all = [] {
        QStringList tags;
        for (const QString& tag :
             QLocale::system().language() == QLocale::C ? QStringList{"en"} : QLocale::system().uiLanguages())
            tags << tag << tag.section(u'-', 0, 0);
        return tags;
    }();
    return all;
}

bool isForUser(const QString& tag) {
    return std::ranges::any_of(languages(), [&](const QString& own) {
        return (tag.trimmed() + u'-').startsWith(own + u'-', Qt::CaseInsensitive);
    });
}

bool isUsed(const Instance& instance) {
    return instance.parent && instance.parent->element.tag == "use" &&
           instance.element.parent != &instance.parent->element;
}

/// Markers, patterns and the like stop their own circles, and may well show the shape that uses them.
bool repeats(const Instance& instance, const Element& target) {
    const Instance* parent = instance.parent;
    return &instance.element == &target ||
           (parent && (instance.element.parent == &parent->element || isUsed(instance)) &&
            repeats(*parent, target));
}

bool holds(const Element& outer, const Element* inner) {
    return inner && (inner == &outer || holds(outer, inner->parent));
}

std::int64_t sizeOf(const Element& element, const Tree& tree,
                    std::unordered_map<const Element*, std::int64_t>& known, int depth) {
    if (depth > limits::kNesting || element.tag == "defs")
        return 0;
    std::int64_t size = 1;
    for (const Element* child : element.children)
        size += child->tag == "symbol" ? 0 : sizeOf(*child, tree, known, depth + 1);
    if (const Element* target = element.tag == "use" ? tree.named(element.href()) : nullptr;
        target && !holds(*target, &element)) {
        if (known.emplace(target, 0).second)
            known[target] = sizeOf(*target, tree, known, depth + 1);
        size += known[target];
    }
    return std::min<std::int64_t>(size, limits::kElements + 1);
}

} // namespace

std::optional<Node> groupNode(const Instance& group) {
    Group content = childrenOf(group);
    return content.children.isEmpty() ? std::nullopt : std::optional(Node{std::move(content)});
}

std::optional<Node> useNode(const Instance& use) {
    const Element* target = use.target(use.element.href());
    if (!target || repeats(use, *target) || holds(*target, &use.element))
        return std::nullopt;
    Instance copy = use.within(*target);
    copy.host = &use;
    return convert(copy);
}

std::optional<Node> switchNode(const Instance& choice) {
    // HTML cannot be drawn, and files that hold some follow it with plain SVG.
    constexpr auto kPassedOver = std::to_array<std::string_view>({"foreignObject", "title", "desc", "metadata"});
    for (const Element* child : choice.element.children) {
        if (child->tag == "foreignObject" && meetsConditions(*child))
            choice.context.warnings.add(
                phrase("Svg", "HTML in a <foreignObject> was replaced by the file's plain fallback"));
        if (!std::ranges::contains(kPassedOver, child->tag) && meetsConditions(*child))
            return convert(choice.within(*child));
    }
    return std::nullopt;
}

std::optional<Node> viewportNode(const Instance& svg) {
    const auto side = [&](std::string_view name, Axis axis) {
        const auto fromUse = isUsed(svg) ? svg.parent->length(name, axis) : std::nullopt;
        return fromUse.value_or(svg.length(name, axis).value_or(svg.resolved({100, true}, axis)));
    };
    const Vec2 size{side("width", Axis::X), side("height", Axis::Y)};
    if (size.x <= 0 || size.y <= 0)
        return std::nullopt;
    const Rect area = Rect::at(svg.point("x", "y"), size);
    Instance inner = svg;
    const Transform fit = enterViewport(inner, area);
    Node node{childrenOf(inner, fit)};
    if (node.children().isEmpty())
        return std::nullopt;
    return svg.properties.overflows || svg.purpose == Purpose::Measure ? std::move(node)
                                                                       : keptWithin(std::move(node), area);
}

std::optional<Node> symbolNode(const Instance& symbol) {
    return isUsed(symbol) ? viewportNode(symbol) : std::nullopt;
}

bool meetsConditions(const Element& element) {
    const auto tags = element.attribute("systemLanguage");
    return !element.attribute("requiredExtensions") &&
           (!tags || std::ranges::any_of(QString::fromUtf8(QByteArrayView(*tags)).split(u','), isForUser));
}

std::int64_t expandedSize(const Tree& tree) {
    std::unordered_map<const Element*, std::int64_t> known;
    return sizeOf(tree.root(), tree, known, 0);
}

} // namespace burin::svg
