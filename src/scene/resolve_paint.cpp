#include "scene/resolve_paint.h"

#include "base/limits.h"
#include "scene/build.h"
#include "scene/keying.h"
#include "scene/shared_for.h"

namespace burin::scene {
namespace {

std::shared_ptr<const raster::Texture> makeTexture(std::shared_ptr<const Pixmap> pixmap) {
    return std::make_shared<const raster::Texture>(std::move(pixmap));
}

Paint resolved(const NoPaint&, const PaintFrame&) { return kTransparent; }
Paint resolved(Color color, const PaintFrame&) { return color; }
Paint resolved(const Hatch& hatch, const PaintFrame&) { return Pattern{hatch, {}, true}; }

Paint resolved(const BitmapTile& tile, const PaintFrame&) {
    const BitGrid& grid = tile.grid;
    Pixmap pixmap{grid.width, grid.height(), {}};
    for (int i = 0; i < grid.width * grid.height(); ++i)
        pixmap.pixels.push_back(
            (grid.at(i % grid.width, i / grid.width) ? tile.color : tile.background).premultiplied());
    const raster::Picture picture{makeTexture(std::make_shared<const Pixmap>(std::move(pixmap))),
                                  raster::Enlargement::Squares, true};
    return Pattern{picture, tile.tiling.transform(), true};
}

Paint resolved(const VectorTile& tile, const PaintFrame&) {
    const Transform placed = tile.tiling.transform() * Transform::translation(Point{} - tile.cell.topLeft());
    return Pattern{Tile{resolve(tile.motif), tile.cell}, tile.onObject.value_or(Transform{}) * placed,
                   !tile.onObject};
}

Paint resolved(const Gradient& gradient, const PaintFrame& frame) {
    const Transform toObject = frame.fromFractions();
    const Point from = toObject(gradient.from);
    const Point to = toObject(gradient.to);
    if (from == to)
        return gradient.stops.back().color;
    if (!gradient.isRadial)
        return Pattern{raster::Gradient{from, to, false, 0, 0, gradient.stops, gradient.spread}};
    const Vec2 along = to - from;
    const Vec2 across = perpendicular(along) * gradient.aspect;
    return Pattern{
        raster::Gradient{
            Point{} + gradient.focus, {}, true, gradient.focusRadius, 1, gradient.stops, gradient.spread},
        {along.x, along.y, across.x, across.y, from.x, from.y}};
}

Paint resolved(const VertexColors& paint, const PaintFrame& frame) {
    raster::CornerBlend blend{frame.corners()};
    for (std::size_t i = 0; i < blend.corners.size(); ++i)
        blend.colors.push_back(paint.colors[i % paint.colors.size()]);
    if (blend.corners.size() > 2)
        return Pattern{std::move(blend)};
    if (blend.corners.size() < 2)
        return paint.colors.front();
    return Pattern{raster::Gradient{
        blend.corners[0], blend.corners[1], false, 0, 0, {{0, blend.colors[0]}, {1, blend.colors[1]}}}};
}

Paint resolved(const ImagePaint& image, const PaintFrame& frame) {
    const Pixmap& pixels = *image.file->pixels;
    const Rect box = frame.box();
    const raster::Picture picture{textureOf(image),
                                  image.isSmooth ? raster::Enlargement::Cubic : raster::Enlargement::Squares,
                                  image.fit == ImagePaint::Fit::Repeat};
    if (picture.repeats)
        return Pattern{picture, Transform::translation(box.topLeft() - Point{}) * image.tiling.transform()};
    Vec2 scale{box.width() / pixels.width, box.height() / pixels.height};
    if (image.fit == ImagePaint::Fit::Cover)
        scale.x = scale.y = std::max(scale.x, scale.y);
    return Pattern{picture, Transform::translation(box.center() - Point{}) * Transform::scaling(scale.x, scale.y) *
                                Transform::translation({-pixels.width / 2.0, -pixels.height / 2.0})};
}

} // namespace

Transform PaintFrame::fromFractions() const {
    const Rect bounds = box();
    return {bounds.width(), 0, 0, bounds.height(), bounds.left, bounds.top};
}

std::vector<Point> PaintFrame::corners() const {
    std::vector<Point> ends;
    int subpaths = 0;
    path.walk([&](Point start) { ends.push_back(start); },
              [&](const Segment& segment) { ends.push_back(segment.end()); }, [&](bool) { ++subpaths; });
    if (ends.size() > 1 && ends.back() == ends.front())
        ends.pop_back();
    if (subpaths <= 1 && ends.size() <= limits::kColoredCorners)
        return ends;
    const auto ofBox = box().corners();
    return {ofBox.begin(), ofBox.end()};
}

ItemPtr resolve(const Motif& motif) {
    return sharedPointerFor(motif.group, qHash(motif.group.get()), [&] { return build(motif.group); });
}

std::shared_ptr<const raster::Texture> textureOf(const ImagePaint& image) {
    const std::shared_ptr<const Pixmap>& pixels = image.file->pixels;
    return sharedPointerFor(std::pair(pixels, image.key), qHash(pixels.get()), [&] {
        return makeTexture(image.key ? std::make_shared<const Pixmap>(keyed(*pixels, *image.key)) : pixels);
    });
}

Paint resolve(const burin::Paint& paint, const PaintFrame& frame) {
    return std::visit([&](const auto& kind) { return resolved(kind, frame); }, paint);
}

} // namespace burin::scene
