#include "geometry/recovery.h"

#include "geometry/box_tree.h"
#include "geometry/chords.h"

namespace burin {
namespace {

using Source = CurveRecovery::Source;

/// A stretch of a source, between two values of its t.
struct Piece : Source {
    double from = 0;
    double to = 1;

    double gapTo(Point point, double t) const { return distance(curve.at(t), point); }
    bool isSameCurve(const Piece& other) const { return curve.points == other.curve.points; }
    bool isCrumb() const {
        const Point start = curve.at(from);
        return gapTo(start, to) <= slack && gapTo(start, (from + to) / 2) <= slack;
    }

    /// Goes on along an edge that follows it. One that doubles back shortens it, and so a spike vanishes.
    bool extend(Point start, Point end) {
        const Point middle = midpoint(start, end);
        const double halfway = nearestOn(curve, middle, to);
        if (!(gapTo(middle, halfway) <= slack))
            return false;
        const double next = nearestOn(curve, end, 2 * halfway - to);
        if (!(gapTo(end, next) <= slack))
            return false;
        to = next;
        return true;
    }
};

/// Makes two pieces meet where their curves truly do, and returns that place.
Point meet(Piece& before, Piece& after, double reach) {
    const double slack = 3 * (before.slack + after.slack);
    const auto moveTo = [&](double onBefore, double onAfter) {
        // The curves may meet elsewhere too: they must keep together all the way from here to there.
        const Point halfway = before.curve.at((before.to + onBefore) / 2);
        const double beside = nearestOn(after.curve, halfway, (after.from + onAfter) / 2);
        if (!(after.gapTo(before.curve.at(onBefore), onAfter) <= reach) || after.gapTo(halfway, beside) > slack)
            return false;
        before.to = onBefore;
        after.from = onAfter;
        return true;
    };
    const auto endOf = [](const Segment& curve, double t) { return t < 0.5 ? curve.start() : curve.end(); };
    const Point ending = endOf(before.curve, before.to);
    const Point starting = endOf(after.curve, after.from);
    const bool sharesEnd = distance(ending, starting) <= reach;
    if (moveTo(std::round(before.to),
               sharesEnd ? std::round(after.from) : nearestOn(after.curve, ending, after.from)))
        return ending;
    if (moveTo(nearestOn(before.curve, starting, before.to), std::round(after.from)))
        return starting;
    if (const auto crossing = meetingNear(before.curve, before.to, after.curve, after.from, reach))
        moveTo(crossing->first, crossing->second);

    return keptOnAxes(after.slack < before.slack ? after.curve.at(after.from) : before.curve.at(before.to),
                      before.curve, after.curve);
}

/// The one line or arc that two consecutive segments make.
std::optional<Segment> asOne(const Segment& first, const Segment& second, double reach) {
    const Segment line = Segment::line(first.start(), second.end());
    if (first.kind == line.kind && second.kind == line.kind &&
        std::abs(cross(first.end() - line.start(), line.end() - line.start())) < reach * line.length())
        return line;
    return asOneConic(std::array{first, second});
}

class Follower {
public:
    Follower(std::span<const Source> sources, double reach)
        : m_sources(sources), m_reach(reach), m_tree(sources, boxOf) {}

    /// Empty for a sliver.
    std::vector<Piece> piecesOf(const CurveRecovery::Edges& contour) const {
        std::vector<Piece> pieces;
        double area = 0;
        double doubt = 0;
        for (const auto& [start, end] : contour) {
            follow(pieces, start, end);
            area += cross(start - contour[0].second, end - contour[0].second) / 2;
            doubt += distance(start, end) * pieces.back().slack / 2;
        }
        if (!(std::abs(area) > doubt))
            return {};
        if (pieces.size() > 1 && pieces.back().isSameCurve(pieces[0]) &&
            Piece{{pieces[0].curve, 2 * pieces[0].slack}, pieces.back().to, pieces[0].from}.isCrumb()) {
            pieces[0].from = pieces.back().from;
            pieces.pop_back();
        }
        std::erase_if(pieces, [](const Piece& piece) { return piece.isCrumb(); });
        return pieces;
    }

private:
    static Rect boxOf(const Source& source) { return source.curve.bounds().inflated(source.slack); }

    void follow(std::vector<Piece>& pieces, Point start, Point end) const {
        while (!pieces.empty()) {
            if (pieces.back().extend(start, end))
                return;
            if (!pieces.back().isCrumb())
                break;
            pieces.pop_back();
        }
        pieces.push_back(pieceUnder(start, end));
    }

