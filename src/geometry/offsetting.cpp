#include "geometry/offsetting.h"

#include "base/limits.h"
#include "geometry/arrowheads.h"
#include "geometry/box_tree.h"
#include "geometry/fitting.h"
#include "geometry/flatten.h"
#include "geometry/stroke.h"

#include <numeric>

namespace burin {
namespace {

constexpr double kMiterLimit = 10;

/// Whether the stroke is the sum of those of any stretches that overlap, once a closed path has lost its caps.
bool isSumOfStretches(const StrokeStyle& style, bool closed) {
    const bool isRound =
        style.cap == Cap::Round && style.join == Join::Round && style.alignment == StrokeAlignment::Center;
    return style.pen->shape == PenShape::Round && style.dash.lengths.empty() && !style.hasArrows() &&
           (closed || style.cap == Cap::Butt || isRound);
}

/// More than one unbroken subpath can have, whatever the pen.
constexpr std::size_t kManyContours = 2100;

/// One sweep over very many dashes takes far more than linear time, so they are united a few at a time.
std::vector<FilledPolygons> batchesOf(const Path& path, StrokeStyle style, double fineness) {
    constexpr std::size_t kBatch = 32;
    Stroker stroker;
    const Arrow arrow = withArrowheads(path, style);
    style.startArrow = style.endArrow = {};
    std::vector<FilledPolygons> batches(1);
    flatten(arrow.heads, {fineness}, batches[0].polygons);
    for (const Subpath& subpath : subpathsOf(arrow.shaft)) {
        Path part;
        append(part, subpath);
        Polygons stroke;
        stroker.stroke(part, style, {fineness}, stroke);
        // No dash is a hole in another.
        const std::size_t first = batches.size();
        batches.resize(first + (stroke.ends.size() > kManyContours ? stroke.ends.size() / kBatch : 1));
        std::size_t index = 0;
        stroke.forEachContour([&](std::span<const Point> contour) {
            Polygons& batch = batches[std::min(first + index++ / kBatch, batches.size() - 1)].polygons;
            batch.points.append_range(contour);
            batch.endContour();
        });
    }
    return batches;
}

/// The stroke of a long jagged path crosses itself very often. United from short stretches, most of those edges are
/// hidden before they meet.
std::vector<FilledPolygons> partsOfStroke(const Path& path, const StrokeStyle& style, double fineness) {
    constexpr std::size_t kStretch = 16;
    constexpr std::size_t kOverlap = 2;
    if (style.width < fineness)
        return {}; // It is lost in the rounding of so large a path.
    if (path.points().size() < 8 * kStretch ||
        !isSumOfStretches(style, !std::ranges::contains(path.closures(), false)))
        return batchesOf(path, style, fineness);
    Stroker stroker;
    StrokeStyle capless = style;
    capless.cap = Cap::Butt;
    std::vector<FilledPolygons> parts;
    const auto add = [&](const Subpath& subpath, const StrokeStyle& own) {
        Path part;
        append(part, subpath);
        stroker.stroke(part, own, {fineness}, parts.emplace_back().polygons);
    };
    for (const Subpath& subpath : subpathsOf(path)) {
        std::vector<Segment> segments = subpath.segments;
        std::erase_if(segments, [](const Segment& segment) { return segment.hullBounds().size() == Vec2{}; });
        const std::size_t count = segments.size();
        if (count <= kStretch) {
            add(subpath, style);
            continue;
        }
        for (std::size_t first = 0; first < count; first += kStretch) {
            Subpath stretch{segments[first].start()};
            for (std::size_t i = first; i < first + kStretch + kOverlap && (i < count || subpath.closed); ++i)
                stretch.segments.push_back(segments[i % count]);
            add(stretch, subpath.closed ? capless : style);
        }
    }
    return parts;
}

/// Makes polygons with the very stroker that draws, so finely that their curves can be told from their corners.
class Outlining {
public:
    Outlining(const Path& path, const StrokeStyle& style) : m_path(path), m_style(style) {
        const Rect bounds = path.bounds().inflated(style.width / 2);
        const double size = length(bounds.size());
        m_tolerance =
            std::max({std::min(2e-4 * size, 0.01 * style.width), 1e-7 * size, 50 * clippingError(bounds)});
        m_fineness = m_tolerance / 50;
    }

    /// The stroke; or, with an operation, what that makes of the fill and the stroke.
    Path outline(std::optional<SetOperation> operation, FillRule rule = {}, bool isStrokeFirst = false) const {
        if (!std::isfinite(m_tolerance))
            return {};
        std::vector<FilledPolygons> operands = partsOfStroke(m_path, m_style, m_fineness);
        if (operation) {
            if (operands.size() != 1)
                operands = {{clipped(SetOperation::Union, operands)}};
            FilledPolygons& fill = *operands.insert(isStrokeFirst ? operands.end() : operands.begin(), {{}, rule});
            flatten(m_path, {m_fineness}, fill.polygons);
        }
        Path path;
        clipped(operation.value_or(SetOperation::Union), operands)
            .forEachContour([&](std::span<const Point> contour) { addFitted(contour, path); });
        return path;
    }

private:
    /// Where an outline turns sharply, or a line meets a curve.
    std::vector<std::size_t> cornersOf(std::span<const Point> points) const {
        std::vector<std::size_t> corners;
        std::vector<double> bends; // In finenesses. Between two chords of one curve it is at most 12.
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 in = points[i] - points[(i + points.size() - 1) % points.size()];
            const Vec2 out = points[(i + 1) % points.size()] - points[i];
            const double turn = turnBetween(in, out);
            bends.push_back(turn * std::max(length(in), length(out)) / m_fineness);
            if (turn > 0.6 || bends.back() > 60)
                corners.push_back(i);
        }
        // A loop with none is best begun where two of its curves meet.
        if (const auto most = std::ranges::max_element(bends); corners.empty() && *most > 14)
            corners.push_back(most - bends.begin());
        return corners;
    }

