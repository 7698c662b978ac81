#pragma once

// Menus at the pointer. They hold those of the menu bar's commands that suit the place and can be used now.

#include <QPoint>

class QMenuBar;

namespace burin {

class DrawingView;

/// `at` is on the canvas. A right click first selects what is there, unless that is part of the selection.
void showCanvasMenu(QMenuBar& bar, DrawingView& view, QPoint at);

void showTabMenu(QMenuBar& bar, QPoint onScreen);

} // namespace burin
