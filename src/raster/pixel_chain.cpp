#include "raster/pixel_chain.h"

#include "geometry/clip.h"
#include "raster/pixel_snap.h"

namespace burin::raster {
namespace {

bool isLine(const Segment& segment) { return segment.kind == Segment::Kind::Line; }
bool isSteep(Vec2 v) { return std::abs(v.y) > std::abs(v.x); }
double stepsOf(Vec2 v) { return std::max(std::abs(v.x), std::abs(v.y)); }
double stepAlong(Vec2 v) { return v == Vec2{} ? 1 : length(v / stepsOf(v)); }
Point transposedIf(bool transposes, Point p) { return transposes ? Point{p.y, p.x} : p; }

/// Where `curve` meets the column or row of centres nearest to its end at `t`. An arc then ends on a pixel of its
/// ellipse.
Point nearEnd(const Segment& curve, double t) {
    const Point end = t == 0 ? curve.start() : curve.end();
    const Vec2 inwards = t == 0 ? curve.startDirection() : -curve.endDirection();
    const bool steep = isSteep(inwards);
    const Point inside = end + inwards * 1e-4; // Settles an end that lies between two pixels.
    const Point own = pixelCenter(inside);
    if (std::min(std::abs(own.x - end.x), std::abs(own.y - end.y)) < kCrumb)
        return inside;
    for (int round = 0; round < 3; ++round)
        t -= transposedIf(steep, Point{} + (curve.at(t) - own)).x /
             transposedIf(steep, Point{} + curve.velocity(t)).x;
    return distance(curve.at(t), end) < 1 ? curve.at(t) : own;
}

class Chainer {
public:
    Chainer(const Rect& visible, std::vector<ChainPixel>& chain) : m_visible(visible), m_chain(chain) {}

    void addLine(Point from, Point to, std::size_t segment) {
        m_segment = segment;
        bridgeTo(from);
        addBresenham(from, to, {0, 1});
    }

    void addCurve(const Segment& curve, std::size_t segment) {
        m_segment = segment;
        const Point start = nearEnd(curve, 0);
        bridgeTo(pixelCenter(start));
        const std::size_t first = m_chain.size();
        m_travelled = 0;
        m_ends = {curve.start(), curve.end()};
        addNear(start, curve.startDirection());
        addPiece(curve, 0);
        addNear(nearEnd(curve, 1), curve.endDirection());
        for (ChainPixel& pixel : std::span(m_chain).subspan(first))
            pixel.share /= std::max(m_travelled, 1e-9);
    }

    /// Snapping can part one segment's end from the next one's start.
    void bridgeTo(Point center) {
        if (!m_chain.empty() && stepsOf(center - m_chain.back().center) > 1)
            addBresenham(m_chain.back().center, center, {0, 0});
    }

private:
    void add(Point center, double error, Vec2 heading, double share) {
        if (!m_chain.empty() && m_chain.back().center == center)
            m_chain.back().error = std::min(m_chain.back().error, error);
        else
            m_chain.push_back({center, error, stepAlong(heading), share, m_segment});
    }

    void addNear(Point point, Vec2 heading) {
        add(pixelCenter(point), distance(point, pixelCenter(point)), heading, m_travelled);
    }

    /// Each pixel comes from the error term's closed form, so the walk can start where the line comes into sight.
    void addBresenham(Point from, Point to, Interval shares) {
        add(from, 0, to - from, shares.begin);
        const auto seen = clipLine(from, to, m_visible);
        if (seen && from != to) {
            const bool steep = isSteep(to - from);
            const Point top = transposedIf(steep, from.y < to.y ? from : to);
            const Vec2 run = transposedIf(steep, from.y < to.y ? to : from) - top;
            const auto major = [&](Point p) { return transposedIf(steep, p).x; };
            const auto columnAt = [&](double t) {
                return std::clamp(major(pixelCenter(lerp(from, to, t))), major(pixelCenter(m_visible.topLeft())),
                                  major(pixelCenter(m_visible.bottomRight())));
            };
            const double first = columnAt(seen->begin);
            const double count = columnAt(seen->end) - first;
            for (int i = 0; i <= std::abs(count); ++i) {
                const double x = first + std::copysign(i, count);
                const double rise = std::abs((x - top.x) * run.y / run.x);
                const double whole = std::ceil(rise - 0.5);
                add(transposedIf(steep, {x, top.y + std::copysign(whole, run.y)}), std::abs(rise - whole), run,
                    std::lerp(shares.begin, shares.end, std::abs((x - major(from)) / run.x)));
            }
        }
        add(to, 0, to - from, shares.end);
    }

    void addPiece(const Segment& piece, int depth) {
        constexpr double kLargestPiece = 32;
        constexpr int kDeepest = 48;
        const Rect hull = piece.hullBounds();
        if (!m_visible.intersects(hull) || depth == kDeepest) {
            m_travelled += piece.length();
            addNear(piece.end(), piece.endDirection());
        } else if (stepsOf(hull.size()) > kLargestPiece) {
            const auto [first, second] = piece.split(0.5);
            addPiece(first, depth + 1);
            addPiece(second, depth + 1);
        } else {
            // Chords of a third of a pixel stray less from a circle than the circle ever does from a midpoint.
            double longest = 0;
            for (int i = 0; i < piece.degree(); ++i)
                longest = std::max(longest, distance(piece.points[i], piece.points[i + 1]));
            const int count = 1 + static_cast<int>(3.01 * piece.degree() * longest);
            Point from = piece.start();
            for (int i = 1; i <= count; ++i) {
                const Point to = i == count ? piece.end() : piece.at(1.0 * i / count);
                addChord(std::exchange(from, to), to);
            }
        }
    }