    void addFitted(std::span<const Point> contour, Path& path) const {
        std::vector<Point> points;
        double area = 0;
        double perimeter = 0;
        Point last = contour.back();
        for (const Point point : contour) {
            area += cross(last - contour[0], point - contour[0]) / 2;
            perimeter += distance(std::exchange(last, point), point);
            if (points.empty() || distance(points.back(), point) > 4 * m_fineness)
                points.push_back(point);
        }
        if (distance(points.back(), points[0]) <= 4 * m_fineness)
            points.pop_back();
        if (points.size() < 3 || std::abs(area) < 2 * m_fineness * perimeter)
            return;

        const std::vector<std::size_t> corners = cornersOf(points);
        append(path, fittedBetween(std::move(points), true, corners, [&](std::span<const Point> run, bool isLoop) {
                   return fittedRun(run, isLoop, {m_tolerance - 2 * m_fineness, 3 * m_fineness});
               }));
    }

    const Path& m_path;
    const StrokeStyle& m_style;
    double m_tolerance;
    double m_fineness;
};

StrokeStyle band(double distance, Join join) {
    return {.width = 2 * std::abs(distance), .join = join, .miterLimit = kMiterLimit};
}

/// The stretches of a closed subpath whose segments are wanted.
void addStretches(Subpath loop, Path& path, auto isWanted) {
    std::vector<Segment>& segments = loop.segments;
    const auto unwanted = std::ranges::find_if_not(segments, isWanted);
    if (unwanted == segments.end()) {
        append(path, loop);
        return;
    }
    std::ranges::rotate(segments, unwanted);
    bool isOpen = false;
    for (const Segment& segment : segments) {
        const bool wasOpen = std::exchange(isOpen, isWanted(segment));
        if (isOpen && !wasOpen)
            path.moveTo(segment.start());
        if (isOpen)
            path.add(segment);
    }
}

} // namespace

bool hasTooManyDashes(const Path& path, const Dash& dash) {
    if (period(dash) == 0)
        return false;
    double total = 0;
    for (const Subpath& subpath : subpathsOf(path)) {
        for (const Segment& segment : subpath.segments)
            total += segment.length();
    }
    const double meanLength =
        std::reduce(dash.lengths.begin(), dash.lengths.end()) / static_cast<double>(dash.lengths.size());
    return !(total / (2 * meanLength) <= limits::kOutlinedDashes);
}

Path strokeOutline(const Region& region, StrokeStyle style) {
    if (hasTooManyDashes(region.path, style.dash))
        style.dash = {};
    if (style.isHairline)
        style = hairlineAt(style, 1, 1);
    if (std::ranges::contains(region.path.closures(), false))
        style.alignment = StrokeAlignment::Center;
    if (!(style.width > 0))
        return {};
    const Outlining outlining(region.path, style);
    if (style.alignment == StrokeAlignment::Center)
        return outlining.outline(std::nullopt);
    const bool isInside = style.alignment == StrokeAlignment::Inside;
    return outlining.outline(isInside ? SetOperation::Intersection : SetOperation::Difference, region.rule, true);
}

Path grown(const Region& region, double distance, Join join) {
    // Edges within the region must not eat into it.
    Path border = combined(SetOperation::Union, {&region, 1});
    if (distance == 0)
        return border;
    const StrokeStyle style = band(distance, join);
    return Outlining(border, style).outline(distance > 0 ? SetOperation::Union : SetOperation::Difference);
}

Path parallelTo(const Path& path, double distance, Join join) {
    if (distance == 0)
        return path;
    std::vector<Segment> spine;
    path.forEachSegment([&](const Segment& segment) { spine.push_back(segment); });
    const BoxTree tree(spine, &Segment::hullBounds);
    // A stroke's outline runs forwards on the left of its path and backwards on the right, and crosses it at the
    // caps.
    const auto isBeside = [&](const Segment& edge) {
        const Point middle = edge.at(0.5);
        double least = Rect::kInfinity;
        double side = 0;
        Point foot;
        tree.forEachTouching(
            Rect::spanning(middle, middle).inflated(kMiterLimit * std::abs(distance)), [&](std::size_t i) {
                const double t = nearestOn(spine[i], middle);
                const Vec2 away = middle - spine[i].at(t);
                const double left = cross(away, normalized(spine[i].velocity(std::clamp(t, 1e-6, 1 - 1e-6))));
                // Round a corner, two segments are as near: believe the one that it lies more squarely beside.
                if (const double gap = length(away) - 1e-6 * std::abs(left); gap < least) {
                    least = gap;
                    side = left;
                    foot = spine[i].at(t);
                }
            });
        const double toEnd = std::min(length(foot - path.points().front()), length(foot - path.currentPoint()));
        return side / distance > 0 && (least > 0.98 * std::abs(distance) || toEnd > 0.02 * std::abs(distance));
    };
    Path beside;
    for (Subpath& loop : subpathsOf(strokeOutline({path}, band(distance, join))))
        addStretches(std::move(loop), beside, isBeside);
    return distance > 0 ? beside : beside.reversed();
}

} // namespace burin
