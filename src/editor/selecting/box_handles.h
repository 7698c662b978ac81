#pragma once

#include "editor/arranging/transforming.h"

#include <QCoreApplication>

namespace burin {

/// The box round the selection, with handles that scale it and a knob that turns it. In turning mode its corners
/// turn it, its sides skew it, and its pivot can be moved. A lone line, point or dimension has no box.
class BoxHandles {
    Q_DECLARE_TR_FUNCTIONS(BoxHandles)

public:
    /// It keeps its handles clear of those in `others()`.
    BoxHandles(Editor& editor, std::function<Furniture()> others) : m_editor(editor), m_others(std::move(others)) {}

    void hover(const Pointer& pointer);

    // Each returns whether the event was for a handle. A mere click is for none but the knob.
    bool press(const Pointer& pointer);
    bool drag(const Pointer& pointer);
    bool release(const Pointer& pointer);

    void finish();

    /// The mode lasts while the selection does.
    bool isTurning() const { return m_turning == m_editor.selection() && !m_turning.isEmpty(); }
    void setTurning(bool turning) { m_turning = turning ? m_editor.selection() : Selection{}; }

    bool isShown() const { return !frame().box.isNull(); }
    bool isDragging() const { return m_drag.has_value(); }
    std::optional<Qt::CursorShape> cursor() const;
    QString hint() const; ///< Empty unless a handle is in hand or under the pointer.
    void addTo(Furniture& furniture) const;

private:
    enum class Job : std::uint8_t { Scale, Turn, Knob, Skew, Pivot };

    struct Grip {
        Job job;
        Vec2 side;   ///< Which corner or side, as -1, 0 or 1 along each axis.
        Point held;  ///< The point of the selection that it stands for.
        Point shown; ///< Further out where there is no room.

        bool is(const Grip& other) const { return job == other.job && side == other.side; }
    };

    /// What a drag does so far.
    struct Change {
        Transform map;
        QString note;
    };

    struct Drag {
        Grip grip;
        SelectionFrame frame;
        Point pivot;
        Point start;
        Point end;
        std::optional<Change> change;
    };

    const SelectionFrame& frame() const;
    std::vector<Grip> grips() const;
    Change changeFor(const Drag& drag, const Pointer& pointer) const;
    Change scaling(const Drag& drag, Point target, const Pointer& pointer) const;
    static Change turning(const Drag& drag, Point target, bool isCaught, const Pointer& pointer);
    static Change skewing(const Drag& drag, Point target, const Pointer& pointer);
    static Point anchorOf(const Drag& drag, const Pointer& pointer);

    Editor& m_editor;
    std::function<Furniture()> m_others;
    Selection m_turning;
    std::optional<Grip> m_hot;
    std::optional<Drag> m_drag;

    mutable scene::ItemPtr m_framedScene;
    mutable Selection m_framed;
    mutable SelectionFrame m_frame;
};

} // namespace burin
