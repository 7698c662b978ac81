#pragma once

// What shows of the outlines of a stack of shapes, as straight walls. They are made only where they are asked for.

#include "base/shared.h"
#include "geometry/box_tree.h"
#include "geometry/edge.h"
#include "geometry/recovery.h"

#include <functional>
#include <memory>

namespace burin {

/// A shape whose outline bounds regions.
struct Barrier {
    Shared<Path> path;
    Transform transform;
    Rect bounds;                     ///< Holds the mapped path.
    std::optional<FillRule> fill;    ///< With one, every subpath is closed.
    bool isStroked = true;           ///< Otherwise only the rim of what it fills is an outline.
    bool isOpaque = false;           ///< Its fill hides the barriers before it.
    bool isInverted = false;         ///< As a clip, it shows what lies outside its fill.
    std::optional<std::size_t> clip; ///< An earlier barrier, within whose fill alone this one shows.
};

struct Wall {
    Point from;
    Point to;
    Point before; ///< Where the outline comes from; `from` itself where it starts there.
    Point after;
    const Segment* source = nullptr; ///< That it is a chord of. A bridge over a gap has none.
    bool spansGap = false;           ///< A bridge between outlines that do not touch, even as true curves.
};

/// Points that are nearer to each other than this, about `point`, are one.
inline double grainAt(Point point) { return 1e-10 * (std::abs(point.x) + std::abs(point.y) + 100); }

/// The fraction of the way along `wall` at which it is nearest to `point`.
inline double nearestOn(const Wall& wall, Point point) { return nearestBetween(wall.from, wall.to, point); }

/// The fraction of the way from `from` to `to` at which `wall` crosses.
std::optional<double> crossingOf(Point from, Point to, const Wall& wall);

/// Walls last as long as this does.
class Walls {
public:
    /// `barriers` run from back to front. Wherever two outlines come closest, a bridge joins them if they are at
    /// most `gap` apart.
    Walls(std::vector<Barrier> barriers, double gap);
    ~Walls();
    Walls(const Walls&) = delete;
    Walls& operator=(const Walls&) = delete;

    const Rect& bounds() const { return m_bounds; }
    double gap() const { return m_gap; }

    /// Replaces `found` by all the walls and bridges that touch the line between two points, and a few more.
    void gather(Point from, Point to, std::vector<const Wall*>& found);

    /// Calls `use` with the walls of each segment that may touch `area`, in order, until it returns false.
    void forEachRun(const Rect& area, const std::function<bool(std::span<const Wall>)>& use);

    /// Whether the fill of that barrier shows at `point`, but for the barriers in front of it.
    bool fills(std::size_t barrier, Point point);

    /// One that flattens as the walls were, and remembers nothing yet.
    static CurveRecovery newRecovery(double reach);

private:
    struct Row;
    struct Piece;
    struct Outline;

    Outline& outlineOf(std::size_t barrier);
    void forEachPiece(std::size_t barrier, const Rect& area, auto&& use);
    void forEachPieceNear(Point from, Point to, double margin, auto&& use);
    bool encloses(std::size_t barrier, Point point);
    bool isUnclipped(std::size_t barrier, Point point);
    void addCutters(std::size_t barrier, const Rect& area, std::vector<Piece*>& cutters);
    const Row& wallsOf(Piece& piece);
    const Row& bridgesOf(Piece& piece);

    std::vector<Barrier> m_barriers;
    double m_gap;
    BoxTree m_tree;
    Rect m_bounds;
    std::vector<std::unique_ptr<Outline>> m_outlines; ///< One for each barrier; null until it is needed.
};

} // namespace burin
