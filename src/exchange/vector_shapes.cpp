#include "exchange/vector_shapes.h"

#include "render/renderer.h"
#include "scene/outline.h"

#include <QColor>

#include <map>

namespace burin {
namespace {

Color straightOf(Pixel pixel) { return Color::fromArgb(qUnpremultiply(pixel)); }

} // namespace

bool isPlain(const StrokeStyle& stroke) {
    const bool hasSplitCaps = stroke.alignment != StrokeAlignment::Center;
    const bool isFitted = stroke.dash.fits && period(stroke.dash) > 0;
    return stroke.pen->shape == PenShape::Round && !stroke.hasArrows() && !hasSplitCaps && !isFitted;
}

Shared<Path> regionOf(const scene::Shape& shape, const Transform& toPage, const Rect& pageArea) {
    if (std::holds_alternative<FillRule>(shape.region))
        return shape.path;
    scene::Outliner outliner;
    Polygons& outline = outliner.outline(shape, toPage, {0.01, pageArea});
    outline.apply(inverseOf(toPage));
    Path path;
    outline.forEachContour([&](std::span<const Point> contour) { path.add(Path::polyline(contour, true)); });
    return path;
}

std::optional<Path> linesOf(const Hatch& hatch, const Rect& area) {
    constexpr double kMostLines = 20'000;
    Path lines;
    for (int set = 0; set < (hatch.crossed ? 2 : 1) && !area.isNull() && hatch.lineWidth > 0; ++set) {
        const Angle angle = hatch.angle + Angle{90.0 * set};
        const Rect box = Transform::rotation(angle)(area).inflated(hatch.lineWidth / 2);
        const double first = std::ceil(box.top / hatch.gap);
        const double count = std::floor(box.bottom / hatch.gap) + 1 - first;
        if (!(count <= kMostLines))
            return std::nullopt;
        for (int line = 0; line < count; ++line) {
            const double middle = (first + line) * hatch.gap;
            lines.add(
                Path::rectangle({box.left, middle - hatch.lineWidth / 2, box.right, middle + hatch.lineWidth / 2}),
                Transform::rotation(-angle));
        }
    }
    return lines;
}

Color meanColorOf(const Hatch& hatch) {
    const double clear = std::pow(1 - std::min(1.0, hatch.lineWidth / hatch.gap), hatch.crossed ? 2 : 1);
    const Pixel line = faded(hatch.color.premultiplied(), 1 - clear);
    return straightOf(line + faded(hatch.background.premultiplied(), 1 - (line >> 24) / 255.0));
}

std::vector<std::pair<Color, Path>> cellsOf(const raster::Picture& picture) {
    const Pixmap& texels = picture.texture->level(0);
    if (!picture.repeats || picture.enlargement != raster::Enlargement::Squares ||
        std::max(texels.width, texels.height) > BitGrid::kLargestSide)
        return {};
    std::map<Pixel, Path> byColor;
    for (int y = 0; y < texels.height; ++y) {
        for (int x = 0, start = 0; x < texels.width; ++x) {
            if (x + 1 == texels.width || texels.at(x + 1, y) != texels.at(x, y))
                byColor[texels.at(x, y)].add(
                    Path::rectangle(Rect::of({std::exchange(start, x + 1), y, x + 1, y + 1})));
        }
    }
    if (byColor.size() > 2)
        return {};
    std::vector<std::pair<Color, Path>> cells;
    cells.reserve(byColor.size());
    for (auto& [pixel, path] : byColor)
        cells.emplace_back(straightOf(pixel), std::move(path));
    // An opaque colour can lie on the other, which leaves no seam between them.
    if (cells.size() == 2 && cells.back().first.alpha == 255)
        cells.front().second = Path::rectangle(Rect::of({0, 0, texels.width, texels.height}));
    return cells;
}

Transform pageTransformOf(const VectorPage& page) {
    return Transform::scaling(page.scale) * Transform::translation(Point{} - page.area.topLeft());
}

Rasterized rasterize(const scene::Item& item, const Transform& toScene, const VectorPage& page, Color paper) {
    constexpr double kMostPixels = 1 << 25;
    constexpr double kLongestSide = 1 << 14;
    const Transform toPage = pageTransformOf(page);
    const Rect shown = (toPage * toScene)(item.bounds).inflated(kInkMargin).intersected(toPage(page.area));
    if (shown.isNull() || shown.width() * shown.height() == 0)
        return {};
    const double scale = std::min({kRasterScale, std::sqrt(kMostPixels / (shown.width() * shown.height())),
                                   kLongestSide / std::max(shown.width(), shown.height())});
    constexpr int kFarthest = 1 << 30;
    const PixelRect pixels = Transform::scaling(scale)(shown).pixelsWithin({0, 0, kFarthest, kFarthest});
    const Transform toPixels =
        Transform::translation(Point{} - Rect::of(pixels).topLeft()) * Transform::scaling(scale);
    const View view{.transform = toPixels * toPage * toScene,
                    .smoothing = {.isLinear = page.smoothing.isLinear},
                    .paper = paper,
                    .page = toPixels * toPage,
                    .pixel = scale};
    QImage image(pixels.width(), pixels.height(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    // A part at a time, since the outlines of a crowded page can take far more memory than its pixels.
    constexpr int kPartRows = 16 * kStripRows;
    Renderer renderer;
    for (int top = 0; top < image.height(); top += kPartRows)
        renderer.draw(item, view, image, {0, top, image.width(), kPartRows});
    return {std::move(image), inverseOf(toPixels)};
}

} // namespace burin
