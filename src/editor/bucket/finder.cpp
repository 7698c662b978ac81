#include "editor/bucket/finder.h"

#include "base/limits.h"
#include "geometry/booleans.h"
#include "geometry/enclosure.h"
#include "geometry/flatten.h"
#include "raster/seed_fill.h"
#include "render/renderer.h"

namespace burin {
namespace {

// What a glance may cost.
constexpr std::ptrdiff_t kGlanceSteps = 20'000;
constexpr std::size_t kGlanceCorners = 20'000;
constexpr double kGlancePixels = 1 << 22;

/// Null unless it is filled with an image that does not repeat.
const scene::Pattern* imageOf(const Survey::Object& object) {
    const auto* paint = std::get_if<ImagePaint>(&object.node().style->fill.paint);
    return paint && paint->fit != ImagePaint::Fit::Repeat
               ? std::get<Shared<scene::Pattern>>(object.fill->paint).get()
               : nullptr;
}

/// The part of `pixels` that the image's shape shows.
Path croppedTo(const Survey::Object& image, Path pixels) {
    const Path shape = image.fill->path->transformed(inverseOf(imageOf(image)->transform));
    const auto* rectangle = image.node().as<Rectangle>();
    if (rectangle && rectangle->cornerRadii == Vec2{} && shape.bounds().inflated(1e-6).contains(pixels.bounds()))
        return pixels;
    std::vector<Region> operands;
    operands.push_back({std::move(pixels)});
    operands.push_back({shape, image.fill->rule()});
    return combined(SetOperation::Intersection, operands);
}

} // namespace

bool isPixelFill(const Node& node) {
    return node.as<Shared<Path>>() && node.style->isCrisp && isNone(node.style->stroke.paint);
}

PatchFinder::PatchFinder(Document document, scene::ItemPtr scene, const BucketOptions& options)
    : m_document(std::move(document)), m_options(options), m_survey(std::move(scene), options.gap) {}

bool PatchFinder::isFor(const Document& document, const BucketOptions& options) const {
    return options == m_options && document == m_document;
}

const Survey::Object* PatchFinder::imageAt(Point point) {
    // An image's earlier fills do not hide it from the next.
    for (const Survey::Object& object : m_survey.objects() | std::views::reverse) {
        if (object.fill && object.bounds.contains(point) && !isPixelFill(object.node()) && object.barrier &&
            m_survey.walls().fills(*object.barrier, point))
            return imageOf(object) ? &object : nullptr;
    }
    return nullptr;
}

Result<Patch> PatchFinder::patchAt(Point point, Effort effort) {
    using enum BucketOptions::Source;
    const Survey::Object* image = m_options.source == Geometry ? nullptr : imageAt(point);
    if (m_last && m_last->image == image && effort == Effort::Glance && m_last->holds(point))
        return m_last->patch;
    if (image) {
        const scene::Pattern& pattern = *imageOf(*image);
        const Pixmap& pixmap = std::get<raster::Picture>(pattern.source).texture->level(0);
        return flooded(
            {pixmap.pixels.data(), pixmap.width, pixmap.height, image->toDocument() * pattern.transform, image},
            point, effort);
    }
    const bool isPixelMode = m_document.smoothing.method == Antialiasing::None;
    return m_options.source == Pixels || (m_options.source == Automatic && isPixelMode) ? onPage(point, effort)
                                                                                        : enclosed(point, effort);
}

Result<Patch> PatchFinder::enclosed(Point point, Effort effort) {
    Enclosure found = effort == Effort::Glance ? enclosureAt(m_survey.walls(), point, kGlanceSteps)
                                               : enclosureAt(m_survey.walls(), point);
    if (found.outcome == Enclosure::Outcome::Unfinished)
        return Patch{};
    if (found.outcome == Enclosure::Outcome::Open)
        return failure(phrase("Bucket", "This region is open. Close it, or let the bucket close wider gaps."));
    if (found.path.isEmpty())
        return failure(phrase("Bucket", "This region is too thin to fill."));
    Polygons polygons;
    flatten(found.path, {1e-4 * length(found.path.bounds().size())}, polygons);
    Patch patch{std::move(found.path)};
    m_last = {patch,
              [polygons = std::move(polygons)](Point at) { return polygons.touches(at, FillRule::EvenOdd); }};
    return patch;
}

Result<Patch> PatchFinder::onPage(Point point, Effort effort) {
    if (m_page.isNull()) {
        const Vec2 sides{std::max(std::round(m_document.page.size.x), 1.0),
                         std::max(std::round(m_document.page.size.y), 1.0)};
        if (effort == Effort::Glance && sides.x * sides.y > kGlancePixels)
            return Patch{};
        const View view{.smoothing = m_document.smoothing, .paper = m_document.page.color};
        auto page = pictureSize(sides).and_then([&](QSize size) { return render(*m_survey.scene(), view, size); });
        if (!page)
            return std::unexpected(page.error());
        m_page = std::move(*page);
    }
    return flooded(
        {reinterpret_cast<const Pixel*>(m_page.constBits()), m_page.width(), m_page.height(), {}, nullptr}, point,
        effort);
}

Result<Patch> PatchFinder::flooded(const Picture& picture, Point point, Effort effort) {
    const auto pixelAt = [toPixels = inverseOf(picture.toDocument), width = picture.width,
                          height = picture.height](Point at) -> std::optional<QPoint> {
        // The pointer may sit on a pixel's corner, where rounding must not tip it into the one before.
        const Point inPixels = toPixels(at) + Vec2{1e-6, 1e-6};
        if (inPixels.x >= 0 && inPixels.x < width && inPixels.y >= 0 && inPixels.y < height)
            return QPoint(static_cast<int>(inPixels.x), static_cast<int>(inPixels.y));
        return std::nullopt;
    };
    const auto seed = pixelAt(point);
    if (!seed)
        return failure(phrase("Bucket", "There are no pixels here. Click on the page or on an image."));
    const raster::SeedRule rule{m_options.stopsAtBoundary ? std::optional(m_options.boundary.premultiplied())
                                                          : std::nullopt,
                                static_cast<int>(std::lround(m_options.tolerance * 255)), m_options.crossesCorners};
    raster::PixelSet pixels = seedFill(picture.pixels, picture.width, picture.height, seed->x(), seed->y(), rule);
    if (!pixels.contains(seed->x(), seed->y()))
        return failure(phrase("Bucket", "This pixel has the boundary’s colour. Click within the boundary."));
    auto outline = outlineOf(pixels, effort == Effort::Glance ? kGlanceCorners : limits::kFillCorners);
    if (!outline && effort == Effort::Whole)
        return failure({phrase("Bucket", "The outline of these pixels is past the limit of %1 corners."),
                        limits::kFillCorners});
    Patch patch{{}, picture.toDocument, true, picture.image ? picture.image->item->node : 0};
    if (outline)
        patch.path = picture.image ? croppedTo(*picture.image, std::move(*outline)) : std::move(*outline);
    // With a tolerance, a flood from another colour reaches other pixels.
    const auto colorAt = [picture](QPoint at) {
        return picture.pixels[std::ptrdiff_t{picture.width} * at.y() + at.x()];
    };
    m_last = {patch,
              [=, pixels = std::move(pixels), first = colorAt(*seed)](Point at) {
                  const auto pixel = pixelAt(at);
                  return pixel && pixels.contains(pixel->x(), pixel->y()) &&
                         (rule.boundary || colorAt(*pixel) == first);
              },
              picture.image};
    return patch;
}

} // namespace burin
