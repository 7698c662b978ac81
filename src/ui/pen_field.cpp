#include "ui/pen_field.h"

#include "document/wording.h"
#include "ui/list_field.h"

namespace burin {
namespace {

template <class Held, class Value = Held>
class ShapeField : public ListField {
public:
    ShapeField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {}

protected:
    static Value valueOf(const Held& held) { return *Shared<Value>(held); }
    int index() const { return static_cast<int>(valueOf(value<Held>()).shape); }

    void display() override {
        button()->setText(reading().mixed ? AttributeField::tr("Mixed")
                                          : translated(choicesOf(Value{}.shape)[index()].label));
    }

    void openList() override {
        auto* popup = new ListPopup(button(), false);
        for (const Choice& choice : choicesOf(Value{}.shape))
            popup->add(translated(choice.label));
        open(popup, index(), [this](int row) {
            return setting(attribute(), Held(Value{static_cast<decltype(Value::shape)>(row)}));
        });
    }
};

} // namespace

AttributeField* newPenField(Editor& editor, const Attribute& attribute) {
    return new ShapeField<Shared<Pen>, Pen>(editor, attribute);
}

AttributeField* newArrowField(Editor& editor, const Attribute& attribute) {
    return new ShapeField<Arrowhead>(editor, attribute);
}

} // namespace burin
