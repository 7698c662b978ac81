#pragma once

// Cutting segments up and putting them together.

#include "geometry/path.h"
#include "geometry/proximity.h"

namespace burin {

Segment reversed(Segment segment);

/// The part between two values of t, which runs backwards where `to` is the lesser.
Segment sliced(const Segment& segment, double from, double to);

/// The same line or quadratic; an arc of up to a quarter turn moves by less than 0.03% of its radius.
Segment asCubic(const Segment& segment);

/// With other ends. A cubic's tangents go with them.
Segment withEnds(Segment segment, Point start, Point end);

/// The conic that consecutive `segments` are all parts of, unless that would be more than about a quarter turn.
std::optional<Segment> asOneConic(std::span<const Segment> segments);

/// One subpath, with nothing implied: a closed one's last segment ends on its start.
struct Subpath {
    Point start;
    std::vector<Segment> segments;
    bool closed = false;
};

std::vector<Subpath> subpathsOf(const Path& path);
void append(Path& path, const Subpath& subpath);

} // namespace burin
