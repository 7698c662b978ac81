#pragma once

#include "editor/shaping/grips.h"
#include "editor/state.h"

#include <QCoreApplication>

namespace burin {

class Editor;

/// The selected shapes' own handles: a line's ends, a corner's radius, an arc's angles, a star's depth...
/// Polygons, paths, texts and groups have none.
class ShapeHandles {
    Q_DECLARE_TR_FUNCTIONS(ShapeHandles)
public:
    explicit ShapeHandles(Editor& editor) : m_editor(editor) {}

    void hover(const Pointer& pointer) { m_hot = gripAt(pointer); }

    // Each returns whether the event was for a handle.
    bool press(const Pointer& pointer);
    bool drag(const Pointer& pointer);
    bool release(const Pointer& pointer);

    void finish();

    bool isDragging() const { return m_drag.has_value(); }
    bool isHot() const { return m_hot.has_value(); }
    /// Empty unless the pointer is on a handle.
    QString hint() const;
    void addTo(Furniture& furniture) const;

private:
    struct Held {
        ShapeGrip grip;
        NodeId node;
        std::size_t index; ///< Among the shape's grips.
        Transform toDocument;
        Transform toShape;

        Point position() const { return toDocument(grip.position); }
    };

    struct Drag {
        Held held; ///< As it was at the press.
        Point start;
        bool hasMoved = false;
    };

    std::vector<Held> grips() const;
    std::optional<Held> gripAt(const Pointer& pointer) const;
    Point aimed(const Drag& drag, const Pointer& pointer) const;

    Editor& m_editor;
    std::optional<Held> m_hot;
    std::optional<Drag> m_drag;
};

} // namespace burin
