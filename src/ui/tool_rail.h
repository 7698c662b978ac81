#pragma once

class QWidget;

namespace burin {

struct Actions;

/// A button for each key of toolKinds(). One that stands for several tools has a mark in its corner, and lists
/// them on a right click, a long press, or a click while it is in hand.
QWidget* newToolRail(const Actions& actions);

} // namespace burin
