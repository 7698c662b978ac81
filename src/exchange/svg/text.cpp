#include "exchange/svg/text.h"

#include "base/limits.h"
#include "exchange/svg/grouping.h"
#include "exchange/svg/nodes.h"
#include "exchange/svg/style.h"
#include "exchange/svg/text_blocks.h"
#include "exchange/svg/text_placing.h"
#include "geometry/path_data.h"
#include "scene/build.h"
#include "scene/query.h"
#include "scene/text_item.h"

namespace burin::svg {
namespace {

Style paintingIn(const Format& format, const std::function<PaintBoxes()>& boxes) {
    Instance faded = format.instance;
    faded.properties.fillOpacity *= format.opacity;
    faded.properties.strokeOpacity *= format.opacity;
    Style style = paintingOf(faded, boxes);
    style.fill.rule = FillRule::NonZero;
    style.isCrisp = faded.properties.hasCrispText;
    return style;
}

/// `box` is the bounding box of the whole element. Hidden letters keep their room, and have no paint.
Node nodeOf(const Block& block, const Rect& box, Job& job) {
    const auto placed = [&](const Painter& painter) {
        Node node = assemble(block.letters, block.typesetting, painter);
        auto& text = std::get<Text>(node.content);
        text.origin = block.origin;
        text.path = block.path;
        return node;
    };
    std::optional<Rect> frame;
    const auto boxes = [&] {
        if (!frame) {
            const Node bare = placed({});
            frame = scene::paintBoxOf(scene::textParts(*bare.as<Text>(), bare.style));
        }
        return PaintBoxes{box, *frame};
    };
    const bool isVisible = std::ranges::any_of(block.letters, &Letter::isShown);
    Node node = placed([&](const Letter& letter) {
        return letter.isShown || !isVisible ? paintingIn(*letter.format, boxes) : Style{};
    });
    job.spend(1);
    Style style = *node.style;
    style.isCrisp = block.letters.front().format->properties().hasCrispText;
    node.style = job.styles.share(std::move(style));
    node.visible = isVisible;
    return node;
}

/// From the baseline, in ems.
text::Face::Rule ruleOf(Decoration line, const text::Face::Metrics& metrics, bool isVertical) {
    const double thickness = metrics.underline.thickness;
    if (line == Overline)
        return {-metrics.ascent - thickness / 2, thickness};
    if (!isVertical)
        return line == Underline ? metrics.underline : metrics.strikeThrough;
    return {(line == Underline ? metrics.descent : -heightOf(Baseline::Central, metrics)) - thickness / 2,
            thickness};
}

/// Adds a path for each stretch of the lines that the Texts do not draw themselves.
void addDecorations(std::vector<Node>& nodes, Decoration line, const TextContent& content, const Rect& box) {
    const Letters& letters = content.letters;
    for (auto first = letters.begin(), last = first; first != letters.end(); first = last) {
        const Format& format = *first->format;
        last = std::find_if(first + 1, letters.end(), [&](const Letter& letter) {
            return letter.format != &format || letter.isMoved || (format.course && letter.startsGrapheme);
        });
        if (!format.decorators[line] || format.liveDecorations[line] || !first->isShown)
            continue;
        const auto [top, thickness] = ruleOf(line, format.metrics(), content.isVertical);
        Rect rule;
        for (const Letter& letter : std::span(first, last))
            rule = rule.united(Rect::at({letter.at.x - first->at.x, top * format.size()},
                                        {letter.room, thickness * format.size()}));
        const Shared<Path> path = Path::rectangle(rule).transformed(frameOf(*first, content.isVertical));
        Style style = paintingIn(*format.decorators[line], [&] { return PaintBoxes{box, path->bounds()}; });
        if (isWritable(*path))
            nodes.push_back({path, format.instance.context.job.styles.share(std::move(style))});
    }
}

} // namespace

std::optional<Node> textNode(const Instance& text) {
    TextContent content(text);
    if (content.letters.empty())
        return std::nullopt;
    place(content);
    const Rect box = cellBounds(content);
    if (!std::isfinite(box.width() + box.height()))
        return std::nullopt;
    if (text.purpose == Purpose::Measure)
        return Node{Rectangle{box}, Style{.fill = {kBlack}}};

    std::vector<Node> nodes;
    addDecorations(nodes, Underline, content, box);
    addDecorations(nodes, Overline, content, box);
    for (const Block& block : blocksOf(content))
        nodes.push_back(nodeOf(block, box, text.context.job));
    addDecorations(nodes, LineThrough, content, box);
    if (nodes.empty())
        return std::nullopt;
    return nodes.size() == 1 ? std::move(nodes[0]) : groupOf(std::move(nodes));
}

std::optional<Node> flowNode(const Instance& flowRoot) {
    const TextContent content(flowRoot);
    Block block{content.letters};
    while (!block.letters.empty() && block.letters.back().unit.isSpace())
        block.letters.pop_back();
    const auto region = std::ranges::find(flowRoot.element.children, "flowRegion", &Element::tag);
    if (block.letters.empty() || region == flowRoot.element.children.end())
        return std::nullopt;
    Instance outline = flowRoot.within(**region);
    outline.purpose = Purpose::Measure;
    const Node shapes{childrenOf(outline)};
    const Rect box = scene::geometryBounds(*scene::build(share(shapes)), {shapes.id});
    if (!hasArea(box))
        return std::nullopt;
    if (shapes.children().size() > 1 || !shapes.children()[0]->as<Rectangle>())
        flowRoot.context.warnings.add(phrase("Svg", "text that flows in a shape was wrapped in that shape’s box"));

    const Format& format = *block.letters[0].format;
    const text::Face::Metrics& metrics = format.metrics();
    const double height = (metrics.ascent + metrics.descent) * format.size();
    const double natural = height + metrics.lineGap * format.size();
    const double wanted = format.properties().lineHeight.resolved(format.size());
    const double pitch = wanted > 0 ? wanted : natural;
    block.typesetting = {.alignment = format.properties().textAlign,
                         .anchor = TextAnchor::Top,
                         .lineSpacing = natural > 0 ? std::clamp(pitch / natural, 0.1, 100.0) : 1,
                         .wrapWidth = std::min(box.width(), limits::kLength)};
    block.origin = box.topLeft() + Vec2{0, (pitch - height) / 2};
    return nodeOf(block, box, flowRoot.context.job);
}

} // namespace burin::svg
