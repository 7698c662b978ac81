#include "geometry/smoothing.h"

#include "geometry/fitting.h"

namespace burin {
namespace {

/// In tolerances: the distance over which a turn is told from a tremble.
constexpr double kWindow = 4;

std::vector<Point> withoutRepeats(std::span<const Point> points, bool closed) {
    std::vector<Point> distinct;
    std::ranges::unique_copy(points, std::back_inserter(distinct));
    if (closed && distinct.size() > 1 && distinct.back() == distinct.front())
        distinct.pop_back();
    return distinct;
}

/// At a corner the turn is about the same over twice the distance; on a bend it doubles.
std::vector<std::size_t> cornersOf(const PointChain& chain, double window) {
    constexpr double kLeast = Angle{35}.radians();
    constexpr double kCertain = Angle{80}.radians();
    const std::span points = chain.points;
    std::vector<double> turns(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t before = chain.beyond(i, -1, window);
        const std::size_t after = chain.beyond(i, 1, window);
        const auto turnOver = [&](std::size_t a, std::size_t b) {
            return turnBetween(points[i] - points[a], points[b] - points[i]);
        };
        const double turn = turnOver(before, after);
        if (turn < kLeast ||
            std::min(distance(points[before], points[i]), distance(points[after], points[i])) < window / 2)
            continue;
        if (turn > kCertain ||
            turn > 0.7 * turnOver(chain.beyond(before, -1, window), chain.beyond(after, 1, window)))
            turns[i] = turn;
    }
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i < points.size(); ++i) {
        bool isSharpest = turns[i] > 0;
        for (const int step : {-1, 1}) {
            const std::size_t end = isSharpest ? chain.beyond(i, step, window) : i;
            for (std::size_t j = i; j != end; j = (j + points.size() + step) % points.size())
                isSharpest = isSharpest && std::pair(turns[j], j) <= std::pair(turns[i], i);
        }
        if (isSharpest)
            corners.push_back(i);
    }
    return corners;
}

/// Evens out the steps of the mouse's pixels, and bridges the gaps of a quick stroke with curves.
std::vector<Point> steadied(std::span<const Point> run, double tolerance) {
    std::vector<Point> points(run.begin(), run.end());
    for (std::size_t i = 1; i + 1 < run.size(); ++i) {
        if (distance(run[i - 1], run[i]) + distance(run[i], run[i + 1]) < kWindow * tolerance)
            points[i] = lerp(run[i], midpoint(run[i - 1], run[i + 1]), 0.6);
    }
    std::vector<Point> bridged{points[0]};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point from = points[i - 1];
        const Point to = points[i];
        const double gap = distance(from, to);
        const Vec2 leaving = normalized(to - points[i < 2 ? 0 : i - 2]) * (gap / 3);
        const Vec2 arriving = normalized(points[std::min(i + 1, points.size() - 1)] - from) * (gap / 3);
        const Segment bridge = Segment::cubic(from, from + leaving, to - arriving, to);
        const int count = static_cast<int>(std::min(gap / (2 * tolerance), 32.0));
        for (int step = 1; step < count; ++step)
            bridged.push_back(bridge.at(1.0 * step / count));
        if (gap > 0)
            bridged.push_back(to);
    }
    return bridged;
}

/// Douglas and Peucker's lines; nothing where there would be more than `most`.
std::optional<std::vector<Segment>> linesThrough(std::span<const Point> run, double tolerance, std::size_t most) {
    // So that a spiral or a zigzag, which parts unevenly, cannot take quadratic time.
    auto budget = 64 * std::ssize(run);
    std::vector<Segment> lines;
    for (std::vector pending{run}; !pending.empty();) {
        const std::span part = pending.back();
        pending.pop_back();
        budget -= std::ssize(part);
        if (budget < 0 || lines.size() + pending.size() >= most)
            return std::nullopt;
        const Segment line = Segment::line(part.front(), part.back());
        const auto gapTo = [&](Point point) { return distance(line.at(nearestOn(line, point)), point); };
        const auto farthest = std::ranges::max_element(part, {}, gapTo);
        if (part.size() < 3 || gapTo(*farthest) <= tolerance)
            lines.push_back(line);
        else
            pending.insert(pending.end(), {{farthest, part.end()}, {part.begin(), farthest + 1}});
    }
    return lines;
}

Subpath simplified(const Subpath& subpath, double tolerance) {
    std::vector<Point> samples{subpath.start};
    for (const Segment& segment : subpath.segments) {
        const double wanted = length(segment.hullBounds().size()) / tolerance;
        const int count = 1 + static_cast<int>(wanted < 64 ? wanted : 64);
        for (int i = 1; i < count; ++i)
            samples.push_back(segment.at(1.0 * i / count));
        samples.push_back(segment.end());
    }
    const std::vector<Point> points = withoutRepeats(samples, subpath.closed);
    if (points.size() < 3)
        return subpath;
    const double window = kWindow * tolerance;
    Subpath fitted = fittedBetween(points, subpath.closed, cornersOf({points, subpath.closed}, window),
                                   [&](std::span<const Point> run, bool isLoop) {
                                       const auto curves =
                                           fittedRun(run, isLoop, {tolerance, tolerance / 50, window});
                                       return linesThrough(run, tolerance, curves.size()).value_or(curves);
                                   });
    // However coarse the tolerance, a shape must not collapse.
    const std::size_t count = fitted.segments.size();
    const bool isFlat = count < 3 && fitted.segments[0].degree() + fitted.segments.back().degree() == 2;
    return count < subpath.segments.size() && !(subpath.closed && isFlat) ? fitted : subpath;
}

} // namespace

Path smoothed(std::span<const Point> samples, bool closed, double tolerance) {
    const std::vector<Point> points = withoutRepeats(samples, closed);
    Path path;
    if (points.size() < 2)
        return path;
    closed = closed && points.size() > 2;
    const double window = kWindow * tolerance;
    append(path, fittedBetween(points, closed, cornersOf({points, closed}, window),
                               [&](std::span<const Point> run, bool isLoop) {
                                   const Segment line = Segment::line(run.front(), run.back());
                                   return passes(line, run, tolerance) ? std::vector{line}
                                                                       : fittedRun(steadied(run, tolerance), isLoop,
                                                                                   {tolerance, 0, 2 * window});
                               }));
    return path;
}

Path simplified(const Path& path, double tolerance) {
    Path result;
    for (const Subpath& subpath : subpathsOf(path))
        append(result, simplified(subpath, tolerance));
    return result;
}

} // namespace burin
