#include "geometry/walls.h"

#include "geometry/clip.h"

namespace burin {
namespace {

constexpr double kTolerance = 0.002;
/// Outlines that were meant to touch may be this far apart, by the rounding in a file.
constexpr double kTouch = 1e-4;
/// No two slacks add up to more, on curves of any ordinary size.
constexpr double kWidestTouch = 6 * kTolerance;

Rect boxOf(const Wall& wall) { return Rect::spanning(wall.from, wall.to); }

/// Whether an outline that goes on from `corner` to these two points comes no nearer to `target`.
bool isNearestAt(Point corner, Point one, Point other, Point target) {
    const auto leaves = [&](Point next) {
        return dot(next - corner, target - corner) <= grainAt(corner) * distance(corner, next);
    };
    return leaves(one) && leaves(other);
}

/// The point of `wall` at which its outline comes closest to the one with a corner on `corner`, if both do there.
std::optional<Point> facing(const Wall& wall, Point corner, Point one, Point other) {
    const double t = nearestOn(wall, corner);
    const Point target = t == 1 ? wall.to : lerp(wall.from, wall.to, t);
    const bool isClosest = isNearestAt(corner, one, other, target) &&
                           (t > 0 || isNearestAt(target, wall.before, wall.to, corner)) &&
                           (t < 1 || isNearestAt(target, wall.from, wall.after, corner));
    return isClosest ? std::optional(target) : std::nullopt;
}

/// Adds the parts of `chord` between `cuts` that show.
void addShown(const Wall& chord, std::span<double> cuts, const auto& shows, std::vector<Wall>& walls) {
    std::ranges::sort(cuts);
    Point from = chord.from;
    bool goesOn = false;
    for (const double cut : cuts) {
        const Point to = cut == 1 ? chord.to : lerp(chord.from, chord.to, cut);
        if (distance(from, to) <= grainAt(to) / 4)
            continue;
        const bool isShown = shows(from, to);
        if (isShown && !goesOn)
            walls.push_back({from, to, from == chord.from ? chord.before : chord.from, to, chord.source});
        if (isShown) {
            walls.back().to = to;
            walls.back().after = distance(to, chord.to) <= grainAt(to) ? chord.after : chord.to;
        }
        goesOn = isShown;
        from = to;
    }
}

} // namespace

std::optional<double> crossingOf(Point from, Point to, const Wall& wall) {
    const Vec2 along = to - from;
    const double first = cross(along, wall.from - from);
    const double second = cross(along, wall.to - from);
    if ((first > 0) == (second > 0))
        return std::nullopt;
    const double t = dot(lerp(wall.from, wall.to, first / (first - second)) - from, along) / dot(along, along);
    return t >= 0 && t <= 1 ? std::optional(t) : std::nullopt;
}

struct Walls::Row {
    explicit Row(std::vector<Wall> all) : walls(std::move(all)), tree(walls, boxOf) {}

    void forEachTouching(const Rect& area, auto&& use) const {
        tree.forEachTouching(area, [&](std::size_t index) { use(walls[index]); });
    }

    std::vector<Wall> walls;
    BoxTree tree;
};

/// One segment of an outline.
struct Walls::Piece {
    /// All of them, hidden or not.
    const Row& chords() {
        if (!allChords) {
            std::vector<Point> points{before, curve.start()};
            newRecovery(0).addChords(curve, points);
            // On a grid, the chords of two copies of a curve either coincide or are clearly apart.
            const double grid = std::ldexp(1.0, std::ilogb(newRecovery(1e-12).slackOf(curve)) - 5);
            for (Point& point : std::span(points).subspan(2, points.size() - 3))
                point = {std::clamp(std::round(point.x / grid) * grid, bounds.left, bounds.right),
                         std::clamp(std::round(point.y / grid) * grid, bounds.top, bounds.bottom)};
            points.push_back(after);
            std::vector<Wall> made;
            for (std::size_t i = 1; i + 2 < points.size(); ++i) {
                if (points[i] != points[i + 1])
                    made.push_back({points[i], points[i + 1], points[i - 1], points[i + 2], &curve});
            }
            allChords = std::make_unique<Row>(std::move(made));
        }
        return *allChords;
    }

