#pragma once

// The strips round the canvas.

#include "editor/styling/restyle.h"

#include <QFrame>

namespace burin {

class AttributeField;
class Canvas;
class Editor;
struct Actions;

/// Undo and redo, the attributes that are changed most, the search for commands, and Export.
class TopBar : public QFrame {
    Q_OBJECT
public:
    TopBar(Editor& editor, const Actions& actions);

    void refresh(const Readings& readings);

private:
    std::vector<AttributeField*> m_fields;
};

/// Colours that a click gives to the fill, and a Shift-click or a right click to the stroke.
QWidget* newSwatchStrip(Editor& editor);

/// What the tool does next, where the pointer is, the antialiasing method and the zoom.
QWidget* newStatusBar(Editor& editor, const Canvas& canvas, const Actions& actions);

} // namespace burin
