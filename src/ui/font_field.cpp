#include "ui/font_field.h"

#include "text/fonts.h"
#include "ui/list_field.h"

namespace burin {
namespace {

class FontField : public ListField {
public:
    FontField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {}

protected:
    void display() override { button()->setText(reading().mixed ? AttributeField::tr("Mixed") : value<QString>()); }

    void openList() override {
        auto* popup = new ListPopup(button(), true);
        const QStringList families = text::families();
        for (const QString& family : families)
            popup->add(family);
        open(popup, families.indexOf(value<QString>()),
             [this, families](int row) { return setting(attribute(), families[row]); });
    }
};

} // namespace

AttributeField* newFontField(Editor& editor, const Attribute& attribute) {
    return new FontField(editor, attribute);
}

} // namespace burin