    Piece pieceUnder(Point start, Point end) const {
        Piece best{{Segment::line(start, end), m_reach}};
        double leastGap = Rect::kInfinity;
        const Point middle = midpoint(start, end);
        m_tree.forEachTouching(Rect::spanning(middle, middle), [&](std::size_t index) {
            Piece piece{m_sources[index]};
            const double halfway = nearestOn(piece.curve, middle);
            if (piece.gapTo(middle, halfway) > piece.slack)
                return;
            piece.from = nearestOn(piece.curve, start, halfway);
            piece.to = nearestOn(piece.curve, end, halfway);
            const double gap = std::max(piece.gapTo(start, piece.from), piece.gapTo(end, piece.to));
            if (gap <= piece.slack && gap < leastGap) {
                leastGap = gap;
                best = piece;
            }
        });
        return best;
    }

    std::span<const Source> m_sources;
    double m_reach;
    BoxTree m_tree;
};

std::vector<Segment> segmentsOf(std::vector<Piece> pieces, double reach) {
    std::vector<Point> ends;
    ends.reserve(pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i)
        ends.push_back(meet(pieces[i], pieces[(i + 1) % pieces.size()], reach));
    std::vector<Segment> segments;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Piece& piece = pieces[i];
        const Point start = segments.empty() ? ends.back() : segments.back().end();
        const Segment segment = withEnds(sliced(piece.curve, piece.from, piece.to), start, ends[i]);
        const bool vanishes = length(segment.hullBounds().size()) <= reach;
        if (segments.empty()) {
            segments.resize(vanishes ? 0 : 1, segment);
        } else if (vanishes) {
            segments.back() = withEnds(segments.back(), segments.back().start(), ends[i]);
        } else if (const auto both = asOne(segments.back(), segment, reach)) {
            segments.back() = *both;
        } else {
            segments.push_back(segment);
        }
    }
    if (const auto both = segments.size() > 2 ? asOne(segments.back(), segments[0], reach) : std::nullopt) {
        segments[0] = *both;
        segments.pop_back();
    }
    return segments;
}

} // namespace

double CurveRecovery::toleranceOf(const Segment& segment) const {
    const double size = length(segment.hullBounds().size());
    return segment.kind == Segment::Kind::Line ? 0 : std::min(std::max(m_tolerance, 1e-7 * size), 1e-4 * size);
}

// Chords that end on the curve lie half as far again from it as the ones that were counted.
double CurveRecovery::slackOf(const Segment& segment) const { return 2.5 * toleranceOf(segment) + m_reach; }

void CurveRecovery::addChords(const Segment& segment, std::vector<Point>& points) const {
    const int count = segment.kind == Segment::Kind::Line ? 1 : Chords(segment).count(toleranceOf(segment));
    for (int i = 1; i < count; ++i)
        points.push_back(segment.at(1.0 * i / count));
    points.push_back(segment.end());
}

void CurveRecovery::flatten(const Subpath& subpath, std::vector<Point>& points) {
    points.push_back(subpath.start);
    for (const Segment& segment : subpath.segments) {
        addChords(segment, points);
        remember(segment);
    }
}

Polygons CurveRecovery::flatten(const Path& path) {
    Polygons polygons;
    for (Subpath& subpath : subpathsOf(path)) {
        if (!subpath.segments.empty() && subpath.segments.back().end() != subpath.start)
            subpath.segments.push_back(Segment::line(subpath.segments.back().end(), subpath.start));
        flatten(subpath, polygons.points);
        polygons.endContour();
    }
    return polygons;
}

Path CurveRecovery::recovered(const Polygons& polygons) const {
    std::vector<Edges> contours;
    polygons.forEachContour([&](std::span<const Point> contour) {
        Edges& edges = contours.emplace_back();
        Point start = contour.back();
        for (const Point end : contour)
            edges.emplace_back(std::exchange(start, end), end);
    });
    return recovered(contours);
}

Path CurveRecovery::recovered(std::span<const Edges> contours) const {
    const Follower follower(m_sources, m_reach);
    Path path;
    for (const Edges& contour : contours) {
        const std::vector<Segment> segments = segmentsOf(follower.piecesOf(contour), m_reach);
        if (segments.size() > 2 || std::ranges::any_of(segments, [](const Segment& s) { return s.degree() > 1; }))
            append(path, {segments[0].start(), segments, true});
    }
    return path;
}

} // namespace burin
