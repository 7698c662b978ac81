#pragma once

#include <QWidget>

#include <functional>

namespace burin {

/// From now on, palettes that are dropped on `target` go to `open`, and while `applies` holds, so do .burin and SVG
/// files. Any other drop is left to the widget.
void openDrops(QWidget& target, std::function<bool()> applies, std::function<void(const QStringList&)> open);

} // namespace burin
