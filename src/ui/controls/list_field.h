#pragma once

#include "ui/controls/drop_list.h"
#include "ui/inspector/attribute_field.h"

namespace burin {

/// A button that opens a list, whose rows preview as the pointer passes them.
class ListField : public AttributeField {
protected:
    ListField(Editor& editor, const Attribute& attribute);

    virtual void openList() = 0;

    DropButton* button() const { return m_button; }

    /// Moves the button to the start of a row, and returns that. `below` lies beneath it.
    QHBoxLayout* stackOn(QWidget* below);

    /// Opens `popup` with `row` marked. `changeFor` says what each row does.
    void open(ListPopup* popup, std::ptrdiff_t row, const std::function<StyleChange(int)>& changeFor);

private:
    DropButton* m_button;
};

} // namespace burin
