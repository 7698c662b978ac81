#include "geometry/fitting.h"

namespace burin {
namespace {

/// The direction at `a` of the parabola through three points, towards `b`.
Vec2 headingFrom(Point a, Point b, Point c) {
    const Vec2 first = normalized(b - a);
    const double share = distance(a, b) / (distance(a, b) + distance(b, c));
    return b == c ? first : normalized(first + (first - normalized(c - b)) * share);
}

class RunFitter {
public:
    RunFitter(std::span<const Point> points, bool isLoop, const FitOptions& options)
        : m_points(points), m_chain{isLoop ? points.first(points.size() - 1) : points, isLoop}, m_options(options),
          m_last(points.size() - 1) {}

    std::vector<Segment> segments() {
        for (std::size_t from = 0; from < m_last;) {
            const auto arcEnd = addArc(from);
            from = arcEnd ? *arcEnd : addCubic(from);
        }
        return std::move(m_segments);
    }

private:
    Vec2 headingAt(std::size_t index) const {
        index %= m_chain.points.size();
        const auto next = [&](std::size_t from, int step) { return m_chain.beyond(from, step, m_options.window); };
        const std::size_t before = next(index, -1);
        const std::size_t after = next(index, 1);
        const Point here = m_points[index];
        if (before == index)
            return headingFrom(here, m_points[after], m_points[next(after, 1)]);
        if (after == index)
            return -headingFrom(here, m_points[before], m_points[next(before, -1)]);
        const Vec2 in = here - m_points[before];
        const Vec2 out = m_points[after] - here;
        return normalized(normalized(in) * length(out) + normalized(out) * length(in));
    }

    std::span<const Point> between(std::size_t from, std::size_t to) const {
        return m_points.subspan(from, to + 1 - from);
    }

    /// About the last point up to which `fits`, and never less than the next. `slack` is a share of the way.
    std::size_t farthest(std::size_t from, double slack, auto fits) const {
        std::size_t good = from + 1;
        std::size_t bad = m_last + 1;
        for (std::size_t stride = 8; good < m_last && bad > m_last; stride *= 2) {
            const std::size_t to = std::min(from + stride, m_last);
            (fits(to) ? good : bad) = to;
        }
        while (static_cast<double>(bad - good) > 1 + slack * static_cast<double>(good - from)) {
            const std::size_t to = (good + bad) / 2;
            (fits(to) ? good : bad) = to;
        }
        return good;
    }

    std::optional<Arc> arcThrough(std::span<const Point> points) const {
        const std::size_t count = points.size();
        const bool isWhole = points.front() == points.back();
        auto arc =
            Arc::through(points[0], points[count / (isWhole ? 3 : 2)], points[isWhole ? 2 * count / 3 : count - 1]);
        if (!arc || count < 5 ||
            !std::ranges::all_of(
                points,
                [&](Point point) {
                    return std::abs(distance(point, arc->center) - arc->radii.x) <= m_options.exactness;
                }))
            return std::nullopt;
        if (isWhole)
            arc->sweep = {std::copysign(360, arc->sweep.degrees)};
        return arc;
    }

    /// Returns where it ends.
    std::optional<std::size_t> addArc(std::size_t from) {
        // Any curve is like a circle for a little way.
        constexpr double kLeastSweep = 30;
        if (m_options.exactness == 0)
            return std::nullopt;
        const std::size_t to = arcThrough(between(from, m_last)) ? m_last : farthest(from, 0, [&](std::size_t end) {
            return arcThrough(between(from, end));
        });
        const auto arc = arcThrough(between(from, to));
        if (!arc || (to < m_last && std::abs(arc->sweep.degrees) < kLeastSweep))
            return std::nullopt;
        // A hair over a quarter turn is still one segment.
        const int count = static_cast<int>(std::ceil(std::abs(arc->sweep.degrees) / 92));
        const Angle step = arc->sweep * (1.0 / count);
        const Vec2 half = direction(step * 0.5);
        Point start = m_points[from];
        for (int i = 1; i <= count; ++i) {
            const Point end = i == count ? m_points[to] : arc->pointAt(arc->start + step * i);
            const Point control = midpoint(start, end) - perpendicular(end - start) * (half.y / half.x / 2);
            m_segments.push_back(Segment::conic(std::exchange(start, end), control, end, half.x));
        }
        return to;
    }

    Segment cubicBetween(std::size_t from, std::size_t to) const {
        Segment cubic = fittedCubic(between(from, to), headingAt(from), headingAt(to));
        auto& [start, first, second, end] = cubic.points;
        // Tangents that overlap can keep within the tolerance, but they pinch the curve between them.
        if (const Vec2 chord = end - start; dot(second - first, chord) < 0) {
            const double share = 0.75 * dot(chord, chord) / dot((first - start) + (end - second), chord);
            first = lerp(start, first, share);
            second = lerp(end, second, share);
        }
        return cubic;
    }

    bool cubicFits(std::size_t from, std::size_t to) const {
        return passes(cubicBetween(from, to), between(from, to), m_options.tolerance);
    }

