#include "ui/arranging/adjusting_panel.h"

#include "document/ranges.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTimer>

namespace burin {

AdjustingPanel::AdjustingPanel(Editor& editor, const QString& title, QString name)
    : InspectorSection(title), m_editor(editor), m_name(std::move(name)) {
    setObjectName(m_name + "-panel");
    hide();
    connect(&editor, &Editor::settled, this, &AdjustingPanel::follow);
}

void AdjustingPanel::open() {
    m_editor.finish();
    if (m_editor.selection().isEmpty())
        return;
    m_made = m_base = m_editor.committed();
    m_token = newMergeToken();
    start();
    show();
    apply();
    m_fields.front().first->setFocus();
    m_fields.front().first->selectAll();
}

NumberField* AdjustingPanel::newField(const QString& name, const QString& prefix, const QString& label,
                                      Measure measure, const Range& range, double& value) {
    auto* field = new NumberField(measure, range.minimum, range.maximum, prefix);
    describe(field, m_name + '-' + name, label);
    m_fields.emplace_back(field, &value);
    connect(field, &NumberField::previewed, this, [this, &value](double typed) {
        const QScopedValueRollback trial(value, typed);
        if (auto state = result())
            m_editor.preview(std::move(*state));
        else
            m_editor.dropPreview();
    });
    connect(field, &NumberField::entered, this, [this, &value](double typed) {
        const double before = std::exchange(value, typed);
        if (!isHidden() && !apply()) {
            value = before;
            showValues();
        }
    });
    connect(field, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
    return field;
}

void AdjustingPanel::addButtons(QWidget* more) {
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* done = new QPushButton(tr("Done"));
    describe(cancel, m_name + "-cancel", tr("Take this edit back (Esc)"));
    describe(done, m_name + "-done", tr("Keep this edit"));
    connect(cancel, &QPushButton::clicked, this, [this] { leave(false); });
    connect(done, &QPushButton::clicked, this, [this] { leave(true); });
    addRow({}, {more ? more : new QWidget, cancel, done});
}

void AdjustingPanel::leave(bool keeps) {
    if (!keeps)
        enter(m_base);
    returnFocus(this);
    hide();
}

void AdjustingPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        leave(false);
    else
        InspectorSection::keyPressEvent(event);
}

bool AdjustingPanel::apply() {
    std::optional<State> state = result();
    if (state) {
        enter(std::move(*state));
    } else {
        m_editor.dropPreview();
        refuse();
    }
    showValues();
    return state.has_value();
}

void AdjustingPanel::enter(State state) {
    const QScopedValueRollback entering(m_isEntering, true);
    m_editor.apply(title().text(), std::move(state), m_token);
    m_made = m_editor.committed();
}

void AdjustingPanel::follow() {
    if (isHidden() || m_isEntering)
        return;
    const State& state = m_editor.committed();
    if (state.document != m_made.document || state.selection != m_made.selection) {
        hide();
        m_made = m_base = {};
    } else if (state.pivot && state.pivot != m_made.pivot) {
        takePivot(*state.pivot);
        // The editor is still telling of the last change.
        QTimer::singleShot(0, this, [this] {
            if (!isHidden())
                apply();
        });
    }
}

void AdjustingPanel::showValues() {
    for (const auto& [field, value] : m_fields) {
        field->setUnits(m_editor.document().units);
        field->setValue(*value);
    }
    display();
}

} // namespace burin
