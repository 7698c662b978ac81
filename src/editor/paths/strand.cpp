#include "editor/paths/strand.h"

#include "geometry/fitting.h"

namespace burin {

Segment Strand::away(std::size_t joint, Side side) const {
    return side == Side::Leaving ? joints[joint].out : reversed(joints[previous(joint)].out);
}

std::optional<Point> Strand::tangent(std::size_t joint, Side side) const {
    if (!has(joint, side))
        return std::nullopt;
    const Segment segment = away(joint, side);
    const Point end = asCubic(segment).points[1];
    return segment.kind == Segment::Kind::Line || end == segment.start() ? std::nullopt : std::optional(end);
}

bool Strand::isSmooth(std::size_t joint) const {
    constexpr double kSlightest = Angle{1}.radians();
    if (isEnd(joint))
        return false;
    const auto isFirm = [&](Side side) {
        return tangent(joint, side) || away(joint, side).kind == Segment::Kind::Line;
    };
    const Segment& before = joints[previous(joint)].out;
    const Segment& after = joints[joint].out;
    return before.degree() + after.degree() > 2 && isFirm(Side::Arriving) && isFirm(Side::Leaving) &&
           turnBetween(before.endDirection(), after.startDirection()) < kSlightest;
}

void Strand::setTangent(std::size_t joint, Side side, Point end) {
    Segment& segment = joints[side == Side::Leaving ? joint : previous(joint)].out;
    const auto [start, first, second, last] = asCubic(segment).points;
    const bool wasLine = segment.kind == Segment::Kind::Line;
    segment = Segment::cubic(start, wasLine ? start : first, wasLine ? last : second, last);
    segment.points[side == Side::Leaving ? 1 : 2] = end;
    if (segment.points[1] == start && segment.points[2] == last)
        segment = Segment::line(start, last);
}

void Strand::extend(const Segment& segment) {
    joints.back().out = withEnds(segment, joints.back().position(), segment.end());
    joints.push_back(Joint::at(segment.end()));
}

void Strand::closeOnStart() {
    closed = true;
    if (joints.size() == 1)
        return;
    joints.pop_back();
    Segment& last = joints.back().out;
    last = withEnds(last, last.start(), joints[0].position());
}

void Strand::reverse() {
    std::vector<Joint> turned;
    for (std::size_t i = joints.size(); i-- > 0;) {
        turned.push_back(Joint::at(joints[i].position(), joints[i].isChosen));
        if (has(i, Side::Arriving))
            turned.back().out = away(i, Side::Arriving);
    }
    // A loop keeps its first point.
    if (closed)
        std::ranges::rotate(turned, turned.end() - 1);
    joints = std::move(turned);
}

std::vector<Strand> strandsOf(const Path& path) {
    std::vector<Strand> strands;
    for (const Subpath& subpath : subpathsOf(path)) {
        Strand& strand = strands.emplace_back(Strand{{Joint::at(subpath.start)}});
        for (const Segment& segment : subpath.segments)
            strand.extend(segment);
        if (subpath.closed)
            strand.closeOnStart();
    }
    return strands;
}

Path pathOfStrands(std::span<const Strand> strands) {
    Path path;
    for (const Strand& strand : strands) {
        Subpath subpath{strand.joints[0].position(), {}, strand.closed};
        subpath.segments.reserve(strand.segmentCount());
        for (const Joint& joint : std::span(strand.joints).first(strand.segmentCount()))
            subpath.segments.push_back(joint.out);
        append(path, subpath);
    }
    return path;
}

} // namespace burin
