#include "exchange/svg/reader.h"

#include "base/limits.h"
#include "exchange/svg/nodes.h"
#include "exchange/svg/unsupported.h"
#include "exchange/svg/viewport.h"
#include "scene/build.h"
#include "scene/query.h"
#include "storage/refusal.h"

#include <QCoreApplication>

namespace burin::svg {
namespace {

/// What percentages refer to in a file that gives no size.
constexpr double kDefaultSide = 100;

/// The page's sides, where the root element settles them.
struct Sides {
    std::optional<double> width;
    std::optional<double> height;

    Vec2 orDefault() const { return {width.value_or(kDefaultSide), height.value_or(kDefaultSide)}; }
};

Sides sidesOf(const Instance& root, const std::optional<Rect>& viewBox) {
    const Length width = root.length("width").value_or(Length{100, true});
    const Length height = root.length("height").value_or(Length{100, true});
    if (width.value <= 0 || height.value <= 0)
        throw Refusal(phrase("Svg", "the drawing's width and height must be greater than zero"));
    const auto absolute = [](Length side) { return side.isPercentage ? std::nullopt : std::optional(side.value); };
    if (!viewBox || (!width.isPercentage && !height.isPercentage))
        return {absolute(width), absolute(height)};
    if (!width.isPercentage)
        return {width.value, width.value * viewBox->height() / viewBox->width()};
    if (!height.isPercentage)
        return {height.value * viewBox->width() / viewBox->height(), height.value};
    return {width.resolved(viewBox->width()), height.resolved(viewBox->height())};
}

/// The factor that brings a page within the limits, as far as one can.
double scaleToLimits(Vec2 size, Warnings& warnings) {
    const double scale = std::min(std::max(1.0, limits::kSmallestPage / std::min(size.x, size.y)),
                                  limits::kLength / std::max(size.x, size.y));
    if (scale != 1)
        warnings.add(phrase("Svg", "the page's size was past its limit, so the drawing was scaled to fit"));
    return scale;
}

bool isLayer(const Element& element) {
    return element.tag == "g" && element.attribute("inkscape:groupmode") == "layer";
}

/// Inkscape's layers, and a new one for each run of objects between them. Transforms go to the objects, so that
/// what the user draws on a layer is in the page's own units.
Children layersOf(const Instance& root, const Transform& toPage) {
    const Node whole = nodeOf(root, Group{});
    std::vector<NodePtr> layers;
    const auto add = [&](Node layer) {
        if (layer.name.isEmpty())
            layer.name = QCoreApplication::translate("Document", "Layer %1").arg(layers.size() + 1);
        layers.push_back(share(std::move(layer)));
    };
    std::vector<NodePtr> loose;
    const auto addLoose = [&] {
        add({.content = Group{Children(std::exchange(loose, {}))}, .style = whole.style, .visible = whole.visible});
    };

    // What the root does to the drawing as a whole cannot be shared among layers.
    const bool divisible = whole.style == Shared<Style>() && whole.visible;
    for (const Element* element : root.element.children) {
        const Instance child = root.within(*element);
        if (divisible && isLayer(*element)) {
            if (!loose.empty())
                addLoose();
            add(nodeOf(child, childrenOf(child, toPage * child.properties.transform)));
        } else {
            appendNode(loose, child, toPage);
        }
    }
    if (!loose.empty() || layers.empty())
        addLoose();
    return Children(layers);
}

/// A side that the file leaves open reaches as far as the drawing does.
Vec2 sizeAround(const Document& document, const Sides& sides) {
    const Rect ink = scene::inkBounds(*scene::build(document));
    const auto reach = [](double edge) { return edge > 0 ? std::ceil(edge) : kDefaultSide; };
    return {sides.width ? document.page.size.x : reach(ink.right),
            sides.height ? document.page.size.y : reach(ink.bottom)};
}

} // namespace

Opened read(const QByteArray& bytes) {
    Context context(bytes);
    const Element& element = context.tree.root();
    Instance root{context, element, context.cascade.propertiesOf(element, {}), {}};
    const auto viewBox = viewBoxOf(root);
    const Sides sides = sidesOf(root, viewBox);
    const Rect viewport = Rect::at({}, sides.orDefault());
    root.viewport = viewBox.value_or(viewport).size();

    const Transform toLimits = Transform::scaling(scaleToLimits(viewport.size(), context.warnings));
    const Transform toPage = toLimits * root.properties.transform.about(viewport.center()) *
                             (viewBox ? fitting(root, *viewBox, viewport) : Transform{});
    Document document{.page = {toLimits(viewport.size()), kTransparent}, .layers = layersOf(root, toPage)};
    Vec2& size = document.page.size;
    if (!sides.width || !sides.height)
        size = sizeAround(document, sides);
    for (double* side : {&size.x, &size.y})
        *side = std::fmin(std::fmax(*side, limits::kSmallestPage), limits::kLength);

    reportUnsupported(context);
    return {std::move(document), context.warnings.all()};
}

} // namespace burin::svg
