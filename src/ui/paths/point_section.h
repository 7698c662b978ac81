#pragma once

#include "geometry/point.h"
#include "ui/inspector/inspector_section.h"

#include <QKeySequence>

namespace burin {

class Editor;
class NumberField;
struct PointCommand;

/// Where the chosen points are, and a button for each thing that can be done to them. It shows while the point tool
/// has points to edit.
class PointSection : public InspectorSection {
    Q_OBJECT
public:
    explicit PointSection(Editor& editor);

private:
    NumberField* newField(double Point::* axis, const QString& prefix);
    void refresh();

    Editor& m_editor;
    NumberField* m_x;
    NumberField* m_y;
    QList<QAbstractButton*> m_buttons; ///< One for each of pointCommands().
};

/// Its shortcut, if it has one.
QList<QKeySequence> keysOf(const PointCommand& command);

} // namespace burin
