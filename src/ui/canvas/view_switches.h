#pragma once

class QWidget;

namespace burin {

struct Actions;

/// The top bar's buttons for snapping, what it catches, and the grid.
QWidget* newViewSwitches(const Actions& actions);

} // namespace burin
