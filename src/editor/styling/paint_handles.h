#pragma once

#include "document/attributes.h"
#include "editor/state.h"
#include "editor/tool.h"

#include <QCoreApplication>

namespace burin {

/// The ends and stops of the selection's gradients, which can be dragged, and the marks of its vertex colours.
class PaintHandles {
    Q_DECLARE_TR_FUNCTIONS(PaintHandles)
public:
    explicit PaintHandles(Editor& editor) : m_editor(editor) {}

    void hover(const Pointer& pointer) { m_hot = gripAt(pointer); }

    // Each returns whether the event was for a handle.
    bool press(const Pointer& pointer);
    bool drag(const Pointer& pointer);
    bool release(const Pointer& pointer);
    /// Adds a stop on a gradient's line, or removes one between its ends.
    bool doubleClick(const Pointer& pointer);

    // Each returns whether a stop is picked: the last one clicked, dragged or added, while its object is selected.
    bool removePicked();
    bool paintPicked(Color color);

    void finish();

    bool isDragging() const { return m_drag.has_value(); }
    bool isHot() const { return m_hot.has_value(); }
    /// Empty where there is no gradient.
    QString hint() const;
    void addTo(Furniture& furniture) const;

private:
    /// A gradient on an object.
    struct Axis {
        NodeId node;
        const Attribute* attribute;
        Gradient gradient;
        Rect box;
        Transform toDocument;

        Point pointOf(Point fractions) const; ///< In the object's coordinates.
        Point at(double offset) const;
        double offsetOf(Point point) const;
        Point fractionsOf(Point point) const;
    };

    struct Grip {
        std::size_t axis;
        double offset;
        std::optional<std::size_t> stop; ///< Otherwise it is an end.

        friend bool operator==(const Grip&, const Grip&) = default;
    };

    struct Drag {
        Axis axis; ///< As it was at the press.
        Grip grip;
        Point start;
        bool hasMoved = false;
    };

    struct Pick {
        std::size_t axis;
        std::size_t stop;
        NodeId node;
        Selection selection;
    };

    void pick(std::size_t axis, std::size_t stop);
    std::optional<Pick> picked() const;
    const std::vector<Axis>& axes() const;
    std::optional<Grip> gripAt(const Pointer& pointer) const;
    Document withGradient(const Axis& axis, const Gradient& gradient) const;

    Editor& m_editor;
    std::optional<Grip> m_hot;
    std::optional<Drag> m_drag;
    std::optional<Pick> m_pick;

    mutable State m_source; ///< Of the two below.
    mutable std::vector<Axis> m_axes;
    mutable std::vector<Knob> m_corners;
};

/// How many vertex colours the first shape in the selection has room for. Zero where there is none.
std::size_t selectedCornerCount(const Editor& editor, const Attribute& attribute);

} // namespace burin
