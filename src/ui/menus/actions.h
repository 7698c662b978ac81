#pragma once

#include <QAction>
#include <QMenu>

namespace burin {

/// Those of a window's commands that also have a button. They act on whichever drawing the window shows.
struct Actions {
    QAction* exportImage = nullptr;
    QAction* search = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* snap = nullptr;
    QMenu* snapKinds = nullptr;
    QAction* grid = nullptr;
    QAction* pixels = nullptr;
    QAction* addLayer = nullptr;
    QMenu* palette = nullptr;
    QMenu* palettePresets = nullptr;
    QAction* addEntry = nullptr;
    QAction* removeEntry = nullptr;
    QAction* collectColors = nullptr;
    QAction* loadPalette = nullptr;
    QList<QAction*> tools; ///< One for each of toolKinds().
    QList<QAction*> antialiasing;
    QList<QAction*> zooms;
};

} // namespace burin
