#pragma once

#include "editor/arranging/transforming.h"

#include <QWidget>

class QToolButton;

namespace burin {

class NumberField;

/// The selection's place, angle and size, and the buttons that line several objects up.
class PlacementFields : public QWidget {
    Q_OBJECT

public:
    /// It gives `opacity` the last place, and shows only that while nothing is selected.
    PlacementFields(Editor& editor, QWidget* opacity);

    void refresh();

private:
    using Edit = std::function<std::optional<State>(double)>;

    void bind(NumberField* field, const QString& step, const Edit& edit);
    std::optional<State> mappedBy(const Transform& map) const;
    QWidget* newAlignments();

    Editor& m_editor;
    NumberField* m_x;
    NumberField* m_y;
    NumberField* m_angle;
    NumberField* m_width;
    NumberField* m_height;
    QToolButton* m_lock;
    QWidget* m_alignments;
    std::vector<QToolButton*> m_alignButtons;
};

/// What the inspector's heading says beside the selection's name.
QString selectionNote(const Editor& editor);

} // namespace burin
