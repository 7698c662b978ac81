#include "base/match.h"
#include "document/choices.h"
#include "exchange/svg_out/writer.h"
#include "exchange/vector_shapes.h"
#include "geometry/arrowheads.h"
#include "geometry/stroke.h"

namespace burin::svg {
namespace {

QString keyOf(Chosen auto choice) { return QString::fromUtf8(choiceOf(choice).key); }

void setRule(Tag& tag, FillRule rule) {
    if (rule == FillRule::EvenOdd)
        tag.set("fill-rule", "evenodd");
}

/// SVG draws nothing for a rectangle or an ellipse with no area, so those stay paths.
std::optional<Tag> basicShapeOf(const Content& content, double scale) {
    using Maybe = std::optional<Tag>;
    return match(
        content,
        [](const Line& line) -> Maybe {
            return Tag{"line"}
                .set("x1", line.from.x)
                .set("y1", line.from.y)
                .set("x2", line.to.x)
                .set("y2", line.to.y);
        },
        [](const Rectangle& rectangle) -> Maybe {
            Tag tag{"rect"};
            tag.setBox(rectangle.rect);
            if (const auto [x, y] = rectangle.cornerRadii; x > 0 && y > 0)
                tag.set("rx", x).set("ry", y);
            return rectangle.rect.width() * rectangle.rect.height() > 0 ? Maybe(tag) : std::nullopt;
        },
        [](const Ellipse& ellipse) -> Maybe {
            const auto [x, y] = ellipse.radii;
            Tag tag{x == y ? "circle" : "ellipse"};
            tag.set("cx", ellipse.center.x).set("cy", ellipse.center.y);
            return x * y > 0 ? Maybe(x == y ? tag.set("r", x) : tag.set("rx", x).set("ry", y)) : std::nullopt;
        },
        [scale](const Polygon& polygon) -> Maybe {
            QStringList points;
            for (const Point point : polygon.points)
                points += spelled(point, scale).replace(u' ', u',');
            return points.size() > 1
                       ? Maybe(Tag{polygon.closed ? "polygon" : "polyline"}.set("points", points.join(u' ')))
                       : std::nullopt;
        },
        [](const auto&) { return Maybe(); });
}

} // namespace

Tag Writer::pathTag(const Path& path, const Place& place) const {
    return std::move(Tag{"path"}.set("d", pathDataOf(path, scaleOf(place))));
}

/// `path` is that of the place's owner, if it has one.
Tag Writer::geometryOf(const Path& path, const Place& place) const {
    auto basic = place.owner ? basicShapeOf(place.owner->content, scaleOf(place)) : std::nullopt;
    return basic ? std::move(*basic) : pathTag(path, place);
}

std::optional<StrokeStyle> Writer::plainStrokeOf(const StrokeStyle& stroke, const Place& place) const {
    const Transform map = toPage(place);
    if (stroke.isHairline && map.largestScale() > 1.01 * map.meanScale())
        return std::nullopt;
    StrokeStyle plain = stroke.isHairline ? hairlineAt(stroke, 1, 1 / map.meanScale()) : stroke;
    if (plain.alignment != StrokeAlignment::Center && (plain.cap == Cap::Butt || period(plain.dash) == 0)) {
        plain.alignment = StrokeAlignment::Center;
        plain.width *= 2;
    }
    return isPlain(plain) ? std::optional(plain) : std::nullopt;
}

void Writer::setStroke(Tag& tag, const StrokeStyle& stroke) {
    if (stroke.width != 1)
        tag.set("stroke-width", stroke.width);
    if (stroke.cap != Cap::Butt)
        tag.set("stroke-linecap", keyOf(stroke.cap));
    if (stroke.join != Join::Miter)
        tag.set("stroke-linejoin", keyOf(stroke.join));
    else if (stroke.miterLimit != 4)
        tag.set("stroke-miterlimit", stroke.miterLimit);
    if (period(stroke.dash) == 0)
        return;
    QStringList lengths;
    for (const double length : stroke.dash.lengths)
        lengths += spelled(length);
    tag.set("stroke-dasharray", lengths.join(u' '));
    if (stroke.dash.offset != 0)
        tag.set("stroke-dashoffset", stroke.dash.offset);
}

std::optional<Tag> Writer::filledAndStroked(const scene::Item& back, const scene::Item& front, const Place& place) {
    const auto* fill = std::get_if<scene::Shape>(&back.content);
    const auto* stroke = std::get_if<scene::Shape>(&front.content);
    if (!fill || !stroke || back.node || front.node || fill->path.get() != stroke->path.get())
        return std::nullopt;
    const bool isBehind = fill->stroke() != nullptr;
    if (isBehind)
        std::swap(fill, stroke);
    const auto plain = plainStrokeOf(*stroke->stroke(), place);
    if (!plain || !isNameable(fill->paint) || !isNameable(stroke->paint))
        return std::nullopt;
    Tag tag = geometryOf(*fill->path, place);
    setPaint(tag, false, fill->paint, place);
    setRule(tag, fill->rule());
    setPaint(tag, true, stroke->paint, place);
    setStroke(tag, *plain);
    if (isBehind)
        tag.set("paint-order", "stroke");
    return tag;
}

std::vector<Tag> Writer::tagsOf(const scene::Shape& shape, const Place& place) {
    std::vector<Tag> tags;
    if (scene::isInvisible(shape.paint))
        return tags;
    const auto* stroke = shape.stroke();
    if (const auto plain = stroke && isNameable(shape.paint) ? plainStrokeOf(*stroke, place) : std::nullopt) {
        Tag& tag = tags.emplace_back(geometryOf(*shape.path, place)).set("fill", "none");
        setPaint(tag, true, shape.paint, place);
        setStroke(tag, *plain);
        return tags;
    }

    // The shaft of an arrow can stay a stroke, where its overlap with the heads cannot show.
    if (const auto* color = std::get_if<Color>(&shape.paint);
        color && color->alpha == 255 && stroke && stroke->hasArrows() && !stroke->isHairline) {
        Arrow arrow = withArrowheads(*shape.path, *stroke);
        StrokeStyle shaft = *stroke;
        shaft.startArrow = shaft.endArrow = {};
        Place bare = place;
        bare.owner = nullptr;
        tags = tagsOf(scene::Shape{std::move(arrow.shaft), shaft, *color}, bare);
        if (!arrow.heads.isEmpty())
            setPaint(tags.emplace_back(pathTag(arrow.heads, place)), false, *color, place);
        return tags;
    }

    const Rect pageArea = place.isInDefinition ? Precision{}.visible : pageTransformOf(m_page)(m_page.area);
    const Shared<Path> region = regionOf(shape, toPage(place), pageArea);
    if (region->isEmpty())
        return tags;
    if (isNameable(shape.paint)) {
        Tag& tag = tags.emplace_back(stroke ? pathTag(*region, place) : geometryOf(*region, place));
        setPaint(tag, false, shape.paint, place);
        setRule(tag, shape.rule());
        return tags;
    }
    const scene::Pattern& pattern = *std::get<Shared<scene::Pattern>>(shape.paint);
    tags = spread(pattern, region->bounds(), place);
    const auto* picture = std::get_if<raster::Picture>(&pattern.source);
    const Pixmap* pixels = picture ? &picture->texture->level(0) : nullptr;
    const bool isWholeImage = pixels && *region == Path::rectangle(region->bounds()) &&
                              region->bounds().inflated(1e-6).contains(
                                  pattern.transform(Rect::of({0, 0, pixels->width, pixels->height})));
    if (!tags.empty() && !isWholeImage)
        tags = {clipped(std::move(tags), {region, shape.rule()}, {}, place)};
    return tags;
}

} // namespace burin::svg
