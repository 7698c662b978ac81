#include "geometry/proximity.h"

#include "geometry/edge.h"

namespace burin {
namespace {

/// A curve may stand still at its very ends, and then shows no way to go.
double offEnds(double t) { return std::clamp(t, 1e-4, 1 - 1e-4); }

double squared(Vec2 v) { return dot(v, v); }

/// Where `function` changes sign between 0 and 1. Those here have at most five roots.
std::vector<double> rootsOf(const auto& function) {
    constexpr int kSamples = 32;
    constexpr int kHalvings = 50;
    std::vector<double> roots;
    // Just within the ends, where a cubic may stand still.
    const auto sample = [](int i) { return std::clamp(1.0 * i / kSamples, 1e-12, 1 - 1e-12); };
    bool wasBelow = function(sample(0)) < 0;
    for (int i = 1; i <= kSamples; ++i) {
        const bool isBelow = function(sample(i)) < 0;
        if (isBelow == std::exchange(wasBelow, isBelow))
            continue;
        double low = sample(i - 1);
        double high = sample(i);
        for (int halving = 0; halving < kHalvings; ++halving) {
            const double middle = (low + high) / 2;
            ((function(middle) < 0) == isBelow ? high : low) = middle;
        }
        roots.push_back((low + high) / 2);
    }
    return roots;
}

} // namespace

std::vector<double> squareTo(const Segment& segment, Point point) {
    if (segment.kind != Segment::Kind::Line)
        return rootsOf([&](double t) { return dot(segment.at(t) - point, segment.velocity(t)); });
    const Vec2 along = segment.end() - segment.start();
    const double t = dot(point - segment.start(), along) / dot(along, along);
    return t >= 0 && t <= 1 ? std::vector{t} : std::vector<double>();
}

std::vector<double> tangentFrom(const Segment& segment, Point point) {
    if (segment.kind == Segment::Kind::Line)
        return {};
    return rootsOf([&](double t) { return cross(segment.at(t) - point, segment.velocity(t)); });
}

double nearestOn(const Segment& segment, Point point) {
    std::vector<double> candidates = squareTo(segment, point);
    candidates.insert(candidates.end(), {0.0, 1.0});
    return std::ranges::min(candidates, {}, [&](double t) { return distance(segment.at(t), point); });
}

double nearestOn(const Segment& segment, Point point, double guess) {
    if (segment.kind == Segment::Kind::Line)
        return nearestBetween(segment.start(), segment.end(), point);
    double t = offEnds(guess);
    Vec2 gap = point - segment.at(t);
    for (int round = 0; round < 40; ++round) {
        const Vec2 velocity = segment.velocity(t);
        const double step = std::clamp(dot(gap, velocity) / squared(velocity), -0.125, 0.125);
        double next = std::clamp(t + step, 0.0, 1.0);
        while (std::abs(next - t) > 1e-9 && squared(point - segment.at(next)) > squared(gap))
            next = (next + t) / 2;
        if (!(std::abs(next - t) > 1e-9))
            return std::isnan(next) ? t : next;
        t = next;
        gap = point - segment.at(t);
    }
    return t;
}

std::optional<std::pair<double, double>> meetingNear(const Segment& first, double onFirst, const Segment& second,
                                                     double onSecond, double reach) {
    double s = offEnds(onFirst);
    double t = offEnds(onSecond);
    std::optional<std::pair<double, double>> best;
    for (int round = 0; round < 40; ++round) {
        const Vec2 gap = second.at(t) - first.at(s);
        if (length(gap) <= reach) {
            reach = length(gap);
            best = {s, t};
        } else if (best) {
            break;
        }
        const Vec2 u = first.velocity(s);
        const Vec2 v = second.velocity(t);
        if (reach == 0 || !std::isnormal(cross(u, v)))
            break;
        s = std::clamp(s + cross(gap, v) / cross(u, v), 0.0, 1.0);
        t = std::clamp(t + cross(gap, u) / cross(u, v), 0.0, 1.0);
    }
    return best;
}

std::optional<Point> crossingNear(const Segment& a, const Segment& b, Point near) {
    constexpr double kLeastSine = 1e-4;
    const double size = length(a.hullBounds().united(b.hullBounds()).united(Point{}).size());
    const auto meeting = meetingNear(a, nearestOn(a, near), b, nearestOn(b, near), 1e-11 * size);
    if (!meeting)
        return std::nullopt;
    const auto [s, t] = *meeting;
    const auto isEnd = [](double at) { return at < 1e-9 || at > 1 - 1e-9; };
    const Vec2 u = a.velocity(std::clamp(s, 1e-6, 1 - 1e-6));
    const Vec2 v = b.velocity(std::clamp(t, 1e-6, 1 - 1e-6));
    if (!(std::abs(cross(u, v)) > kLeastSine * length(u) * length(v)) || (isEnd(s) && isEnd(t)))
        return std::nullopt;
    return keptOnAxes(a.at(s), a, b);
}

Point keptOnAxes(Point crossing, const Segment& a, const Segment& b) {
    for (const Rect& box : {a.hullBounds(), b.hullBounds()})
        crossing = {box.width() == 0 ? box.left : crossing.x, box.height() == 0 ? box.top : crossing.y};
    return crossing;
}

} // namespace burin
