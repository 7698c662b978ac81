#include "geometry/proximity.h"

namespace burin {
namespace {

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

std::optional<Point> crossingNear(const Segment& a, const Segment& b, Point near) {
    constexpr int kNewtonSteps = 24;
    constexpr double kLeastSine = 1e-4;
    double s = nearestOn(a, near);
    double t = nearestOn(b, near);
    for (int step = 0; step < kNewtonSteps; ++step) {
        const Vec2 u = a.velocity(std::clamp(s, 1e-6, 1 - 1e-6));
        const Vec2 v = b.velocity(std::clamp(t, 1e-6, 1 - 1e-6));
        if (!(std::abs(cross(u, v)) > kLeastSine * length(u) * length(v)))
            return std::nullopt;
        const Vec2 gap = b.at(t) - a.at(s);
        s = std::clamp(s + cross(gap, v) / cross(u, v), 0.0, 1.0);
        t = std::clamp(t + cross(gap, u) / cross(u, v), 0.0, 1.0);
    }
    const auto isEnd = [](double at) { return at < 1e-9 || at > 1 - 1e-9; };
    Point crossing = a.at(s);
    const double size = length(a.hullBounds().united(b.hullBounds()).united(Point{}).size());
    if (distance(crossing, b.at(t)) > 1e-11 * size || (isEnd(s) && isEnd(t)))
        return std::nullopt;
    // A level or upright line gives its coordinate with no rounding at all.
    for (const Rect& box : {a.hullBounds(), b.hullBounds()})
        crossing = {box.width() == 0 ? box.left : crossing.x, box.height() == 0 ? box.top : crossing.y};
    return crossing;
}

} // namespace burin
