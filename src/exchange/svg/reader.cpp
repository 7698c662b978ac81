#include "exchange/svg/reader.h"

#include "base/limits.h"
#include "exchange/gzip.h"
#include "exchange/svg/grouping.h"
#include "exchange/svg/nodes.h"
#include "exchange/svg/structure.h"
#include "exchange/svg/unsupported.h"
#include "exchange/svg/viewport.h"
#include "scene/build.h"
#include "scene/query.h"
#include "storage/refusal.h"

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

/// The element as a layer. Its transform goes to its objects where it can, so that what the user draws there is
/// in the page's own units.
Node layerOf(const Instance& instance, const Transform& toPage) {
    if (!instance.properties.hasClipMaskOrFilter())
        return finished(instance, {childrenOf(instance, toPage)}).value_or(Node{});
    Instance placed = instance;
    placed.toPage = toPage;
    std::optional<Node> group = finished(placed, {childrenOf(placed)});
    if (!group)
        return {};
    group->transform = toPage * group->transform;
    return wrapped(std::move(*group));
}

/// Inkscape's layers, and a new one for each run of objects between them.
Children layersOf(const Instance& root, const Transform& toPage) {
    std::vector<NodePtr> layers;
    const auto add = [&](Node layer) {
        if (layer.name.isEmpty())
            layer.name = numberedLayerName(layers.size() + 1);
        layers.push_back(share(std::move(layer)));
    };
    if (root.properties.hasClipMaskOrFilter() || root.properties.opacity < 1 || !root.properties.displayed) {
        add(layerOf(root, toPage));
        return Children(layers);
    }

    std::vector<NodePtr> loose;
    const auto addLoose = [&] { add({Group{Children(std::exchange(loose, {}))}}); };
    for (const Element* element : root.element.children) {
        const Instance child = root.within(*element);
        if (element->tag == "g" && element->attribute("inkscape:groupmode") == "layer") {
            if (!loose.empty())
                addLoose();
            add(layerOf(child, toPage * transformOf(child)));
        } else if (auto node = convert(child, toPage)) {
            loose.push_back(share(std::move(*node)));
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

Document read(const QByteArray& bytes, Job& job, std::optional<QString> folder) {
    Context context(isGzipped(bytes) ? gunzipped(bytes) : bytes, job, std::move(folder));
    // Finding this out by expanding the file would take long.
    if (const std::int64_t size = expandedSize(context.tree); size > limits::kElements)
        job.spend(size);
    const Element& element = context.tree.root();
    Instance root{context, element, context.cascade.propertiesOf(element, {}), {}};
    const auto viewBox = viewBoxOf(root);
    const Sides sides = sidesOf(root, viewBox);
    const Rect viewport = Rect::at({}, sides.orDefault());
    root.viewport = viewBox.value_or(viewport).size();

    const Transform toLimits = Transform::scaling(scaleToLimits(viewport.size(), context.warnings));
    const Transform toPage = toLimits * root.properties.transform.about(viewport.center()) *
                             (viewBox ? fitting(root, *viewBox, viewport) : Transform{});
    Document document{.page = {toLimits(viewport.size()), root.properties.background},
                      .layers = layersOf(root, toPage)};
    Vec2& size = document.page.size;
    if (!sides.width || !sides.height)
        size = sizeAround(document, sides);
    for (double* side : {&size.x, &size.y})
        *side = std::fmin(std::fmax(*side, limits::kSmallestPage), limits::kLength);

    reportUnsupported(context);
    return document;
}

} // namespace burin::svg
