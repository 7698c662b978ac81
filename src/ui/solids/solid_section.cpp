#include "ui/solids/solid_section.h"

#include "document/wording.h"
#include "editor/solids/solid_edits.h"
#include "editor/solids/solid_tool.h"
#include "ui/controls/drop_list.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/inspector/inspector_section.h"
#include "ui/solids/light_list.h"

#include <QPushButton>

namespace burin {
namespace {

QString nameOf(const SolidField& field) { return "solid-" + toQt(field.key); }

/// Nothing where they differ.
std::optional<double> valueOf(const SolidField& field, std::span<const NodePtr> solids) {
    const auto read = [&](const NodePtr& node) { return field.accessors.get(solidOf(*node)); };
    if (solids.empty() || std::ranges::adjacent_find(solids, std::not_equal_to(), read) != solids.end())
        return std::nullopt;
    return read(solids.front());
}

} // namespace

SolidSection::SolidSection(Editor& editor) : m_editor(editor) {
    connect(&editor, &Editor::settled, this, &SolidSection::refresh);
    hide();
}

void SolidSection::refresh() {
    const SelectedSolids solids(m_editor.committed());
    const bool hasSolids = !solids.in(SolidScope::Pose).empty();
    const auto isFlat = [](const Placed& object) { return !object.node->solid && canBeSolid(*object.node); };
    const bool offers = !hasSolids && isSolidToolInHand(m_editor) &&
                        std::ranges::any_of(locate(m_editor.document(), m_editor.selection()), isFlat);
    if (!hasSolids && !offers) {
        hide();
        return;
    }
    if (m_rows.empty())
        build();
    m_offers->setVisible(offers);
    m_rare->setVisible(hasSolids);
    for (const Row& row : m_rows) {
        bool applies = false;
        for (const Control& control : row.controls) {
            const std::vector<NodePtr> reached = solids.with(*control.field);
            applies |= !reached.empty();
            control.display(valueOf(*control.field, reached));
            control.widget->setVisible(!reached.empty());
        }
        row.widget->setVisible(applies);
    }
    m_lights->refresh(solids);
    show();
}

void SolidSection::build() {
    auto* usual = new InspectorSection(tr("Solid"), "solid");
    m_rare = new InspectorSection(tr("Surface and lights"), "surface");
    m_rare->suggestOpen(false);
    m_offers = usual->addRow(
        {}, {newOffer(SolidForm::Extrusion, "solid-extrude", tr("Extrude"), tr("Give the selection a depth")),
             newOffer(SolidForm::Revolution, "solid-revolve", tr("Revolve"),
                      tr("Revolve the selection about its left side"))});
    for (const SolidRow& row : solidRows()) {
        std::vector<Control> controls;
        QList<QWidget*> widgets;
        for (const SolidField& field : row.fields) {
            widgets << controls.emplace_back(field.choices.empty() ? newNumber(field) : newChoice(field)).widget;
            describe(widgets.back(), nameOf(field), translated(field.label));
        }
        m_rows.push_back({(row.isRare ? m_rare : usual)->addRow({}, widgets), std::move(controls)});
    }
    m_lights = new LightList(m_editor);
    m_rare->addRow({}, {m_lights});
    auto* both = new QWidget;
    QVBoxLayout* column = newColumn(both, {}, 0);
    column->addWidget(usual);
    column->addWidget(m_rare);
    add(both);
}

QWidget* SolidSection::newOffer(SolidForm form, const QString& name, const QString& text, const QString& label) {
    auto* button = new QPushButton(text);
    describe(button, name, label);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, form] { makeSolids(m_editor, form); });
    return button;
}

SolidSection::Control SolidSection::newNumber(const SolidField& field) {
    auto* number =
        new NumberField(field.measure, field.range.minimum, field.range.maximum, translated(field.prefix));
    connect(number, &NumberField::previewed, this, [&field, this](double value) { preview(field, value); });
    connect(number, &NumberField::entered, this,
            [&field, this](double value, MergeToken token) { commit(field, value, token); });
    connect(number, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
    return {&field, number, [this, number](std::optional<double> value) {
                number->setUnits(m_editor.document().units);
                number->setValue(value.value_or(0), !value);
            }};
}

SolidSection::Control SolidSection::newChoice(const SolidField& field) {
    auto* button = new DropButton;
    connect(button, &DropButton::clicked, this, [&field, button, this] {
        auto* popup = new ListPopup(button, false);
        for (const Choice& choice : field.choices)
            popup->add(translated(choice.label));
        connect(popup, &ListPopup::previewed, this, [&field, this](int row) { preview(field, row); });
        connect(popup, &ListPopup::chosen, this, [&field, this](int row) { commit(field, row); });
        connect(popup, &ListPopup::closed, &m_editor, &Editor::dropPreview);
        popup->openAt(
            static_cast<int>(valueOf(field, SelectedSolids(m_editor.committed()).with(field)).value_or(-1)));
    });
    return {&field, button, [&field, button](std::optional<double> value) {
                button->setText(value ? translated(field.choices[static_cast<std::size_t>(*value)].label)
                                      : tr("Mixed"));
            }};
}

void SolidSection::preview(const SolidField& field, double value) {
    m_editor.preview(withSolidField(m_editor.committed(), field, value));
}

void SolidSection::commit(const SolidField& field, double value, MergeToken token) {
    m_editor.apply(tr("Change solid"), withSolidField(m_editor.committed(), field, value), token);
}

} // namespace burin
