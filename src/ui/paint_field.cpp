#include "ui/paint_field.h"

#include "ui/controls.h"
#include "ui/paint_picker.h"

namespace burin {
namespace {

class PaintField : public AttributeField {
public:
    PaintField(Editor& editor, const Attribute& attribute, bool compact)
        : AttributeField(editor, attribute),
          m_picker(new PaintPicker(key(), sectionTitle(attribute.section),
                                   compact ? PaintPicker::Form::Compact : PaintPicker::Form::Full)) {
        layout()->addWidget(m_picker);
        connect(m_picker, &PaintPicker::picked, this, [this, &attribute](const Paint& paint, MergeToken token) {
            commit(setting(attribute, paint), token);
        });
    }

protected:
    void display() override { m_picker->setPaint(value<Paint>(), reading().mixed); }

private:
    PaintPicker* m_picker;
};

} // namespace

AttributeField* newPaintField(Editor& editor, const Attribute& attribute, bool compact) {
    return new PaintField(editor, attribute, compact);
}

} // namespace burin
