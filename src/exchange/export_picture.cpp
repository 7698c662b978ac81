#include "exchange/export_picture.h"

#include "exchange/export_content.h"
#include "render/image_rows.h"
#include "scene/build.h"
#include "scene/query.h"

namespace burin {
namespace {

using Measure = ExportOptions::Size::Measure;

constexpr double kInchesPerMetre = 1 / 0.0254;

Rect pixelsFor(const VectorPage& page, const ExportOptions& options) {
    const Rect scaled = Transform::scaling(page.scale)(page.area);
    if (options.area == ExportOptions::Area::Page)
        return Rect::at({}, {std::round(scaled.width()), std::round(scaled.height())});

    // No ink is cut off, and unless a side is dictated, the drawing keeps its place on the pixel grid.
    const auto up = [](double x) { return std::ceil(x - 1e-6); };
    if (options.size.measure != Measure::Scale && options.size.measure != Measure::Dpi)
        return Rect::at(scaled.topLeft(), {up(scaled.width()), up(scaled.height())});
    return {-up(-scaled.left), -up(-scaled.top), up(scaled.right), up(scaled.bottom)};
}

Result<QSize> roundedSize(Vec2 pixels) {
    return pictureSize({std::max(std::round(pixels.x), 1.0), std::max(std::round(pixels.y), 1.0)});
}

} // namespace

VectorPage pageOf(const Document& shown, scene::ItemPtr scene, const Rect& ink, const ExportOptions& options) {
    const Rect area = options.area == ExportOptions::Area::Page ? shown.page.rect() : ink;
    if (area.isNull() || area.width() == 0 || area.height() == 0)
        throw Refusal(phrase("Export", "there is nothing in the area to export"));
    const double scale = exportScale(options.size, area);
    if (std::isnan(scale) || scale <= 0)
        throw Refusal(phrase("Export", "the picture's size must be greater than zero"));
    return {std::move(scene), area, shown.page.color, shown.smoothing, scale};
}

VectorPage pageOf(const Document& document, const ExportOptions& options) {
    const Document shown = shownStill(document, options);
    const scene::ItemPtr scene = scene::build(shown);
    return pageOf(shown, scene, options.area == ExportOptions::Area::Page ? Rect{} : scene::inkBounds(*scene),
                  options);
}

Picture::Picture(VectorPage shown, const ExportOptions& options)
    : page(std::move(shown)), view{.smoothing = page.smoothing, .paper = page.paper, .threads = options.threads},
      dotsPerMetre(qRound(std::clamp(page.scale * kPxPerInch * kInchesPerMetre, 1.0, 2e9))) {
    const Rect pixels = orRefuse(exportPixels(page, options));
    view.transform = Transform::translation(Point{} - pixels.topLeft()) * Transform::scaling(page.scale);
    size = {qRound(pixels.width()), qRound(pixels.height())};
}

QImage Picture::image() const {
    QImage image = blankImage(size, dotsPerMetre);
    Renderer().draw(*page.scene, view, image);
    return image;
}

QImage Picture::reducedTo(const ExportColors& colors) const {
    orRefuse(checkReduction(colors.reduction, *colors.palette));
    return orRefuse(reduced(image(), colors.reduction, *colors.palette, colors.options));
}

void Picture::checkFits(const char* format, int longestSide) const {
    if (std::max(size.width(), size.height()) > longestSide)
        throw Refusal({phrase("Export", "a %1 picture has a limit of %2 pixels a side"), format, longestSide});
}

double exportScale(ExportOptions::Size size, const Rect& area) {
    switch (size.measure) {
    case Measure::Dpi: return size.value / kPxPerInch;
    case Measure::Width: return size.value / area.width();
    case Measure::Height: return size.value / area.height();
    case Measure::LongerSide: return size.value / std::max(area.width(), area.height());
    case Measure::Scale: break;
    }
    return size.value;
}

Result<VectorPage> exportPage(const Document& document, const ExportOptions& options) {
    return guarded({}, [&] { return pageOf(document, options); });
}

Result<Rect> exportPixels(const VectorPage& page, const ExportOptions& options) {
    const Rect pixels = pixelsFor(page, options);
    // The area first, since an overflow can hide in the difference of two edges.
    return roundedSize(page.area.size() * page.scale)
        .and_then([&](QSize) { return roundedSize(pixels.size()); })
        .transform(
            [&](QSize size) { return Rect::at(pixels.topLeft(), {1.0 * size.width(), 1.0 * size.height()}); });
}

} // namespace burin
