#pragma once

// A subpath as the user sees it: points, with a segment between each two.

#include "geometry/curves.h"

namespace burin {

struct Joint {
    Segment out; ///< To the next. At the end of an open strand, only its start counts.
    bool isChosen = false;

    static Joint at(Point position, bool isChosen = false) { return {Segment::line(position, position), isChosen}; }
    Point position() const { return out.start(); }
};

enum class Side : std::uint8_t { Arriving, Leaving };

constexpr Side opposite(Side side) { return side == Side::Arriving ? Side::Leaving : Side::Arriving; }

struct Strand {
    std::vector<Joint> joints; ///< Never empty.
    bool closed = false;

    std::size_t segmentCount() const { return joints.size() - (closed ? 0 : 1); }
    std::size_t next(std::size_t joint) const { return joint + 1 == joints.size() ? 0 : joint + 1; }
    std::size_t previous(std::size_t joint) const { return (joint == 0 ? joints.size() : joint) - 1; }
    bool has(std::size_t joint, Side side) const {
        return closed || (side == Side::Arriving ? joint > 0 : joint + 1 < joints.size());
    }
    bool isEnd(std::size_t joint) const { return !has(joint, Side::Arriving) || !has(joint, Side::Leaving); }
    bool hasChosen() const { return std::ranges::any_of(joints, &Joint::isChosen); }
    bool isSegmentChosen(std::size_t segment) const {
        return has(segment, Side::Leaving) && joints[segment].isChosen && joints[next(segment)].isChosen;
    }

    /// The segment on a side that the joint has, running away from the joint.
    Segment away(std::size_t joint, Side side) const;

    /// The far end of the tangent; nothing where no curve lies on that side, or it has no tangent there.
    std::optional<Point> tangent(std::size_t joint, Side side) const;

    /// Whether a curve passes through it without a change of direction. This is read from the geometry alone.
    bool isSmooth(std::size_t joint) const;

    /// Makes the segment on that side a cubic.
    void setTangent(std::size_t joint, Side side, Point end);

    /// Adds to an open strand a segment that starts at its end.
    void extend(const Segment& segment);
    /// Takes the last joint, which lies on the first, as that one.
    void closeOnStart();

    void reverse();
};

std::vector<Strand> strandsOf(const Path& path);
Path pathOfStrands(std::span<const Strand> strands);

} // namespace burin
