#include "ui/inspector/shape_section.h"

#include "document/wording.h"
#include "editor/shaping/shape_commands.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/specimens.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/icons.h"

namespace burin {
namespace {

QString nameOf(const ShapeField& field) { return "shape-" + toQt(field.key); }

/// Null where the choices go by their labels.
QIcon pictureOf(const ShapeField& field, int choice) {
    if (field.key != "mark")
        return {};
    return picture({Mark{{12, 8}, static_cast<MarkShape>(choice), 8}, Style{.stroke = {{.width = 1.5}, kBlack}}},
                   kChoicePictureSize);
}

/// Tab then comes to the fields of `row` straight after `previous`, though they were made last. Returns the last.
QWidget* chainedAfter(QWidget* previous, const QWidget& row) {
    for (QWidget* control : row.findChildren<QWidget*>()) {
        if (control->focusPolicy() & Qt::TabFocus)
            QWidget::setTabOrder(std::exchange(previous, control), control);
    }
    return previous;
}

} // namespace

ShapeSection::ShapeSection(Editor& editor) : InspectorSection(tr("Shape"), "shape"), m_editor(editor) {
    connect(&editor, &Editor::settled, this, &ShapeSection::refresh);
    hide();
}

void ShapeSection::refresh() {
    const std::vector<Placed> shapes = shownShapes(m_editor);
    const Rows* shown = shapes.empty() ? nullptr : &shapeRowsOf(shapes[0].node->content);
    const auto applies = [&](const ShapeRow& row) { return row.isRemembered || !m_editor.selection().isEmpty(); };
    if (!shown || std::ranges::none_of(*shown, applies)) {
        hide();
        return;
    }
    if (!m_made.contains(shown))
        m_made[shown] = newRows(*shown);
    for (const auto& [rows, made] : m_made) {
        for (std::size_t i = 0; i < made.size(); ++i) {
            const ShapeRow& row = (*rows)[i];
            made[i].widget->setVisible(rows == shown && applies(row));
            for (std::size_t k = 0; rows == shown && k < row.fields.size(); ++k)
                made[i].controls[k].display(readShapes(shapes, row.fields[k]));
        }
    }
    show();
}

std::vector<ShapeSection::Row> ShapeSection::newRows(const Rows& rows) {
    std::vector<Row> made;
    auto* previous = findChild<QWidget*>("section-shape");
    for (const ShapeRow& row : rows) {
        std::vector<Control> controls;
        QList<QWidget*> widgets;
        for (const ShapeField& field : row.fields) {
            if (field.kind == ShapeField::Kind::Choice)
                controls.push_back(newChoice(rows, field));
            else
                controls.push_back(field.kind == ShapeField::Kind::Text ? newWords(rows, field)
                                                                        : newNumber(rows, field));
            widgets << controls.back().widget;
        }
        made.push_back({addRow(translated(row.caption), widgets), std::move(controls)});
        previous = chainedAfter(previous, *made.back().widget);
    }
    return made;
}

ShapeSection::Control ShapeSection::newNumber(const Rows& rows, const ShapeField& field) {
    auto* number =
        new NumberField(field.measure, field.range.minimum, field.range.maximum, translated(field.prefix));
    describe(number, nameOf(field), translated(field.label));
    connect(number, &NumberField::previewed, this,
            [&, this](double value) { previewShapes(m_editor, rows, field, value); });
    connect(number, &NumberField::entered, this,
            [&, this](double value, MergeToken token) { commitShapes(m_editor, rows, field, value, token); });
    connect(number, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
    return {number, [this, number](const std::optional<ShapeValue>& value) {
                number->setUnits(m_editor.document().units);
                number->setValue(value ? std::get<double>(*value) : 0, !value);
            }};
}

ShapeSection::Control ShapeSection::newChoice(const Rows& rows, const ShapeField& field) {
    auto* segments = new Segments;
    for (int index = 0; const Choice& choice : field.choices)
        segments->add(nameOf(field) + '-' + toQt(choice.key), translated(choice.label), pictureOf(field, index++));
    connect(segments, &Segments::chosen, this,
            [&, this](int index) { commitShapes(m_editor, rows, field, 1.0 * index); });
    connect(segments, &Segments::pointedAt, this, [&, this](int index) {
        if (index >= 0)
            previewShapes(m_editor, rows, field, 1.0 * index);
        else if (m_editor.shown().selection == m_editor.selection())
            m_editor.dropPreview();
    });
    return {segments, [segments](const std::optional<ShapeValue>& value) {
                segments->setCurrent(value ? static_cast<int>(std::get<double>(*value)) : -1);
            }};
}

ShapeSection::Control ShapeSection::newWords(const Rows& rows, const ShapeField& field) {
    auto* words = new FreeField([&, this](const QString& text, bool isEntered) {
        isEntered ? commitShapes(m_editor, rows, field, text) : previewShapes(m_editor, rows, field, text);
        return true;
    });
    words->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    describe(words, nameOf(field), translated(field.label));
    connect(words, &TextField::abandoned, &m_editor, &Editor::dropPreview);
    return {words, [words](const std::optional<ShapeValue>& value) {
                words->display(value ? std::get<QString>(*value) : QString(),
                               value ? tr("<> stands for the measure") : tr("Mixed"));
            }};
}

} // namespace burin
