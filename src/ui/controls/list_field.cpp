#include "ui/controls/list_field.h"

namespace burin {

ListField::ListField(Editor& editor, const Attribute& attribute)
    : AttributeField(editor, attribute), m_button(new DropButton) {
    describe(m_button, key(), label());
    layout()->addWidget(m_button);
    connect(m_button, &DropButton::clicked, this, [this] { openList(); });
}

QHBoxLayout* ListField::stackOn(QWidget* below) {
    auto* stack = new QWidget;
    QVBoxLayout* column = newColumn(stack, {}, kRowGap);
    QHBoxLayout* row = newRow();
    column->addLayout(row);
    column->addWidget(below);
    column->addStretch();
    row->addWidget(m_button, 1);
    layout()->addWidget(stack);
    return row;
}

void ListField::open(ListPopup* popup, std::ptrdiff_t row, const std::function<StyleChange(int)>& changeFor) {
    connect(popup, &ListPopup::previewed, this, [this, changeFor](int at) { preview(changeFor(at)); });
    connect(popup, &ListPopup::chosen, this, [this, changeFor](int at) { commit(changeFor(at)); });
    connect(popup, &ListPopup::closed, this, &ListField::dropPreview);
    popup->openAt(reading().mixed ? -1 : static_cast<int>(row));
}

} // namespace burin
