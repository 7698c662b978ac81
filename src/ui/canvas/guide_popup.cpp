#include "ui/canvas/guide_popup.h"

#include "document/ranges.h"
#include "editor/aiming/guide_edits.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/icons.h"

#include <QCoreApplication>

namespace burin {
namespace {

class GuidePopup : public Popup {
    Q_DECLARE_TR_FUNCTIONS(GuidePopup)
public:
    GuidePopup(Editor& editor, std::size_t index, QWidget* anchor)
        : Popup(anchor), m_editor(editor), m_index(index) {
        newRow(this, QMargins() + kGap);
        NumberField* x = addField("guide-x", tr("X"), tr("Guide: X"), Measure::Length, ranges::kOffset,
                                  [](Guide& guide) -> double& { return guide.through.x; });
        NumberField* y = addField("guide-y", tr("Y"), tr("Guide: Y"), Measure::Length, ranges::kOffset,
                                  [](Guide& guide) -> double& { return guide.through.y; });
        addField("guide-angle", tr("∠"), tr("Guide: angle"), Measure::Angle, ranges::kTurn,
                 [](Guide& guide) -> double& { return guide.angle.degrees; });
        QToolButton* remove = newButton();
        describe(remove, "guide-remove", tr("Remove the guide"));
        remove->setIcon(icon("remove"));
        layout()->addWidget(remove);
        connect(remove, &QToolButton::clicked, this, [this] {
            close();
            m_editor.apply(tr("Remove guide"), withGuide(m_editor.document(), m_index, std::nullopt));
        });
        open();
        NumberField* first = direction(guide().angle).y == 0 ? y : x;
        first->setFocus();
        first->selectAll();
    }

private:
    Guide guide() const {
        const auto& guides = m_editor.document().guides;
        return m_index < guides.size() ? guides[m_index] : Guide{};
    }

    NumberField* addField(const QString& name, const QString& prefix, const QString& label, Measure measure,
                          Range range, double& (*numberOf)(Guide&)) {
        auto* field = new NumberField(measure, range.minimum, range.maximum, prefix);
        describe(field, name, label);
        field->setFixedWidth(104);
        field->setUnits(m_editor.document().units);
        layout()->addWidget(field);
        const auto with = [this, numberOf](double number) {
            Guide changed = guide();
            numberOf(changed) = number;
            return withGuide(m_editor.document(), m_index, changed);
        };
        const auto display = [this, field, numberOf] {
            Guide shown = guide();
            field->setValue(numberOf(shown));
        };
        connect(field, &NumberField::previewed, this,
                [this, with](double number) { m_editor.preview(with(number)); });
        connect(field, &NumberField::entered, this, [this, with](double number, MergeToken token) {
            m_editor.apply(tr("Move guide"), with(number), token);
        });
        connect(field, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
        connect(&m_editor, &Editor::settled, field, display);
        display();
        return field;
    }

    Editor& m_editor;
    std::size_t m_index;
};

} // namespace

void openGuidePopup(Editor& editor, std::size_t index, QWidget& canvas, QPoint at) {
    auto* anchor = new QWidget(&canvas);
    anchor->setGeometry({at, QSize(1, 1)});
    auto* popup = new GuidePopup(editor, index, anchor);
    QObject::connect(popup, &Popup::closed, anchor, &QObject::deleteLater);
}

} // namespace burin
