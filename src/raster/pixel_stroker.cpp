#include "raster/pixel_stroker.h"

#include "geometry/arrowheads.h"
#include "geometry/flatten.h"
#include "raster/dash_mask.h"
#include "raster/pixel_snap.h"

#include <ranges>

namespace burin::raster {
namespace {

// In pixels.
constexpr double kLargestPen = 64;
constexpr double kLongestWhole = 4096; ///< A dashed subpath up to this long is followed even out of sight.
constexpr double kMargin = 4;          ///< Past the reach of snapping and of cutting corners.
constexpr double kFarthest = 1e100;    ///< Squares of lengths stay finite.

Rect hullOf(std::span<const Segment> subpath) {
    Rect hull;
    for (const Segment& segment : subpath)
        hull = hull.united(segment.hullBounds());
    return hull;
}

/// At least its length.
double hullLengthOf(std::span<const Segment> subpath) {
    double sum = 0;
    for (const Segment& segment : subpath) {
        for (int i = 0; i < segment.degree(); ++i)
            sum += distance(segment.points[i], segment.points[i + 1]);
    }
    return sum;
}

} // namespace

bool PixelStroker::isThin(const StrokeStyle& style, const Transform& toPixels, const Precision& precision) {
    if (style.isHairline)
        return precision.pixel < 1.5;
    return style.alignment == StrokeAlignment::Center && style.width > 0 &&
           wholeBelow(style.width * toPixels.largestScale()) == 0;
}

bool PixelStroker::suits(const StrokeStyle& style, const Transform& toPixels, const Precision& precision) {
    return isThin(style, toPixels, precision) ||
           (style.pen->shape == PenShape::Bitmap && !style.isHairline && style.width > 0 &&
            style.alignment == StrokeAlignment::Center &&
            style.width * std::max(1.0, style.pen->aspect) * toPixels.largestScale() <= kLargestPen);
}

/// Leaves each in m_subpath, without segments of no length unless it has no others.
void PixelStroker::forEachSubpath(const Path& path, const std::function<void(bool)>& use) {
    if (!std::ranges::all_of(path.points(), [](Point p) { return std::abs(p.x) + std::abs(p.y) < kFarthest; }))
        return;
    Point start;
    bool isDrawn = false;
    path.walk(
        [&](Point point) {
            start = point;
            isDrawn = false;
            m_subpath.clear();
        },
        [&](const Segment& segment) {
            isDrawn = true;
            if (segment.hullBounds().size() != Vec2{})
                m_subpath.push_back(segment);
        },
        [&](bool isClosed) {
            if (m_subpath.empty())
                m_subpath.push_back(Segment::line(start, start));
            else if (isClosed && distance(m_subpath.back().end(), start) > kCrumb)
                m_subpath.push_back(Segment::line(m_subpath.back().end(), start));
            if (isDrawn || isClosed)
                use(isClosed);
        });
}

Polygons& PixelStroker::stroke(const Path& path, const StrokeStyle& style, const Transform& toPixels,
                               const Precision& precision) {
    m_out.clear();
    const bool hasPen = !isThin(style, toPixels, precision);
    const double scale = toPixels.meanScale();
    const StrokeStyle inPixels = hairlineAt(style, scale, hasPen ? style.width * scale * (1 - 1e-9) : 1);
    if (hasPen)
        makeImprint(style, toPixels);
    const Rect visible = precision.visible.inflated(kMargin + (hasPen ? kLargestPen : 0));
    const bool showsDots = style.cap != Cap::Butt || (style.pen->shape != PenShape::Round && !style.isHairline);
    const bool isDashed = period(inPixels.dash) >= 1;
    const Path placed = path.transformed(toPixels);
    const std::size_t count = inPixels.hasArrows() ? placed.closures().size() : 0;
    std::size_t index = 0;
    forEachSubpath(placed, [&](bool isClosed) {
        ++index;
        const Rect hull = hullOf(m_subpath);
        if (!visible.inflated(reachOf(inPixels)).intersects(hull) || (hull.size() == Vec2{} && !showsDots))
            return;
        const bool isWhole = isDashed && hullLengthOf(m_subpath) <= kLongestWhole;
        chainOf(m_subpath, isClosed, isWhole ? hull.inflated(kMargin) : visible, m_chain);
        if (!isClosed && index == 1 && inPixels.startArrow.shape != ArrowShape::None)
            addHead(placed, inPixels, true, precision);
        if (!isClosed && index == count && inPixels.endArrow.shape != ArrowShape::None)
            addHead(placed.reversed(), inPixels, false, precision);
        if (isDashed)
            maskDashes(m_chain, m_subpath, isClosed, inPixels.dash, isWhole);
        std::erase_if(m_chain, [&](const ChainPixel& pixel) { return !visible.contains(pixel.center); });
        hasPen ? addImprints() : addRuns();
    });
    return m_out;
}

Polygons& PixelStroker::interior(const Path& path, const Transform& toPixels, const Precision& precision) {
    m_out.clear();
    forEachSubpath(path.transformed(toPixels), [&](bool isClosed) {
        chainOf(m_subpath, isClosed, precision.visible.inflated(kMargin), m_chain);
        std::ranges::transform(m_chain, std::back_inserter(m_out.points), &ChainPixel::center);
        m_out.endContour();
    });
    return m_out;
}

/// Adds the head at the start of `path`, and takes the pixels that it replaces from that end of the chain. Its axis
/// runs through the centre of the last pixel, which makes it symmetric, and its tip lies on that pixel's far side.
void PixelStroker::addHead(const Path& path, const StrokeStyle& style, bool isAtStart, const Precision& precision) {
    StrokeStyle single{.width = style.width, .startArrow = isAtStart ? style.startArrow : style.endArrow};
    single.startArrow.size += 1e-3; // A pixel centre right on each side of it is then inside on both.
    const Arrow arrow = withArrowheads(path, single);
    if (arrow.heads.isEmpty())
        return;
    const Point end = path.points().front();
    const Vec2 heading = isAtStart ? -m_subpath.front().startDirection() : m_subpath.back().endDirection();
    const Point tip = pixelCenter(end) + heading / 2;
    flatten(arrow.heads.transformed(Transform::translation(tip - end)), precision, m_out);

    const double setback = arrow.shaft.isEmpty() ? Rect::kInfinity : distance(end, arrow.shaft.points().front());
    const auto isClear = [&](const ChainPixel& pixel) { return distance(pixel.center, tip) >= setback - 0.5; };
    if (isAtStart)
        m_chain.erase(m_chain.begin(), std::ranges::find_if(m_chain, isClear));
    else
        m_chain.erase(std::ranges::find_if(m_chain | std::views::reverse, isClear).base(), m_chain.end());
}

void PixelStroker::makeImprint(const StrokeStyle& style, const Transform& toPixels) {
    m_imprint.clear();
    Stroker().stroke(Path::polyline(std::array<Point, 2>{}, false), {.width = style.width, .pen = style.pen}, {},
                     m_imprint);
    const Pen& pen = *style.pen;
    const Transform linear{toPixels.a, toPixels.b, toPixels.c, toPixels.d};
    const double cell = style.width / std::max(pen.bitmap.width, pen.bitmap.height());
    const Vec2 size = (linear * Transform::rotation(pen.tilt))(
                          Rect::at({}, {cell * pen.bitmap.width, cell * pen.bitmap.height() * pen.aspect}))
                          .size();
    // A side of an even number of pixels has its middle on a border.
    const auto shift = [](double side) { return std::fmod(wholeNearest(side), 2) / 2 - 0.5; };
    m_imprint.apply(Transform::translation({shift(size.x), shift(size.y)}) * linear);
    if (linear.determinant() < 0) { // It must be wound as the arrowheads are.
        auto first = m_imprint.points.begin();
        for (const std::size_t end : m_imprint.ends) {
            const auto last = m_imprint.points.begin() + static_cast<std::ptrdiff_t>(end);
            std::reverse(std::exchange(first, last), last);
        }
    }
}

void PixelStroker::addImprints() {
    for (const ChainPixel& pixel : m_chain) {
        m_imprint.forEachContour([&](std::span<const Point> contour) {
            std::ranges::transform(contour, std::back_inserter(m_out.points),
                                   Transform::translation(pixel.center - Point{}));
            m_out.endContour();
        });
    }
}

/// A rectangle for each stretch along a row or a column.
void PixelStroker::addRuns() {
    for (std::size_t first = 0, last = 0; first < m_chain.size(); first = ++last) {
        const auto stepAfter = [&](std::size_t i) { return m_chain[i + 1].center - m_chain[i].center; };
        while (last + 1 < m_chain.size() && stepAfter(last) == stepAfter(first) &&
               dot(stepAfter(last), stepAfter(last)) == 1)
            ++last;
        m_out.points.append_range(
            Rect::spanning(m_chain[first].center, m_chain[last].center).inflated(0.5).corners());
        m_out.endContour();
    }
}

} // namespace burin::raster
