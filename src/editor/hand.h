#pragma once

#include "editor/editor.h"

#include <QCoreApplication>

namespace burin {

/// Passes the left button and the keys to whatever they are meant for: a guide, the measures at the pointer, or
/// the tool.
class Hand {
    Q_DECLARE_TR_FUNCTIONS(Hand)
public:
    explicit Hand(Editor& editor) : m_editor(editor) {}

    void press(const Pointer& pointer, bool isSecond);
    /// Presses as if on a new guide at that angle.
    void pullGuide(Angle angle, const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Drops any drag, with no release.
    void letGo();
    bool isDown() const { return m_isDown; }

    /// Whether the key should come here even where it is a shortcut of the window.
    bool claimsKey(const QKeyEvent& key) const;
    /// Returns whether it used the key.
    bool keyPress(const QKeyEvent& key);

    /// The guide that is held, or that a drag would take.
    std::optional<std::size_t> guide() const;
    bool isDraggingGuide() const { return m_held && m_held->hasMoved; }
    Qt::CursorShape cursor() const;
    QString hint() const;

private:
    struct HeldGuide {
        std::size_t index;
        Angle angle;
        Pointer start;
        Document document; ///< The drag ends if this is no longer the committed one.
        bool hasMoved = false;
    };

    void dragGuide(HeldGuide& held, const Pointer& pointer);
    void dropGuide(HeldGuide held, const Pointer& pointer);

    Editor& m_editor;
    Pointer m_pointer;
    bool m_isDown = false;
    std::optional<HeldGuide> m_held;
    std::optional<std::size_t> m_hovered;
};

} // namespace burin
