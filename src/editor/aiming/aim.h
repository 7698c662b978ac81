#pragma once

#include "document/node_id.h"
#include "editor/aiming/measures.h"
#include "editor/aiming/snapping.h"
#include "editor/pointer.h"

namespace burin {

class Editor;
class Snapper;
struct Snapped;

/// Where the user means a point to be. Every tool that places or drags a point asks here, on each event, and so
/// gets snapping with its mark, the measures at the pointer, and typed measures. `ignored` objects catch nothing,
/// and nothing does while Ctrl is held.
class Aim {
public:
    explicit Aim(const Editor& editor) : m_editor(editor) {}

    Point point(const Pointer& pointer, const Selection& ignored = {});
    /// Shows the length and the angle from `anchor`. Shift keeps the angle to multiples of `step`.
    Point from(Point anchor, const Pointer& pointer, const Selection& ignored = {}, Angle step = {15});
    /// The corner of a box, opposite `anchor`. Shows the width and the height, which Shift keeps equal.
    Point corner(Point anchor, const Pointer& pointer, const Selection& ignored = {});
    /// How far to move objects that were taken hold of at `grab`. Their own points and edges are what is caught.
    Vec2 move(Point grab, const Pointer& pointer, const Selection& moved);

    const Snapping& snapping() const { return m_snapping; }
    void setSnapping(const Snapping& snapping) { m_snapping = snapping; }

    // What the last question led to, for the canvas to show.
    std::optional<Point> answer() const { return m_answer; }
    const std::vector<Catch>& catches() const { return m_catches; }
    std::optional<std::array<Measures::Field, 2>> fields() const;

    /// Null unless a tool is measuring.
    Measures* measures() { return m_reach ? &m_reach->measures : nullptr; }
    /// `pointer`, or an exact one at the point that is typed.
    Pointer guided(const Pointer& pointer);
    /// Runs an event that may ask a question. Without one, the last is forgotten.
    void during(const std::function<void()>& event);
    void forget();

private:
    /// A question that has an anchor.
    struct Reach {
        Point anchor;
        Measures measures;
        std::function<Point(const Pointer&)> place;
        Vec2 offset;
        double factor = 1; ///< What is shown, over the offset.
    };

    struct Moved {
        Point grab;
        std::vector<Point> landmarks;
        Rect box;
    };

    Snapper snapper(const Rect& area, const Pointer& pointer, const Selection& ignored) const;
    Point take(Snapped snapped);
    Point reach(Measures::Kind kind, Point anchor, const Pointer& pointer,
                std::function<Point(const Pointer&)> place);

    const Editor& m_editor;
    Snapping m_snapping;
    std::optional<Point> m_answer;
    std::vector<Catch> m_catches;
    std::optional<Reach> m_reach;
    bool m_hasReached = false;
    std::optional<Moved> m_moved;
};

} // namespace burin
