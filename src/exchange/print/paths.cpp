#include "exchange/print/paths.h"

#include "geometry/clipping.h"
#include "geometry/curves.h"
#include "scene/outline.h"

namespace burin::print {
namespace {

/// How far out of sight a path may go, in the surface's units. Cairo's coordinates wrap round, and so do viewers'.
constexpr double kFarthest = 30'000;
constexpr double kTolerance = 0.004;

void addConic(cairo_t* cairo, const Segment& conic) {
    const double bend = 1 - conic.weight;
    if (0.02 * bend * bend * bend * length(conic.hullBounds().size()) > kTolerance) {
        const auto [first, second] = conic.split(0.5);
        addConic(cairo, first);
        addConic(cairo, second);
        return;
    }
    const auto [start, a, b, end] = asCubic(conic).points;
    cairo_curve_to(cairo, a.x, a.y, b.x, b.y, end.x, end.y);
}

void addPath(cairo_t* cairo, const Path& path, const Transform& toSurface) {
    path.walk([&](Point start) { cairo_move_to(cairo, toSurface(start).x, toSurface(start).y); },
              [&](Segment segment) {
                  auto& p = segment.points;
                  std::ranges::transform(p, p.begin(), toSurface);
                  switch (segment.kind) {
                  case Segment::Kind::Line: cairo_line_to(cairo, p[1].x, p[1].y); break;
                  case Segment::Kind::Conic: addConic(cairo, segment); break;
                  case Segment::Kind::Cubic:
                      cairo_curve_to(cairo, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
                      break;
                  }
              },
              [&](bool closed) {
                  if (closed)
                      cairo_close_path(cairo);
              });
}

bool isNear(const Path& path, const Place& place, double reach = 0) {
    const Rect near = place.visible.inflated(kFarthest - reach);
    return std::ranges::all_of(path.points(), [&](Point point) { return near.contains(place.toSurface(point)); });
}

/// The part of a contour whose `axis`, times `sign`, is at most `limit` times `sign`.
std::vector<Point> cut(std::span<const Point> contour, double Point::* axis, double limit, double sign) {
    std::vector<Point> kept;
    for (std::size_t i = 0; i < contour.size(); ++i) {
        const Point from = contour[i];
        const Point to = contour[(i + 1) % contour.size()];
        const bool isInside = sign * (from.*axis - limit) <= 0;
        if (isInside)
            kept.push_back(from);
        if (isInside != (sign * (to.*axis - limit) <= 0))
            kept.emplace_back(lerp(from, to, (limit - from.*axis) / (to.*axis - from.*axis))).*axis = limit;
    }
    return kept;
}

/// Calls `use` with each contour of the region on the surface, cut off just out of sight.
void forEachContour(const scene::Shape& shape, const Place& place, auto use) {
    const Rect box = place.visible.inflated(place.pixel);
    scene::Outliner outliner;
    outliner.outline(shape, place.toSurface, {2 * kTolerance, box, place.pixel})
        .forEachContour([&](std::span<const Point> contour) {
            use(cut(
                cut(cut(cut(contour, &Point::x, box.left, -1), &Point::x, box.right, 1), &Point::y, box.top, -1),
                &Point::y, box.bottom, 1));
        });
}

/// Adds the region with no overlaps, so that the even-odd rule fills it too.
void addUntangled(cairo_t* cairo, const scene::Shape& shape, const Place& place) {
    std::array<FilledPolygons, 1> region;
    Polygons& polygons = region[0].polygons;
    forEachContour(shape, place, [&](const std::vector<Point>& contour) {
        polygons.points.insert(polygons.points.end(), contour.begin(), contour.end());
        polygons.endContour();
    });
    clipped(SetOperation::Union, region).forEachContour([&](std::span<const Point> contour) {
        addPath(cairo, Path::polyline(contour, true), {});
    });
}

/// PDF and PostScript give no square cap to a subpath that has no length.
bool hasSquareDot(const Path& path, const StrokeStyle& style) {
    bool found = false;
    bool isDot = true;
    if (style.cap == Cap::Square) {
        path.walk([&](Point) { isDot = true; },
                  [&](const Segment& segment) { isDot = isDot && segment.hullBounds().size() == Vec2{}; },
                  [&](bool) { found = found || isDot; });
    }
    return found;
}

/// `toSurface` maps the style's units.
void strokeCurrentPath(cairo_t* cairo, const StrokeStyle& style, const Transform& toSurface) {
    constexpr std::array kCaps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
    constexpr std::array kJoins{CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_BEVEL};
    const cairo_matrix_t matrix = matrixOf({toSurface.a, toSurface.b, toSurface.c, toSurface.d});
    cairo_set_matrix(cairo, &matrix);
    cairo_set_line_width(cairo, style.width);
    cairo_set_line_cap(cairo, kCaps[static_cast<std::size_t>(style.cap)]);
    cairo_set_line_join(cairo, kJoins[static_cast<std::size_t>(style.join)]);
    cairo_set_miter_limit(cairo, std::max(style.miterLimit, 1.0));
    const double repeat = period(style.dash);
    cairo_set_dash(cairo, style.dash.lengths.data(), repeat > 0 ? static_cast<int>(style.dash.lengths.size()) : 0,
                   repeat > 0 ? style.dash.offset - repeat * std::floor(style.dash.offset / repeat) : 0);
    cairo_stroke(cairo);
    cairo_identity_matrix(cairo);
}

} // namespace

void traceRegion(cairo_t* cairo, const scene::Shape& shape, const Place& place) {
    cairo_set_fill_rule(cairo,
                        shape.rule() == FillRule::NonZero ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
    if (std::holds_alternative<FillRule>(shape.region) && isNear(*shape.path, place)) {
        addPath(cairo, *shape.path, place.toSurface);
        return;
    }
    forEachContour(shape, place, [&](const std::vector<Point>& contour) {
        cairo_new_sub_path(cairo);
        for (const Point point : contour)
            cairo_line_to(cairo, point.x, point.y);
        cairo_close_path(cairo);
    });
}

void fillOrStroke(cairo_t* cairo, const scene::Shape& shape, const Place& place) {
    const auto* style = shape.stroke();
    if (style && isPlain(*style) && !hasSquareDot(*shape.path, *style) &&
        isNear(*shape.path, place, reachOf(*style) * place.toSurface.largestScale())) {
        addPath(cairo, *shape.path, place.toSurface);
        if (style->isHairline)
            strokeCurrentPath(cairo, hairlineAt(*style, place.toSurface.meanScale(), place.pixel), {});
        else
            strokeCurrentPath(cairo, *style, place.toSurface);
    } else {
        traceRegion(cairo, shape, place);
        cairo_fill(cairo);
    }
}

void clipTo(cairo_t* cairo, const Clip& clip, const Place& place) {
    const scene::Shape shape{clip.path, clip.rule};
    if (clip.isInverted && clip.rule == FillRule::NonZero)
        addUntangled(cairo, shape, place);
    else
        traceRegion(cairo, shape, place);
    if (clip.isInverted) {
        addPath(cairo, Path::rectangle(place.visible.inflated(2 * place.pixel)), {});
        cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    }
    cairo_clip(cairo);
}

} // namespace burin::print