    Segment curve;
    Rect bounds;
    std::size_t barrier = 0;
    Point before; ///< A point in the direction that the outline comes from.
    Point after;
    std::unique_ptr<Row> allChords;
    std::unique_ptr<Row> walls;
    std::unique_ptr<Row> bridges; ///< That start on its corners.
};

struct Walls::Outline {
    std::vector<Piece> pieces;
    BoxTree tree;
};

Walls::Walls(std::vector<Barrier> barriers, double gap)
    : m_barriers(std::move(barriers)), m_gap(gap), m_tree(m_barriers, &Barrier::bounds),
      m_outlines(m_barriers.size()) {
    for (const Barrier& barrier : m_barriers)
        m_bounds = m_bounds.united(barrier.bounds);
}

Walls::~Walls() = default;

CurveRecovery Walls::newRecovery(double reach) { return {kTolerance, reach}; }

Walls::Outline& Walls::outlineOf(std::size_t barrier) {
    if (m_outlines[barrier])
        return *m_outlines[barrier];
    const Barrier& shape = m_barriers[barrier];
    std::vector<Piece> pieces;
    for (auto& [start, segments, closed] : subpathsOf(shape.path->transformed(shape.transform))) {
        if (shape.fill && !segments.empty())
            segments.push_back(Segment::line(segments.back().end(), start));
        std::erase_if(segments, [](const Segment& segment) {
            const double size = length(segment.hullBounds().size());
            return size == 0 || !std::isfinite(size);
        });
        const std::size_t count = segments.size();
        const bool isLoop = count > 0 && segments.back().end() == start;
        for (std::size_t i = 0; i < count; ++i) {
            const Segment& curve = segments[i];
            const Vec2 arriving = i > 0 || isLoop ? segments[(i + count - 1) % count].endDirection() : Vec2{};
            const Vec2 leaving = i + 1 < count || isLoop ? segments[(i + 1) % count].startDirection() : Vec2{};
            pieces.push_back({curve, curve.bounds(), barrier, curve.start() - arriving, curve.end() + leaving});
        }
    }
    BoxTree tree(pieces, &Piece::bounds);
    m_outlines[barrier] = std::make_unique<Outline>(Outline{std::move(pieces), std::move(tree)});
    return *m_outlines[barrier];
}

void Walls::forEachPiece(std::size_t barrier, const Rect& area, auto&& use) {
    Outline& outline = outlineOf(barrier);
    outline.tree.forEachTouching(area, [&](std::size_t index) { use(outline.pieces[index]); });
}

void Walls::forEachPieceNear(Point from, Point to, double margin, auto&& use) {
    const Rect area = Rect::spanning(from, to).inflated(margin);
    m_tree.forEachTouching(area, [&](std::size_t barrier) {
        if (!clipLine(from, to, m_barriers[barrier].bounds.inflated(margin)))
            return;
        forEachPiece(barrier, area, [&](Piece& piece) {
            if (clipLine(from, to, piece.bounds.inflated(margin)))
                use(piece);
        });
    });
}

bool Walls::encloses(std::size_t barrier, Point point) {
    const Barrier& shape = m_barriers[barrier];
    if (!shape.fill || !shape.bounds.contains(point))
        return false;
    int winding = 0;
    const Rect ray{point.x, point.y, Rect::kInfinity, point.y};
    forEachPiece(barrier, ray, [&](Piece& piece) {
        if (piece.bounds.left > point.x)
            winding += windingAt(piece.curve.start(), piece.curve.end(), point);
        else
            piece.chords().forEachTouching(
                ray, [&](const Wall& chord) { winding += windingAt(chord.from, chord.to, point); });
    });
    return isFilled(winding, *shape.fill);
}

bool Walls::isUnclipped(std::size_t barrier, Point point) {
    const auto clip = m_barriers[barrier].clip;
    return !clip || (encloses(*clip, point) != m_barriers[*clip].isInverted && isUnclipped(*clip, point));
}

bool Walls::fills(std::size_t barrier, Point point) {
    return encloses(barrier, point) && isUnclipped(barrier, point);
}

void Walls::addCutters(std::size_t barrier, const Rect& area, std::vector<Piece*>& cutters) {
    for (std::optional next = barrier; next; next = m_barriers[*next].clip)
        forEachPiece(*next, area, [&](Piece& piece) { cutters.push_back(&piece); });
}

const Walls::Row& Walls::wallsOf(Piece& piece) {
    if (piece.walls)
        return *piece.walls;
    const Barrier& shape = m_barriers[piece.barrier];
    std::vector<std::size_t> covers;
    m_tree.forEachTouching(piece.bounds, [&](std::size_t other) {
        if (other > piece.barrier && m_barriers[other].isOpaque)
            covers.push_back(other);
    });
    std::vector<Piece*> cutters;
    for (const std::size_t cover : covers) {
        const std::size_t known = cutters.size();
        addCutters(cover, piece.bounds, cutters);
        if (cutters.size() == known && fills(cover, piece.curve.start()))
            return *(piece.walls = std::make_unique<Row>(std::vector<Wall>()));
    }
    if (const auto own = shape.isStroked ? shape.clip : piece.barrier)
        addCutters(*own, piece.bounds, cutters);

    const auto shows = [&](Point from, Point to) {
        const Point middle = midpoint(from, to);
        const Vec2 aside = perpendicular(normalized(to - from)) * grainAt(middle);
        const auto isWithin = [&](std::size_t other) {
            return fills(other, middle + aside) && fills(other, middle - aside);
        };
        return (isUnclipped(piece.barrier, middle + aside) || isUnclipped(piece.barrier, middle - aside)) &&
               std::ranges::none_of(covers, isWithin) && (shape.isStroked || !isWithin(piece.barrier));
    };
    std::vector<Wall> walls;
    std::vector<double> cuts;
    for (const Wall& chord : piece.chords().walls) {
        const Rect box = boxOf(chord);
        cuts = {0, 1};
        for (Piece* cutter : cutters) {
            if (!cutter->bounds.intersects(box))
                continue;
            cutter->chords().forEachTouching(box, [&](const Wall& other) {
                if (const auto t = crossingOf(chord.from, chord.to, other))
                    cuts.push_back(*t);
            });
        }
        addShown(chord, cuts, shows, walls);
    }
    return *(piece.walls = std::make_unique<Row>(std::move(walls)));
}

const Walls::Row& Walls::bridgesOf(Piece& piece) {
    if (piece.bridges)
        return *piece.bridges;
    const CurveRecovery flattening = newRecovery(kTouch / 2);
    const std::vector<Wall>& own = wallsOf(piece).walls;
    std::vector<Wall> bridges;
    const auto bridgeTo = [&](Piece& other) {
        const double touch =
            std::min(flattening.slackOf(piece.curve) + flattening.slackOf(other.curve), kWidestTouch);
        const double reach = std::max(m_gap + kTouch, touch);
        const auto bridgeFrom = [&](Point corner, Point one, Point another) {
            const Rect area = Rect::spanning(corner, corner).inflated(reach);
            if (!area.intersects(other.bounds))
                return;
            wallsOf(other).forEachTouching(area, [&](const Wall& wall) {
                const auto target = facing(wall, corner, one, another);
                if (const double span = target ? distance(corner, *target) : 0;
                    target && span > grainAt(corner) && span <= reach)
                    bridges.push_back({corner, *target, corner, *target, nullptr, span > touch});
            });
        };
        for (const Wall& wall : own) {
            if (&other != &piece || &wall == &own.front())
                bridgeFrom(wall.from, wall.before, wall.to);
        }
        bridgeFrom(own.back().to, own.back().from, own.back().after);
    };
    const double margin = m_gap + kWidestTouch;
    if (!own.empty() && piece.curve.kind == Segment::Kind::Line) {
        // Only its ends are corners, and its box may hold a whole drawing.
        std::vector<Piece*> others;
        for (const Point end : {own.front().from, own.back().to})
            forEachPieceNear(end, end, margin, [&](Piece& other) { others.push_back(&other); });
        std::ranges::sort(others);
        others.erase(std::ranges::unique(others).begin(), others.end());
        for (Piece* other : others)
            bridgeTo(*other);
    } else if (!own.empty()) {
        const Rect area = piece.bounds.inflated(margin);
        m_tree.forEachTouching(area, [&](std::size_t barrier) { forEachPiece(barrier, area, bridgeTo); });
    }
    return *(piece.bridges = std::make_unique<Row>(std::move(bridges)));
}

void Walls::gather(Point from, Point to, std::vector<const Wall*>& found) {
    found.clear();
    const double grain = 2 * std::max(grainAt(from), grainAt(to));
    const Rect area = Rect::spanning(from, to).inflated(grain);
    const auto add = [&](const Wall& wall) { found.push_back(&wall); };
    forEachPieceNear(from, to, m_gap + kWidestTouch + grain, [&](Piece& piece) {
        wallsOf(piece).forEachTouching(area, add);
        bridgesOf(piece).forEachTouching(area, add);
    });
}

void Walls::forEachRun(const Rect& area, const std::function<bool(std::span<const Wall>)>& use) {
    bool goesOn = true;
    m_tree.forEachTouching(area, [&](std::size_t barrier) {
        if (goesOn)
            forEachPiece(barrier, area, [&](Piece& piece) { goesOn = goesOn && use(wallsOf(piece).walls); });
    });
}

} // namespace burin
