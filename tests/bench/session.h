#pragma once

#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace burin::bench {

/// The page over which mixedObjects() are strewn.
constexpr Rect kMixedPage{0, 0, 1400, 900};

/// Small lines, shapes, paths and texts in 31 styles, placed at random.
std::vector<NodePtr> mixedObjects(int count, unsigned seed);

/// Puts the user's own settings aside: their layout would change what is timed, and must not be changed by it.
class ScratchSettings {
public:
    ScratchSettings();

private:
    QTemporaryDir m_folder;
};

/// A real window at 1080p with every panel open, worked through real events.
class Session {
public:
    /// With an empty drawing.
    Session();
    /// With that many mixed objects, all in sight, and their layer expanded.
    Session(int objects, unsigned seed);

    MainWindow& window() { return m_window; }
    Editor& editor() const { return m_window.view().editor(); }
    Canvas& canvas() const { return m_window.view().canvas(); }

    void key(QKeyCombination keys) const;
    /// On the button of that object name.
    void click(const char* name) const;
    /// At a point of the drawing.
    void mouse(QTest::MouseAction action, Point at, Qt::MouseButton button = Qt::LeftButton) const;

    /// Until the canvas is drawn and the window painted.
    void settle() const;

private:
    ScratchSettings m_settings;
    MainWindow m_window;
};

} // namespace burin::bench
