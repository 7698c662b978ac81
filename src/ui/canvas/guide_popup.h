#pragma once

#include <QPoint>

class QWidget;

namespace burin {

class Editor;

/// Opens fields for one guide's place and angle, at a point of `canvas`.
void openGuidePopup(Editor& editor, std::size_t index, QWidget& canvas, QPoint at);

} // namespace burin
