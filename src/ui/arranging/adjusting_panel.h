#pragma once

#include "editor/editor.h"
#include "editor/quantity.h"
#include "ui/inspector/inspector_section.h"

namespace burin {

struct Range;
class NumberField;

/// A section of the inspector that makes one edit to the selection, and makes it afresh as its fields change. The
/// edit is in the drawing from the start, as one undo step. The panel closes when anything else changes the drawing
/// or the selection.
class AdjustingPanel : public InspectorSection {
    Q_OBJECT

public:
    /// Shows it, with the keyboard in its first field.
    void open();

protected:
    /// `title` is also the name of the undo step. The names of its controls start with `name`.
    AdjustingPanel(Editor& editor, const QString& title, QString name);

    /// Gives the fields their first values.
    virtual void start() = 0;
    /// The edit of base(). Nothing where it is refused.
    virtual std::optional<State> result() const = 0;
    virtual void refuse() = 0;
    /// The user has moved the pivot on the canvas.
    virtual void takePivot(Point pivot) = 0;
    virtual void display() {}

    Editor& editor() const { return m_editor; }
    const State& base() const { return m_base; }

    /// A field for `value`, which must live as long as the panel.
    NumberField* newField(const QString& name, const QString& prefix, const QString& label, Measure measure,
                          const Range& range, double& value);
    /// Cancel and Done, after `more` if it is given.
    void addButtons(QWidget* more = nullptr);

    /// Makes the edit afresh. Returns whether it was allowed.
    bool apply();

    void keyPressEvent(QKeyEvent* event) override;

private:
    void leave(bool keeps);
    void follow();
    void showValues();
    void enter(State state);

    Editor& m_editor;
    QString m_name;
    std::vector<std::pair<NumberField*, const double*>> m_fields;
    State m_base;
    State m_made;
    MergeToken m_token = 0;
    bool m_isEntering = false;
};

} // namespace burin
