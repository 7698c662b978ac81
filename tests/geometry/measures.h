#pragma once

#include "geometry/curves.h"
#include "geometry/flatten.h"

namespace burin::test {

/// By Green's theorem. Clockwise is positive.
inline double areaOf(const Path& path) {
    constexpr int kSteps = 64;
    double area = 0;
    for (const Subpath& subpath : subpathsOf(path)) {
        for (const Segment& segment : subpath.segments) {
            for (int i = 0; i < 2 * kSteps; ++i) {
                const double t = (std::floor(i / 2.0) + 0.5 + (i % 2 ? 0.5 : -0.5) / std::numbers::sqrt3) / kSteps;
                area += cross(segment.at(t) - subpath.start, segment.velocity(t)) / (4 * kSteps);
            }
        }
    }
    return area;
}

inline std::vector<Segment> segmentsOf(const Path& path) {
    std::vector<Segment> all;
    for (const Subpath& subpath : subpathsOf(path))
        all.insert(all.end(), subpath.segments.begin(), subpath.segments.end());
    return all;
}

inline int countOf(const Path& path, Segment::Kind kind) {
    return static_cast<int>(std::ranges::count(segmentsOf(path), kind, &Segment::kind));
}

/// By brute force: the best of many samples, narrowed down by thirds.
inline double gapBetween(const Path& path, Point point) {
    constexpr int kSamples = 60;
    double least = Rect::kInfinity;
    for (const Segment& segment : segmentsOf(path)) {
        const auto gapAt = [&](double t) { return distance(segment.at(std::clamp(t, 0.0, 1.0)), point); };
        for (int i = 0; i <= kSamples && segment.hullBounds().inflated(least).contains(point); ++i) {
            double low = (i - 1.0) / kSamples;
            double high = (i + 1.0) / kSamples;
            if (gapAt(1.0 * i / kSamples) > std::min(gapAt(low), gapAt(high)))
                continue;
            low = std::max(low, 0.0);
            high = std::min(high, 1.0);
            for (int round = 0; round < 60; ++round) {
                const double third = (high - low) / 3;
                gapAt(low + third) < gapAt(high - third) ? high -= third : low += third;
            }
            least = std::min(least, gapAt(low));
        }
    }
    return least;
}

/// A few points of each segment.
inline std::vector<Point> pointsAlong(const Path& path) {
    std::vector<Point> points;
    for (const Segment& segment : segmentsOf(path)) {
        for (const double t : {0.0, 0.21, 0.5, 0.83})
            points.push_back(segment.at(t));
    }
    return points;
}

/// The farthest that `path` strays from `other`.
inline double strayOf(const Path& path, const Path& other) {
    double most = 0;
    for (const Point point : pointsAlong(path))
        most = std::max(most, gapBetween(other, point));
    return most;
}

inline Polygons polygonsOf(const Path& path) {
    Polygons polygons;
    flatten(path, {0.002}, polygons);
    return polygons;
}

} // namespace burin::test
