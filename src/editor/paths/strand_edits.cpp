#include "editor/paths/strand_edits.h"

#include "geometry/fitting.h"

namespace burin {
namespace {

using enum Segment::Kind;
constexpr std::array kSides{Side::Arriving, Side::Leaving};

/// Turns the tangent on `side`, if there is one, to go on from the other side.
void align(Strand& strand, std::size_t joint, Side side) {
    const Point position = strand.joints[joint].position();
    const Vec2 heading = -strand.away(joint, opposite(side)).startDirection();
    if (const auto end = strand.tangent(joint, side); end && heading != Vec2{})
        strand.setTangent(joint, side, position + heading * distance(position, *end));
}

void splitInto(std::vector<Joint>& joints, const Joint& joint, double t) {
    joints.push_back({sliced(joint.out, 0, t), joint.isChosen});
    const Segment rest = sliced(joint.out, t, 1);
    joints.push_back({withEnds(rest, joints.back().out.end(), rest.end()), true});
}

Segment bridge(std::span<const Segment> segments) {
    if (segments.size() == 1)
        return segments[0];
    if (std::ranges::count(segments, Line, &Segment::kind) == std::ssize(segments))
        return Segment::line(segments.front().start(), segments.back().end());
    if (const auto conic = asOneConic(segments))
        return *conic;
    constexpr int kSamples = 12;
    std::vector<Point> points{segments.front().start()};
    for (const Segment& segment : segments) {
        for (int i = 1; i < kSamples; ++i)
            points.push_back(segment.at(1.0 * i / kSamples));
        points.push_back(segment.end());
    }
    return fittedCubic(points, segments.front().startDirection(), segments.back().endDirection());
}

} // namespace

void moveChosen(Strand& strand, const std::function<Point(Point)>& move) {
    if (!strand.hasChosen())
        return;
    const Strand before = strand;
    const auto moved = [&](const Joint& joint) {
        return joint.isChosen ? move(joint.position()) : joint.position();
    };
    std::vector<std::size_t> turnedLines;
    for (std::size_t i = 0; i < before.joints.size(); ++i) {
        const Joint& joint = before.joints[i];
        const Joint& next = before.has(i, Side::Leaving) ? before.joints[before.next(i)] : joint;
        if (!joint.isChosen && !next.isChosen)
            continue;
        const Point start = moved(joint);
        const Point end = moved(next);
        const Vec2 shift = start - joint.position();
        const bool isRigid = length(end - next.position() - shift) <= 1e-9 * distance(start, end);
        Segment out = joint.out;
        if (out.kind == Conic && isRigid)
            out.points[1] = out.points[1] + shift;
        else if (out.kind == Conic)
            out = asCubic(out);
        else if (out.kind == Line && !isRigid)
            turnedLines.push_back(i);
        strand.joints[i].out = withEnds(out, start, end);
    }
    for (const std::size_t line : turnedLines) {
        if (before.isSmooth(line))
            align(strand, line, Side::Arriving);
        if (before.isSmooth(before.next(line)))
            align(strand, before.next(line), Side::Leaving);
    }
}

void dragTangent(Strand& strand, std::size_t joint, Side side, Point to, bool keepsSmooth) {
    keepsSmooth = keepsSmooth && strand.isSmooth(joint);
    if (keepsSmooth && strand.away(joint, opposite(side)).kind == Line) {
        const Point position = strand.joints[joint].position();
        const Vec2 heading = -strand.away(joint, opposite(side)).startDirection();
        to = position + heading * std::max(0.0, dot(to - position, heading));
    }
    strand.setTangent(joint, side, to);
    if (keepsSmooth && strand.tangent(joint, side))
        align(strand, joint, opposite(side));
}

void pullTangents(Strand& strand, std::size_t joint, Point to) {
    const Point position = strand.joints[joint].position();
    if (strand.has(joint, Side::Arriving))
        strand.setTangent(joint, Side::Arriving, strand.isEnd(joint) ? to : position - (to - position));
    if (strand.has(joint, Side::Leaving))
        strand.setTangent(joint, Side::Leaving, to);
}

void bend(Strand& strand, std::size_t segment, double t, Vec2 offset) {
    // Nearer to an end than this, the least movement would fling the tangents far away.
    t = std::clamp(t, 0.08, 0.92);
    const double first = 3 * t * (1 - t) * (1 - t);
    const double second = 3 * t * t * (1 - t);
    const Vec2 share = offset / (first * first + second * second);
    const std::size_t next = strand.next(segment);
    const std::array wasSmooth{strand.isSmooth(segment), strand.isSmooth(next)};
    Segment& curve = strand.joints[segment].out;
    curve = asCubic(curve);
    curve.points[1] = curve.points[1] + share * first;
    curve.points[2] = curve.points[2] + share * second;
    if (wasSmooth[0])
        align(strand, segment, Side::Arriving);
    if (wasSmooth[1])
        align(strand, next, Side::Leaving);
}

void addPoint(Strand& strand, std::size_t segment, double t) {
    std::vector<Joint> halves;
    splitInto(halves, strand.joints[segment], t);
    strand.joints[segment] = halves[1];
    strand.joints.insert(strand.joints.begin() + static_cast<std::ptrdiff_t>(segment), halves[0]);
}

void makeCorners(Strand& strand) {
    for (std::size_t i = 0; i < strand.joints.size(); ++i) {
        for (const Side side : kSides) {
            if (strand.joints[i].isChosen && strand.tangent(i, side))
                strand.setTangent(i, side, strand.joints[i].position());
        }
    }
}

void makeSmooth(Strand& strand) {
    const Strand before = strand;
    for (std::size_t i = 0; i < strand.joints.size(); ++i) {
        if (!before.joints[i].isChosen || before.isEnd(i) || before.isSmooth(i))
            continue;
        const Point position = before.joints[i].position();
        const auto arm = [&](Side side) {
            return before.tangent(i, side).value_or(lerp(position, before.away(i, side).end(), 1.0 / 3)) - position;
        };
        // A line that meets a curve stays a line, and sets the direction.
        const auto staysLine = [&](Side side) {
            return before.away(i, side).kind == Line && before.away(i, opposite(side)).kind != Line;
        };
        const auto weighted = [&](Side side) { return staysLine(opposite(side)) ? Vec2{} : normalized(arm(side)); };
        const Vec2 heading = normalized(weighted(Side::Leaving) - weighted(Side::Arriving));
        for (const Side side : kSides) {
            if (!staysLine(side))
                strand.setTangent(i, side,
                                  position + heading * (length(arm(side)) * (side == Side::Leaving ? 1 : -1)));
        }
    }
}

std::optional<Strand> withoutChosen(const Strand& strand) {
    if (!strand.hasChosen())
        return strand;
    Strand rest{{}, strand.closed};
    for (std::size_t i = 0; i < strand.joints.size(); ++i) {
        if (strand.joints[i].isChosen)
            continue;
        std::vector<Segment> segments;
        bool arrives = false;
        for (std::size_t j = i; !arrives && strand.has(j, Side::Leaving); j = strand.next(j)) {
            segments.push_back(strand.joints[j].out);
            arrives = !strand.joints[strand.next(j)].isChosen;
        }
        rest.joints.push_back(arrives ? Joint{bridge(segments)} : Joint::at(strand.joints[i].position()));
    }
    if (rest.joints.size() == 2 && rest.joints[0].out.kind == Line && rest.joints[1].out.kind == Line)
        rest = {{rest.joints[0], Joint::at(rest.joints[1].position())}, false};
    return rest.joints.size() < 2 ? std::nullopt : std::optional(rest);
}

std::vector<Strand> brokenAtChosen(Strand strand) {
    std::vector<Joint>& joints = strand.joints;
    if (!strand.hasChosen())
        return {std::move(strand)};
    if (std::exchange(strand.closed, false)) {
        std::ranges::rotate(joints, std::ranges::find_if(joints, &Joint::isChosen));
        joints.push_back(Joint::at(joints[0].position()));
    }
    std::vector<Strand> parts(1);
    for (std::size_t i = 0; i < joints.size(); ++i) {
        if (joints[i].isChosen && !strand.isEnd(i)) {
            parts.back().joints.push_back(Joint::at(joints[i].position()));
            parts.emplace_back();
        }
        parts.back().joints.push_back(joints[i]);
    }
    return parts;
}

void makeLines(Strand& strand) {
    for (std::size_t i = 0; i < strand.segmentCount(); ++i) {
        if (Segment& segment = strand.joints[i].out; strand.isSegmentChosen(i))
            segment = Segment::line(segment.start(), segment.end());
    }
}

void makeCurves(Strand& strand) {
    for (std::size_t i = 0; i < strand.segmentCount(); ++i) {
        if (Segment& segment = strand.joints[i].out; strand.isSegmentChosen(i) && segment.kind == Line)
            segment = asCubic(segment);
    }
}

void addMiddles(Strand& strand) {
    std::vector<Joint> joints;
    for (std::size_t i = 0; i < strand.joints.size(); ++i) {
        if (strand.isSegmentChosen(i))
            splitInto(joints, strand.joints[i], 0.5);
        else
            joints.push_back(strand.joints[i]);
    }
    strand.joints = std::move(joints);
}

} // namespace burin
