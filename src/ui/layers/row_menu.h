#pragma once

#include <QWidget>

namespace burin {

class Picking;

/// Offers the commands of `tree`'s window that suit what is picked, at a point of the screen.
void openRowMenu(QWidget& tree, Picking& picking, QPoint at);

} // namespace burin
