#include "base/match.h"
#include "exchange/png.h"
#include "exchange/svg_out/writer.h"
#include "exchange/vector_shapes.h"
#include "storage/images.h"

#include <QBuffer>
#include <QImageReader>

namespace burin::svg {
namespace {

Color colorAt(const Place& place, Color color) { return place.whitens ? kWhite.faded(color.alpha / 255.0) : color; }

QString dataUrlOf(const QByteArray& format, const QByteArray& bytes) {
    return "data:image/" + format + ";base64," + bytes.toBase64();
}

QString dataUrlOf(const QImage& image) { return dataUrlOf("png", encodePng(image)); }

/// The file that the owner's image came from, where every reader shows that as Burin does.
std::optional<QString> originalOf(const Pixmap& pixels, const Node* owner) {
    if (!owner)
        return std::nullopt;
    for (const Paint* paint : {&owner->style->fill.paint, &owner->style->stroke.paint}) {
        const auto* image = std::get_if<ImagePaint>(paint);
        if (!image || image->file->pixels.get() != &pixels)
            continue;
        QBuffer file;
        file.setData(image->file->bytes);
        const QImageReader reader(&file);
        if ((reader.format() == "png" || reader.format() == "jpeg") &&
            reader.transformation() == QImageIOHandler::TransformationNone)
            return dataUrlOf(reader.format(), image->file->bytes);
    }
    return std::nullopt;
}

Tag gradientTag(const raster::Gradient& gradient, const Place& place) {
    Tag tag{gradient.isRadial ? "radialGradient" : "linearGradient"};
    tag.set("gradientUnits", "userSpaceOnUse");
    if (!gradient.isRadial)
        tag.set("x1", gradient.from.x).set("y1", gradient.from.y).set("x2", gradient.to.x).set("y2", gradient.to.y);
    else
        tag.set("cx", gradient.to.x).set("cy", gradient.to.y).set("r", gradient.toRadius);
    if (gradient.isRadial && gradient.from != gradient.to)
        tag.set("fx", gradient.from.x).set("fy", gradient.from.y);
    if (gradient.isRadial && gradient.fromRadius > 0)
        tag.set("fr", gradient.fromRadius);
    if (gradient.spread != Spread::Pad)
        tag.set("spreadMethod", gradient.spread == Spread::Repeat ? "repeat" : "reflect");
    for (const ColorStop& stop : gradient.stops)
        tag.children.emplace_back(Tag{"stop"})
            .set("offset", stop.offset)
            .setColor("stop-color", "stop-opacity", colorAt(place, stop.color));
    return tag;
}

} // namespace

bool Writer::isNameable(const scene::Paint& paint) {
    const auto* pattern = std::get_if<Shared<scene::Pattern>>(&paint);
    return !pattern || match((*pattern)->source, [](const raster::Picture& picture) { return picture.repeats; },
                             [](const Hatch&) { return false; }, [](const raster::CornerBlend&) { return false; },
                             [](const auto&) { return true; });
}

Transform Writer::transformOf(const scene::Pattern& pattern, const Place& place) {
    return pattern.isOnPage ? inverseOf(place.toScene) * place.fromPage * pattern.transform : pattern.transform;
}

void Writer::setPaint(Tag& tag, bool isStroke, const scene::Paint& paint, const Place& place) {
    const char* attribute = isStroke ? "stroke" : "fill";
    if (const auto* color = std::get_if<Color>(&paint))
        tag.setColor(attribute, isStroke ? "stroke-opacity" : "fill-opacity", colorAt(place, *color));
    else
        tag.set(attribute, urlOf(m_definitions.add(serverFor(*std::get<Shared<scene::Pattern>>(paint), place))));
}

Tag Writer::serverFor(const scene::Pattern& pattern, const Place& place) {
    const Transform transform = transformOf(pattern, place);
    if (const auto* gradient = std::get_if<raster::Gradient>(&pattern.source))
        return std::move(gradientTag(*gradient, place).setTransform("gradientTransform", transform));

    const Transform toScene = place.toScene * transform;
    const Place inner{toScene, toScene, place.owner, place.nodeDepth, true, place.whitens};
    Tag tag{"pattern"};
    tag.set("patternUnits", "userSpaceOnUse").setTransform("patternTransform", transform);
    if (const auto* tile = std::get_if<scene::Tile>(&pattern.source)) {
        tag.setBox(tile->cell).setViewBox(tile->cell);
        append(tag.children, *tile->content, inner);
        return tag;
    }
    const auto& picture = std::get<raster::Picture>(pattern.source);
    const Pixmap& texels = picture.texture->level(0);
    tag.setBox(Rect::of({0, 0, texels.width, texels.height}));
    const auto cells = cellsOf(picture);
    for (const auto& [color, path] : cells) {
        if (color.alpha > 0)
            setPaint(tag.children.emplace_back(pathTag(path, inner)), false, color, inner);
    }
    if (cells.empty())
        tag.children.push_back(imageTag(picture, {}, inner));
    return tag;
}

/// `toTag` maps its texels. Some readers smooth every image, so one of squares is enlarged beforehand.
Tag Writer::imageTag(const raster::Picture& picture, const Transform& toTag, const Place& place) {
    constexpr double kMostPixels = 1 << 22;
    const Pixmap& pixels = picture.texture->level(0);
    const bool isSmooth = picture.enlargement != raster::Enlargement::Squares;
    const double wanted = isSmooth ? 1 : kRasterScale * (toPage(place) * toTag).largestScale();
    const int factor = static_cast<int>(
        std::max(1.0, std::min(wanted, std::sqrt(kMostPixels / static_cast<double>(pixels.pixels.size())))));
    QString& address = m_images[{&pixels, factor}];
    if (address.isEmpty()) {
        const QImage image = imageViewOf(pixels);
        const auto original = factor == 1 ? originalOf(pixels, place.owner) : std::nullopt;
        Tag tag{"image"};
        tag.set("width", pixels.width)
            .set("height", pixels.height)
            .set("xlink:href", original ? *original : dataUrlOf(image.scaled(image.size() * factor)));
        address = m_definitions.add(std::move(tag));
    }
    Tag use{"use"};
    use.set("xlink:href", address).setTransform("transform", toTag);
    if (!isSmooth)
        use.set("image-rendering", "optimizeSpeed").set("style", "image-rendering:pixelated");
    return use;
}

/// What covers `area` with the paint. A hatch is drawn line by line, since readers blur the tiles of a pattern.
std::vector<Tag> Writer::spread(const scene::Pattern& pattern, const Rect& area, const Place& place) {
    const Transform transform = transformOf(pattern, place);
    std::vector<Tag> tags;
    const auto fill = [&](const Path& path, Color color) {
        if (color.alpha > 0 && !path.isEmpty())
            setPaint(tags.emplace_back(pathTag(path, place)), false, color, place);
    };
    const Path whole = Path::rectangle(area.inflated(1 / scaleOf(place)));
    if (const auto* picture = std::get_if<raster::Picture>(&pattern.source)) {
        tags.push_back(imageTag(*picture, transform, place));
    } else if (const auto* hatch = std::get_if<Hatch>(&pattern.source)) {
        const auto lines = linesOf(*hatch, whole.bounds(inverseOf(transform)));
        fill(whole, lines ? hatch->background : meanColorOf(*hatch));
        fill(lines.value_or(Path()).transformed(transform), hatch->color);
    } else {
        const scene::ItemPtr item = scene::share({scene::Shape{whole, FillRule::NonZero, pattern}});
        VectorPage page = m_page;
        page.area = place.isInDefinition ? place.toScene(item->bounds) : page.area;
        const auto [image, imageToPage] = rasterize(*item, place.toScene, page);
        if (!image.isNull()) {
            const Transform fromPage = inverseOf(pageTransformOf(page) * place.toScene);
            tags.emplace_back(Tag{"image"})
                .set("width", image.width())
                .set("height", image.height())
                .setTransform("transform", fromPage * imageToPage)
                .set("xlink:href", dataUrlOf(image));
        }
    }
    return tags;
}

} // namespace burin::svg
