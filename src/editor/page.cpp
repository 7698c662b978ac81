#include "editor/page.h"

#include "document/edit.h"
#include "document/ranges.h"
#include "editor/aiming/steps.h"
#include "editor/copying.h"
#include "scene/build.h"
#include "scene/query.h"

#include <QCoreApplication>

namespace burin {
namespace {

constexpr double kMillimeter = pixelsIn(Unit::Millimeter);
constexpr double kInch = pixelsIn(Unit::Inch);

constexpr auto kPresets = std::to_array<PagePreset>({
    {phrase("Page", "A5"), Vec2{148, 210} * kMillimeter},
    {phrase("Page", "A4"), Vec2{210, 297} * kMillimeter},
    {phrase("Page", "A3"), Vec2{297, 420} * kMillimeter},
    {phrase("Page", "A2"), Vec2{420, 594} * kMillimeter},
    {phrase("Page", "A1"), Vec2{594, 841} * kMillimeter},
    {phrase("Page", "A0"), Vec2{841, 1189} * kMillimeter},
    {phrase("Page", "US Letter"), Vec2{8.5, 11} * kInch},
    {phrase("Page", "US Legal"), Vec2{8.5, 14} * kInch},
    {phrase("Page", "Tabloid"), Vec2{11, 17} * kInch},
    {phrase("Page", "Figure"), Page{}.size},
    {phrase("Page", "Slide, 16:9"), {1280, 720}},
    {phrase("Page", "Full HD"), {1920, 1080}},
    {phrase("Page", "Icon, 16 px"), {16, 16}},
    {phrase("Page", "Icon, 32 px"), {32, 32}},
    {phrase("Page", "Icon, 64 px"), {64, 64}},
    {phrase("Page", "Icon, 256 px"), {256, 256}},
});

/// The objects, so that the layers keep the page's coordinates; but a layer's clip or mask must move too.
Selection everything(const Document& document) {
    std::vector<NodeId> ids;
    for (const NodePtr& layer : document.layers.nodes()) {
        if (const Group& group = *layer->as<Group>(); group.clip || group.mask)
            ids.push_back(layer->id);
        for (const NodePtr& object : layer->children().nodes())
            ids.push_back(object->id);
    }
    return Selection(std::move(ids));
}

} // namespace

bool PagePreset::fits(const Page& page) const {
    return std::min(length(page.size - size), length(page.size - Vec2{size.y, size.x})) < 0.01;
}

std::span<const PagePreset> pagePresets() { return kPresets; }

Document withUnits(Document document, Units units) {
    if (std::exchange(document.units, units) != units) {
        const double spacing = roundStep(document.grid.spacing / units.size() / 1.5) * units.size();
        document.grid.spacing = ranges::kSize.clamp(spacing);
    }
    return document;
}

void fitPageToDrawing(Editor& editor) {
    editor.finish();
    const bool isOfAll = editor.selection().isEmpty();
    // Without the slack, a curve's rounding would add a whole row of pixels.
    const Rect ink =
        scene::inkBounds(*(isOfAll ? editor.scene() : scene::build(excerpt(editor.committed())))).inflated(-1e-3);
    const Point corner{std::floor(ink.left), std::floor(ink.top)};
    const Vec2 size = Point{std::ceil(ink.right), std::ceil(ink.bottom)} - corner;
    if (!ranges::kPageSide.contains(size.x) || !ranges::kPageSide.contains(size.y)) {
        emit editor.message(
            size.x > 0 && size.y > 0
                ? QCoreApplication::translate("Commands", "The drawing is larger than a page can be.")
                : QCoreApplication::translate("Commands", "There is nothing to fit the page to."));
        return;
    }
    const Transform shift = Transform::translation(Point{} - corner);
    Document document = transformed(editor.document(), everything(editor.document()), shift);
    document.page.size = size;
    for (Guide& guide : document.guides)
        guide.through = shift(guide.through);
    editor.apply(QCoreApplication::translate("Commands", "Resize page"), std::move(document));
}

} // namespace burin
