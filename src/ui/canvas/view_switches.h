#pragma once

class QWidget;

namespace burin {

struct Actions;

/// The top bar's buttons for snapping, what it catches, the grid and the pixel preview.
QWidget* newViewSwitches(const Actions& actions);

} // namespace burin
