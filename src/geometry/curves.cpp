#include "geometry/curves.h"

namespace burin {

Segment reversed(Segment segment) {
    std::reverse(segment.points.begin(), segment.points.begin() + segment.degree() + 1);
    return segment;
}

Segment sliced(const Segment& segment, double from, double to) {
    if (to < from)
        return reversed(sliced(segment, to, from));
    Segment part = to < 1 ? segment.split(to).first : segment;
    if (from > 0) {
        // Splitting a conic changes the pace of t along its parts.
        const double pace =
            segment.kind == Segment::Kind::Conic ? std::sqrt(1 + 2 * (segment.weight - 1) * to * (1 - to)) : 1;
        part = part.split(from * pace / (from * pace + (to - from))).second;
    }
    part.weight = segment.weight == 1 ? 1 : std::min(part.weight, 1.0);
    return part;
}

Segment asCubic(const Segment& segment) {
    const Point start = segment.start();
    const Point end = segment.end();
    if (segment.kind == Segment::Kind::Line)
        return Segment::cubic(start, lerp(start, end, 1.0 / 3), lerp(end, start, 1.0 / 3), end);
    if (segment.kind == Segment::Kind::Cubic)
        return segment;
    const double pull = 4 * segment.weight / (3 * (1 + segment.weight));
    return Segment::cubic(start, lerp(start, segment.points[1], pull), lerp(end, segment.points[1], pull), end);
}

Segment withEnds(Segment segment, Point start, Point end) {
    auto& p = segment.points;
    if (segment.kind == Segment::Kind::Cubic) {
        p[1] = start == p[0] ? p[1] : start + (p[1] - p[0]);
        p[2] = end == p[3] ? p[2] : end + (p[2] - p[3]);
    }
    p[0] = start;
    p[segment.degree()] = end;
    return segment;
}

std::optional<Segment> asOneConic(std::span<const Segment> segments) {
    if (std::ranges::count(segments, Segment::Kind::Conic, &Segment::kind) < std::ssize(segments))
        return std::nullopt;
    const Point start = segments.front().start();
    const Point end = segments.back().end();
    const Vec2 leaving = segments.front().startDirection();
    const Vec2 arriving = segments.back().endDirection();
    const Point control = start + leaving * (cross(end - start, arriving) / cross(leaving, arriving));
    // The areas that a point makes with the three sides are its barycentric coordinates.
    const auto chordOf = [](const Segment& segment) { return distance(segment.start(), segment.end()); };
    const Point sample = std::ranges::max(segments, {}, chordOf).at(0.5);
    const auto facing = [&](Point a, Point b) { return cross(a - sample, b - sample); };
    const double weight =
        std::abs(facing(end, start)) / (2 * std::sqrt(facing(control, end) * facing(start, control)));
    const Segment whole = Segment::conic(start, control, end, weight > 1 - 1e-9 ? 1 : weight);
    const auto liesOnIt = [&](const Segment& part) {
        return std::ranges::all_of(std::array{0.0, 0.25, 0.75}, [&](double t) {
            return distance(whole.at(nearestOn(whole, part.at(t))), part.at(t)) <= 1e-7 * distance(start, end);
        });
    };
    return weight > 0.7 && weight < 1 + 1e-9 && std::ranges::all_of(segments, liesOnIt) ? std::optional(whole)
                                                                                        : std::nullopt;
}

std::vector<Subpath> subpathsOf(const Path& path) {
    std::vector<Subpath> all;
    path.walk([&](Point start) { all.push_back({start}); },
              [&](const Segment& segment) { all.back().segments.push_back(segment); },
              [&](bool closed) {
                  Subpath& subpath = all.back();
                  subpath.closed = closed;
                  if (!closed || subpath.segments.empty())
                      return;
                  // Relative coordinates seldom return to the start exactly.
                  Segment& last = subpath.segments.back();
                  if (distance(last.end(), subpath.start) <= 1e-9 * length(last.hullBounds().size()))
                      last = withEnds(last, last.start(), subpath.start);
                  else
                      subpath.segments.push_back(Segment::line(last.end(), subpath.start));
              });
    return all;
}

void append(Path& path, const Subpath& subpath) {
    path.moveTo(subpath.start);
    for (const Segment& segment : subpath.segments) {
        if (!subpath.closed || segment.kind != Segment::Kind::Line || &segment != &subpath.segments.back())
            path.add(segment);
    }
    if (subpath.closed)
        path.close();
}

} // namespace burin
