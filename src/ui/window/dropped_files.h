#pragma once

#include <QWidget>

#include <functional>

namespace burin {

/// From now on, while `applies` holds, .burin and SVG files that are dropped on `target` go to `open`. Any other
/// drop is left to the widget.
void openDrops(QWidget& target, std::function<bool()> applies, std::function<void(const QStringList&)> open);

} // namespace burin
