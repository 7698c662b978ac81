#include "ui/layers/layer_effects.h"

#include "document/wording.h"
#include "ui/controls/controls.h"
#include "ui/icons.h"
#include "ui/inspector/attribute_field.h"
#include "ui/inspector/inspector_section.h"

#include <QCoreApplication>

namespace burin {
namespace {

constexpr std::array kPopupKeys{"blur", "shadow", "isolate"};

AttributeField* newLayerField(Editor& editor, const Attribute& attribute) {
    AttributeField* field = AttributeField::create(editor, attribute);
    field->aimAtLayer();
    const auto refresh = [field, &editor] {
        // Without its objects, whose own attributes would be slow to read.
        field->refresh(readAttributes(std::array{Placed{share({Group{}, editor.layer().style})}}));
    };
    QObject::connect(&editor, &Editor::settled, field, refresh);
    refresh();
    return field;
}

void openEffects(Editor& editor, QWidget* anchor) {
    editor.finish();
    auto* popup = new Popup(anchor);
    auto* section = new InspectorSection(anchor->accessibleName());
    section->setFixedWidth(290);
    for (const char* key : kPopupKeys) {
        const Attribute& attribute = *findAttribute(key);
        section->addRow(translated(attribute.label), {newLayerField(editor, attribute)});
    }
    QVBoxLayout* column = newColumn(popup);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(section);
    popup->open();
}

} // namespace

QWidget* newLayerBlendField(Editor& editor) { return newLayerField(editor, *findAttribute("blend")); }

QWidget* newLayerEffectsButton(Editor& editor) {
    QToolButton* button = newButton();
    describe(button, "layer-effects", QCoreApplication::translate("Layers", "Layer effects"));
    button->setIcon(icon("effects"));
    button->setCheckable(true);
    const auto refresh = [button, &editor] {
        button->setChecked(std::ranges::any_of(kPopupKeys, [&](const char* key) {
            return findAttribute(key)->get(*editor.layer().style) != findAttribute(key)->fileDefault();
        }));
    };
    QObject::connect(&editor, &Editor::settled, button, refresh);
    QObject::connect(button, &QToolButton::clicked, button, [=, &editor] {
        refresh();
        openEffects(editor, button);
    });
    refresh();
    return button;
}

} // namespace burin