    std::size_t addCubic(std::size_t from) {
        std::size_t to = farthest(from, 1.0 / 32, [&](std::size_t end) { return cubicFits(from, end); });
        // The last two share the way, so that no stub is left.
        if (const std::size_t middle = (from + m_last) / 2;
            to < m_last && middle < to && cubicFits(from, middle) && cubicFits(middle, m_last)) {
            m_segments.push_back(cubicBetween(from, middle));
            from = middle;
            to = m_last;
        }
        m_segments.push_back(cubicBetween(from, to));
        return to;
    }

    std::span<const Point> m_points;
    PointChain m_chain;
    FitOptions m_options;
    std::size_t m_last;
    std::vector<Segment> m_segments;
};

} // namespace

Segment fittedCubic(std::span<const Point> points, Vec2 leaving, Vec2 arriving) {
    constexpr std::size_t kSamples = 20;
    struct Sample {
        Point point;
        double t;
    };
    std::vector<Sample> samples;
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        total += distance(points[i - 1], points[i]);
        if (i + 1 < points.size() && i % (points.size() / kSamples + 1) == 0)
            samples.push_back({points[i], total});
    }
    for (Sample& sample : samples)
        sample.t /= total;

    Vec2 arms{total / 3, total / 3};
    const auto cubic = [&] {
        return Segment::cubic(points.front(), points.front() + leaving * arms.x, points.back() - arriving * arms.y,
                              points.back());
    };
    // Gauss-Newton on the lengths of the two tangents. An error along the curve counts for less in each round,
    // since t takes it up; that converges far faster than refitting and reprojecting by turns.
    double alongWeight = 1;
    for (int round = 0; round < 12 && total > 0; ++round, alongWeight /= 5) {
        const Segment curve = cubic();
        const double damping = 1e-3 * alongWeight + 1e-9;
        Vec2 diagonal{damping, damping};
        double mixed = 0;
        Vec2 pull;
        for (auto& [point, t] : samples) {
            const Vec2 velocity = curve.velocity(t);
            if (round > 0 && velocity != Vec2{})
                t = std::clamp(t + dot(point - curve.at(t), velocity) / dot(velocity, velocity), t / 2,
                               (1 + t) / 2);
            const Vec2 normal = perpendicular(normalized(curve.velocity(t)));
            const auto product = [&](Vec2 a, Vec2 b) {
                return dot(a, normal) * dot(b, normal) + alongWeight * dot(a, b);
            };
            const Vec2 first = leaving * (3 * t * (1 - t) * (1 - t));
            const Vec2 second = arriving * (-3 * t * t * (1 - t));
            const Vec2 error = point - curve.at(t);
            diagonal = diagonal + Vec2{product(first, first), product(second, second)};
            mixed += product(first, second);
            pull = pull + Vec2{product(first, error), product(second, error)};
        }
        const Vec2 change = Vec2{pull.x * diagonal.y - pull.y * mixed, pull.y * diagonal.x - pull.x * mixed} /
                            (diagonal.x * diagonal.y - mixed * mixed);
        const auto changed = [&](double arm, double by) {
            return std::clamp(arm + by, arm / 2, std::min(2 * arm, 1.5 * total));
        };
        arms = {changed(arms.x, change.x), changed(arms.y, change.y)};
    }
    return cubic();
}

bool passes(const Segment& curve, std::span<const Point> points, double tolerance) {
    double t = 0;
    Point last = points.front();
    return std::ranges::all_of(points,
                               [&](Point point) {
                                   const double before = std::exchange(t, nearestOn(curve, point, t));
                                   // Nor may it wander off between two of them.
                                   const double room = distance(std::exchange(last, point), point) + 2 * tolerance;
                                   return distance(curve.at(t), point) <= tolerance &&
                                          distance(curve.at((before + t) / 2), point) <= room;
                               }) &&
           distance(curve.at((t + 1) / 2), last) <= 2 * tolerance;
}

std::vector<Segment> fittedRun(std::span<const Point> points, bool isLoop, const FitOptions& options) {
    if (const Segment line = Segment::line(points.front(), points.back());
        points.size() == 2 || (!isLoop && passes(line, points, options.exactness)))
        return {line};
    return RunFitter(points, isLoop, options).segments();
}

Subpath fittedBetween(std::vector<Point> points, bool closed, std::vector<std::size_t> corners,
                      const std::function<std::vector<Segment>(std::span<const Point>, bool)>& fit) {
    const bool isLoop = closed && corners.empty();
    if (closed) {
        const std::size_t first = isLoop ? 0 : corners[0];
        std::ranges::rotate(points, points.begin() + static_cast<std::ptrdiff_t>(first));
        points.push_back(points.front());
        for (std::size_t& corner : corners)
            corner -= first;
    }
    corners.push_back(points.size() - 1);
    Subpath subpath{points.front(), {}, closed};
    std::size_t from = 0;
    for (const std::size_t to : corners) {
        if (to > from)
            subpath.segments.append_range(fit(std::span(points).subspan(from, to + 1 - from), isLoop));
        from = to;
    }
    return subpath;
}

std::size_t PointChain::beyond(std::size_t index, int step, double gap) const {
    constexpr std::size_t kMostSteps = 256;
    const std::size_t count = points.size();
    const std::size_t room = step > 0 ? count - 1 - index : index;
    std::size_t found = index;
    for (std::size_t left = std::min(closed ? (count + 1) / 3 : room, kMostSteps);
         left > 0 && distance(points[found], points[index]) <= gap; --left)
        found = (found + count + step) % count;
    return found;
}

} // namespace burin