    /// Takes the nearest pixel wherever it crosses a column or a row of centres, which is the midpoint rule.
    void addChord(Point from, Point to) {
        const auto crossing = [](double a, double b) {
            const double line = std::floor(std::max(a, b) - 0.5) + 0.5;
            return line > std::min(a, b) ? (line - a) / (b - a) : -1;
        };
        const auto [sooner, later] = std::minmax({crossing(from.x, to.x), crossing(from.y, to.y)});
        const double begin = m_travelled;
        const double size = distance(from, to);
        for (const double t : {sooner, later}) {
            m_travelled = begin + t * size;
            const Point point = lerp(from, to, t);
            if (t >= 0 && distance(point, m_ends[0]) > kCrumb && distance(point, m_ends[1]) > kCrumb)
                addNear(point, to - from);
        }
        m_travelled = begin + size;
    }

    Rect m_visible;
    std::vector<ChainPixel>& m_chain;
    std::size_t m_segment = 0;
    std::array<Point, 2> m_ends; ///< Of the present curve. Their pixels are found apart.
    double m_travelled = 0;      ///< Along it.
};

/// Drops each pixel whose two neighbours touch without it. The worst go first, so direction plays no part.
void cutDoubledCorners(std::vector<ChainPixel>& chain, bool isClosed) {
    const std::ptrdiff_t count = std::ssize(chain);
    const auto stepAfter = [&](std::ptrdiff_t i) {
        if (!isClosed && (i < 0 || i + 1 >= count))
            return Vec2{};
        return chain[(i + 1 + count) % count].center - chain[(i + count) % count].center;
    };
    std::vector<std::ptrdiff_t> doubled;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const Vec2 in = stepAfter(i - 1);
        const Vec2 out = stepAfter(i);
        // The two pixels of a hairpin bend are both needed, or it would be lopsided.
        if (dot(in, out) == 0 && dot(in, in) * dot(out, out) == 1 && chain[i].error >= 0 &&
            stepAfter(i + 1) != -in && stepAfter(i - 2) != -out)
            doubled.push_back(i);
    }
    std::ranges::sort(doubled, {}, [&](std::ptrdiff_t i) {
        return std::array{-wholeNearest(chain[i].error * 1e4), chain[i].center.y, chain[i].center.x};
    });
    const auto isCut = [](const ChainPixel& pixel) { return pixel.step == 0; };
    for (const std::ptrdiff_t i : doubled) {
        if (!isCut(chain[(i + count - 1) % count]) && !isCut(chain[(i + 1) % count]))
            chain[i].step = 0;
    }
    std::erase_if(chain, isCut);
}

/// A subpath, whose segments know their neighbours.
struct Route {
    std::span<const Segment> segments;
    bool isClosed;

    const Segment* at(std::ptrdiff_t i) const {
        const std::ptrdiff_t count = std::ssize(segments);
        return isClosed || (i >= 0 && i < count) ? &segments[(i + count) % count] : nullptr;
    }

    /// The cosine of the turn at the start of a segment.
    double straightnessAt(std::ptrdiff_t i) const {
        return at(i - 1) && at(i) ? dot(at(i - 1)->endDirection(), at(i)->startDirection()) : -1;
    }

    Segment curveAt(std::ptrdiff_t i) const {
        constexpr double kSmooth = 1 - 1e-9;
        return snappedCurve(*at(i), (straightnessAt(i) > kSmooth && isLine(*at(i - 1))) ||
                                        (straightnessAt(i + 1) > kSmooth && isLine(*at(i + 1))));
    }

    /// A line's end at `t` meets the curve beside it, as far as it can without leaving an axis that it follows.
    Point endOfLine(std::ptrdiff_t i, double t) const {
        const Segment& line = *at(i);
        const Point own = pixelCenter(t == 0 ? line.start() : line.end());
        const std::ptrdiff_t beside = t == 0 ? i - 1 : i + 1;
        if (!at(beside) || isLine(*at(beside)))
            return own;
        const Point met = pixelCenter(nearEnd(curveAt(beside), 1 - t));
        const Vec2 run = line.end() - line.start();
        if (!isAlongAxis(run))
            return met;
        return isSteep(run) ? Point{own.x, met.y} : Point{met.x, own.y};
    }
};

} // namespace

void chainOf(std::span<const Segment> subpath, bool isClosed, const Rect& visible, std::vector<ChainPixel>& chain) {
    constexpr double kSharp = 0.49; // A turn of more than 60°.
    chain.clear();
    const Route route{subpath, isClosed};
    Chainer chainer(visible, chain);
    for (std::ptrdiff_t i = 0; i < std::ssize(subpath); ++i) {
        if (isLine(subpath[i]))
            chainer.addLine(route.endOfLine(i, 0), route.endOfLine(i, 1), i);
        else
            chainer.addCurve(route.curveAt(i), i);
        if (route.straightnessAt(i + 1) < kSharp)
            chain.back().error = -1;
    }
    if (isClosed && chain.size() > 1) {
        chainer.bridgeTo(chain.front().center);
        if (chain.back().center == chain.front().center) {
            chain.front().error = std::min(chain.front().error, chain.back().error);
            chain.pop_back();
        }
    }
    cutDoubledCorners(chain, isClosed);
}

} // namespace burin::raster
