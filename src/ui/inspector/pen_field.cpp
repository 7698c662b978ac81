#include "ui/inspector/pen_field.h"

#include "document/ranges.h"
#include "editor/styling/pen_presets.h"
#include "ui/controls/bit_grid_editor.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/specimens.h"
#include "ui/controls/text_field.h"
#include "ui/inspector/pen_polygon_editor.h"

#include <QCoreApplication>

namespace burin {
namespace {

StyleChange changingPen(std::function<void(Pen&)> change) {
    return [change = std::move(change)](Style& style) {
        Pen pen = *style.stroke.pen;
        change(pen);
        style.stroke.pen = std::move(pen);
    };
}

bool hasTilt(PenShape shape) { return shape != PenShape::Round && shape != PenShape::Span; }
bool hasAspect(PenShape shape) { return hasTilt(shape) && shape != PenShape::Nib; }

class PenField : public AttributeField {
    Q_DECLARE_TR_FUNCTIONS(PenField)
public:
    PenField(Editor& editor, const Attribute& attribute)
        : AttributeField(editor, attribute),
          m_shapes(newSegments(
              choicesOf(PenShape{}),
              [](int index) { return penPicture(reshaped({}, static_cast<PenShape>(index))); },
              [](int index) {
                  return changingPen([index](Pen& pen) { pen = reshaped(pen, static_cast<PenShape>(index)); });
              })),
          m_aspect(
              new NumberField(Measure::Number, ranges::kAspect.minimum, ranges::kAspect.maximum, tr("Aspect"))),
          m_tilt(new NumberField(Measure::Angle, ranges::kTurn.minimum, ranges::kTurn.maximum, tr("Tilt"))),
          m_edit(newButton()), m_details(new QWidget) {
        describe(m_aspect, "pen-aspect", tr("The pen's height over its width"));
        describe(m_tilt, "pen-tilt", tr("The pen's tilt, clockwise"));
        describe(m_edit, "pen-edit", tr("Edit the pen's shape"));
        m_edit->setText(tr("Edit…"));
        m_aspect->setStep(0.1);

        auto* stack = new QWidget;
        layout()->addWidget(stack);
        QVBoxLayout* column = newColumn(stack, {}, kRowGap);
        column->addWidget(m_shapes);
        column->addWidget(m_details);
        QHBoxLayout* details = newRow(m_details);
        details->addWidget(m_aspect, 5);
        details->addWidget(m_tilt, 4);
        details->addWidget(m_edit);

        bind(m_aspect, [](double aspect) {
            return changingPen([aspect](Pen& pen) { pen.aspect = hasAspect(pen.shape) ? aspect : pen.aspect; });
        });
        bind(m_tilt, [](double degrees) {
            return changingPen([degrees](Pen& pen) { pen.tilt = hasTilt(pen.shape) ? Angle{degrees} : pen.tilt; });
        });
        connect(m_edit, &QToolButton::clicked, this, &PenField::openEditor);
    }

protected:
    void display() override {
        const PenShape shape = pen().shape;
        const bool mixed = differsIn(&Pen::shape);
        m_shapes->setCurrent(mixed ? -1 : static_cast<int>(shape));
        m_aspect->setValue(pen().aspect, differsIn(&Pen::aspect));
        m_tilt->setValue(pen().tilt.degrees, differsIn(&Pen::tilt));
        m_aspect->setVisible(mixed || hasAspect(shape));
        m_edit->setVisible(!mixed && (shape == PenShape::Polygon || shape == PenShape::Bitmap));
        m_details->setVisible(mixed || hasTilt(shape));
    }

private:
    const Pen& pen() const { return *reading().style->stroke.pen; }

    bool differsIn(auto Pen::* part) const {
        return reading().differsIn([&](const Style& style) { return *style.stroke.pen.*part; });
    }

    void openEditor() {
        auto* popup = new Popup(m_edit);
        QVBoxLayout* column = newColumn(popup, QMargins() + 2 * kGap);
        if (pen().shape == PenShape::Bitmap) {
            auto* cells = new BitGridEditor("pen-bitmap", tr("Bitmap pen"));
            cells->setGrid(pen().bitmap);
            column->addWidget(cells);
            connect(cells, &BitGridEditor::edited, this, [this](const BitGrid& grid, MergeToken token) {
                commit(changingPen([grid](Pen& pen) { pen.bitmap = grid; }), token);
            });
        } else {
            auto* corners = new PenPolygonEditor(pen().polygon);
            column->addWidget(corners);
            connect(corners, &PenPolygonEditor::edited, this,
                    [this](const std::vector<Point>& polygon, MergeToken token) {
                        commit(changingPen([polygon](Pen& pen) { pen.polygon = polygon; }), token);
                    });
        }
        popup->open();
    }

    Segments* m_shapes;
    NumberField* m_aspect;
    NumberField* m_tilt;
    QToolButton* m_edit;
    QWidget* m_details;
};

} // namespace

AttributeField* newPenField(Editor& editor, const Attribute& attribute) { return new PenField(editor, attribute); }

} // namespace burin
