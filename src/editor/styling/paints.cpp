#include "editor/styling/paints.h"

#include "base/match.h"
#include "editor/styling/gradient_stops.h"
#include "editor/styling/tile_patterns.h"

namespace burin {
namespace {

using Colors = std::vector<Color>;

bool isPale(Color color) { return weightOf({color.red, color.green, color.blue}) < 0.2; }

/// A tint of a deep colour, or a shade of a pale one.
Color companionOf(Color color) {
    return isPale(color) ? blended(color, kBlack.faded(color.alpha / 255.0), 0.55)
                         : blended(color, kWhite.faded(color.alpha / 255.0), 0.8);
}

/// Those that can be seen.
Colors colorsOf(const Paint& paint) {
    Colors colors = match(
        paint, [](Color color) { return Colors{color}; },
        [](const Hatch& hatch) { return Colors{hatch.color, hatch.background}; },
        [](const BitmapTile& tile) { return Colors{tile.color, tile.background}; },
        [](const VertexColors& corners) { return corners.colors; },
        [](const Gradient& gradient) {
            return Colors(std::from_range, gradient.stops | std::views::transform(&ColorStop::color));
        },
        [](const auto&) { return Colors{}; });
    std::erase_if(colors, [](Color color) { return color.alpha == 0; });
    return colors;
}

/// The lines of a pattern and its ground. Lines of a pale colour would be lost, so that becomes the ground.
std::pair<Color, Color> inksOf(const Paint& paint, const Colors& colors) {
    if (const auto* hatch = std::get_if<Hatch>(&paint))
        return {hatch->color, hatch->background};
    if (const auto* tile = std::get_if<BitmapTile>(&paint))
        return {tile->color, tile->background};
    const auto [lightest, deepest] = std::ranges::minmax(colors, {}, weightOf);
    if (lightest != deepest)
        return {deepest, lightest};
    return isPale(deepest) ? std::pair(companionOf(deepest), deepest) : std::pair(deepest, kTransparent);
}

void recolor(Gradient& gradient, const Paint& paint, Colors colors) {
    if (const auto* other = std::get_if<Gradient>(&paint)) {
        gradient.stops = other->stops;
        gradient.spread = other->spread;
        return;
    }
    if (colors.size() == 1)
        colors.push_back(companionOf(colors[0]));
    // A ball is lit in the middle.
    if (gradient.isRadial && weightOf(colors.front()) > weightOf(colors.back()))
        std::ranges::reverse(colors);
    gradient.stops.clear();
    for (const Color color : colors) {
        gradient.stops.push_back(
            {static_cast<double>(gradient.stops.size()) / static_cast<double>(colors.size() - 1), color});
    }
}

} // namespace

double weightOf(Color color) {
    return (1 - (0.3 * color.red + 0.59 * color.green + 0.11 * color.blue) / 255) * color.alpha / 255;
}

PaintKind kindOf(const Paint& paint) {
    return match(
        paint, [](NoPaint) { return PaintKind::None; }, [](Color) { return PaintKind::Solid; },
        [](const Hatch&) { return PaintKind::Hatch; }, [](const BitmapTile&) { return PaintKind::Tile; },
        [](const VectorTile&) { return PaintKind::Tile; }, [](const VertexColors&) { return PaintKind::Corners; },
        [](const Gradient& gradient) { return gradient.isRadial ? PaintKind::Radial : PaintKind::Linear; },
        [](const ImagePaint&) { return PaintKind::Image; });
}

const Choice& choiceOf(PaintKind kind) {
    static constexpr std::array<Choice, kPaintKinds> kAll{{
        {"none", phrase("Paint", "None")},
        {"solid", phrase("Paint", "Solid")},
        {"hatch", phrase("Paint", "Hatch")},
        {"tile", phrase("Paint", "Tile")},
        {"linear", phrase("Paint", "Linear")},
        {"radial", phrase("Paint", "Radial")},
        {"corners", phrase("Paint", "Corners")},
        {"image", phrase("Paint", "Image")},
    }};
    return kAll[static_cast<std::size_t>(kind)];
}

Paint exampleOf(PaintKind kind) {
    constexpr Color kBlue{0x2f, 0x6f, 0xed};
    switch (kind) {
    case PaintKind::None: return NoPaint{};
    case PaintKind::Solid: return Color{0xb4, 0xb9, 0xc3};
    case PaintKind::Hatch: return Hatch{};
    case PaintKind::Tile: return BitmapTile{.grid = tilePatterns().front().grid, .tiling = {2}};
    case PaintKind::Linear: return recolored(Gradient{}, kBlue);
    case PaintKind::Radial: return recolored(Gradient{true, {0.5, 0.5}}, kBlue);
    case PaintKind::Corners:
        return VertexColors{{{0xe0, 0x48, 0x48}, {0xf2, 0xc9, 0x4c}, kBlue, {0x8b, 0x5c, 0xf6}}};
    case PaintKind::Image: break;
    }
    return ImagePaint{.fit = ImagePaint::Fit::Cover};
}

Paint recolored(Paint example, const Paint& paint) {
    Colors colors = colorsOf(paint);
    if (colors.empty())
        return example;
    match(
        example,
        [&](Color& color) {
            if (!std::ranges::contains(colors, color))
                color = std::ranges::max(colors, {}, weightOf);
        },
        [&](Hatch& hatch) { std::tie(hatch.color, hatch.background) = inksOf(paint, colors); },
        [&](BitmapTile& tile) { std::tie(tile.color, tile.background) = inksOf(paint, colors); },
        [&](Gradient& gradient) { recolor(gradient, paint, colors); },
        [&](VertexColors& corners) {
            if (colors.size() == 1)
                colors.push_back(companionOf(colors[0]));
            if (const Color between = blended(colors.front(), colors.back(), 0.5); colors.size() == 2)
                colors = {colors[0], between, colors[1], between};
            corners.colors = colors;
        },
        [](auto&) {});
    return example;
}

PaintChange becoming(Paint example) {
    return [example = std::move(example)](Paint& paint) {
        // A paint that came from the example, and still has its colours, goes back to all of them.
        if (kindOf(paint) != kindOf(example))
            paint = !isNone(paint) && recolored(paint, example) == paint ? example : recolored(example, paint);
    };
}

PaintChange adopting(Paint pattern) {
    return [pattern = std::move(pattern)](Paint& paint) {
        if (paint.index() != pattern.index() || std::holds_alternative<Hatch>(paint))
            paint = recolored(pattern, paint);
        else if (auto* bitmap = std::get_if<BitmapTile>(&paint))
            bitmap->grid = std::get<BitmapTile>(pattern).grid;
        else if (auto* image = std::get_if<ImagePaint>(&paint))
            image->file = std::get<ImagePaint>(pattern).file;
        else if (const auto* tile = std::get_if<VectorTile>(&pattern))
            paint = VectorTile{tile->motif, tile->cell, std::get<VectorTile>(paint).tiling};
    };
}

std::span<const HatchPreset> hatchPresets() {
    static constexpr auto kAll = std::to_array<HatchPreset>({
        {{"section", phrase("Hatch", "Section")}, {{45}, 8, 1}},
        {{"counter", phrase("Hatch", "Opposite section")}, {{135}, 8, 1}},
        {{"fine", phrase("Hatch", "Fine")}, {{45}, 4, 0.5}},
        {{"wide", phrase("Hatch", "Wide")}, {{45}, 14, 1}},
        {{"level", phrase("Hatch", "Horizontal")}, {{0}, 8, 1}},
        {{"upright", phrase("Hatch", "Vertical")}, {{90}, 8, 1}},
        {{"shallow", phrase("Hatch", "Shallow")}, {{30}, 6, 1}},
        {{"steep", phrase("Hatch", "Steep")}, {{60}, 6, 1}},
        {{"cross", phrase("Hatch", "Cross-hatch")}, {.gap = 8, .crossed = true}},
        {{"mesh", phrase("Hatch", "Mesh")}, {.gap = 4, .lineWidth = 0.5, .crossed = true}},
        {{"squares", phrase("Hatch", "Squares")}, {.angle = {0}, .gap = 8, .crossed = true}},
        {{"stripes", phrase("Hatch", "Stripes")}, {{45}, 12, 6}},
    });
    return kAll;
}

void forEachTile(const Node& node, const std::function<void(const VectorTile&)>& visit) {
    const auto visitStyle = [&](const Style& style) {
        for (const Paint* paint : {&style.fill.paint, &style.stroke.paint}) {
            if (const auto* tile = std::get_if<VectorTile>(paint))
                visit(*tile);
        }
    };
    visitStyle(*node.style);
    if (const auto* text = node.as<Text>()) {
        for (const TextSpan& span : text->spans)
            visitStyle(*span.style);
    }
    for (const NodePtr& child : node.children().nodes())
        forEachTile(*child, visit);
}

} // namespace burin
