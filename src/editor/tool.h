#pragma once

#include "document/node.h"
#include "editor/furniture.h"
#include "editor/pointer.h"

#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QVariant>

namespace burin {

class Aim;
class Editor;

/// Turns gestures into previews and commits. Each Editor has one of every tool, for as long as it lives.
///
/// Between any two events the committed state may change, and a drag or a release may come with no press before
/// it. The canvas reads the cursor, the hint and the furniture again after every event and every change.
class Tool {
    Q_DISABLE_COPY_MOVE(Tool)
public:
    explicit Tool(Editor& editor) : m_editor(editor) {}
    virtual ~Tool() = default;

    // The left button. A move is sent again when a modifier key changes.
    virtual void press(const Pointer&) {}
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer&) {}
    virtual void hover(const Pointer&) {}
    /// The pointer has left the canvas, so nothing should be marked as under it.
    virtual void forgetHover() {}
    /// Comes in the place of the second press.
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }

    /// Whether the key should come to keyPress() even where it is a shortcut of the window.
    virtual bool claimsKey(const QKeyEvent&) const { return false; }
    /// Returns whether it used the key. Otherwise Escape finishes the tool, and Space pans.
    virtual bool keyPress(const QKeyEvent&) { return false; }

    /// Input methods are on while this holds.
    virtual bool isTyping() const { return false; }
    virtual void inputMethod(const QInputMethodEvent&) {}
    /// The canvas itself answers ImEnabled, and ImCursorRectangle from the Caret.
    virtual QVariant inputMethodQuery(Qt::InputMethodQuery) const { return {}; }

    /// Commits an outline that is half drawn, which can be many clicks of work.
    virtual void keepUnfinished() {}
    /// Ends whatever is under way, before a tool switch, an undo, a save or a close. The editor then drops any
    /// preview that this has not committed.
    virtual void finish() {}

    // Where the user has picked a part of the selection, such as a gradient's stop, these act on it and return
    // true.
    virtual bool removePart() { return false; }
    virtual bool paintPart(Color) { return false; }

    /// A sample of what it draws, which decides the current attributes that are shown.
    virtual std::optional<Content> product() const { return std::nullopt; }
    /// Whether a double click on such an object should switch to this tool, and click there.
    virtual bool opens(const Content&) const { return false; }

    /// Whether a press would place a point, so that what it would snap to is marked beforehand.
    virtual bool placesPoints() const { return product().has_value() && !isTyping(); }

    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// What the user can do next.
    virtual QString hint() const = 0;
    /// By default, the box of the selection.
    virtual Furniture furniture() const;

protected:
    Editor& editor() const { return m_editor; }
    Aim& aim() const;

private:
    Editor& m_editor;
};

} // namespace burin
