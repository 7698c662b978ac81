#include "ui/solids/light_list.h"

#include "editor/solids/solid_edits.h"
#include "ui/controls/controls.h"
#include "ui/controls/late_place.h"
#include "ui/controls/segments.h"
#include "ui/controls/swatch.h"
#include "ui/controls/text_field.h"
#include "ui/icons.h"
#include "ui/paints/color_popup.h"

namespace burin {
namespace {

LightsChange ofLight(std::size_t index, std::function<void(Light&)> change) {
    return [index, change = std::move(change)](std::vector<Light>& lights) {
        if (index < lights.size())
            change(lights[index]);
    };
}

QAbstractButton* newIconButton(const QString& picture, const QString& name, const QString& label) {
    QToolButton* button = newButton();
    button->setIcon(icon(picture, Tint::Muted));
    describe(button, name, label);
    return button;
}

} // namespace

LightList::LightList(Editor& editor)
    : m_editor(editor), m_title(newLabel()), m_add(newIconButton("add", "light-add", tr("Add a light"))) {
    QVBoxLayout* column = newColumn(this, {}, 0);
    QHBoxLayout* heading = newRow();
    column->addLayout(heading);
    heading->addWidget(m_title, 1);
    heading->addWidget(m_add);
    while (m_places.size() < limits::kLights)
        column->addWidget(m_places.emplace_back(new LatePlace));
    connect(m_add, &QAbstractButton::clicked, this,
            [this] { commit([](std::vector<Light>& lights) { lights.push_back(furtherLight(lights.size())); }); });
}

void LightList::refresh(const SelectedSolids& solids) {
    const std::vector<NodePtr>& lit = solids.in(SolidScope::View);
    setVisible(!lit.empty());
    if (lit.empty())
        return;
    const std::vector<Light>& lights = solidOf(*lit.front()).lights;
    const bool areMixed =
        std::ranges::any_of(lit, [&](const NodePtr& node) { return solidOf(*node).lights != lights; });
    m_title->setText(areMixed ? tr("Lights: mixed. These are the backmost’s.") : tr("Lights"));
    m_add->setEnabled(lights.size() < limits::kLights);
    while (m_entries.size() < lights.size()) {
        const std::size_t index = m_entries.size();
        m_places[index]->add(m_entries.emplace_back(newEntry(index)).widget);
    }
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        m_entries[i].widget->setVisible(i < lights.size());
        if (i < lights.size())
            m_entries[i].display(lights[i]);
    }
}

LightList::Entry LightList::newEntry(std::size_t index) {
    const QString name = QString("light%1-").arg(index + 1);
    const auto numbered = [index](const QString& label) { return label.arg(index + 1); };
    const auto newNumber = [&](const char* key, const QString& prefix, const QString& label, Range range,
                               const Change& change) {
        auto* number = new NumberField(Measure::Number, range.minimum, range.maximum, prefix);
        describe(number, name + key, numbered(label));
        number->setStep(0.1);
        const auto setting = [=](double value) {
            return ofLight(index, [=](Light& light) { change(light, value); });
        };
        connect(number, &NumberField::previewed, this,
                [=, this](double value) { m_editor.preview(withLights(m_editor.committed(), setting(value))); });
        connect(number, &NumberField::entered, this,
                [=, this](double value, MergeToken token) { commit(setting(value), token); });
        connect(number, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
        return number;
    };
    const auto newAxis = [&](const char* key, const QString& prefix, const QString& label, double Vec3::* axis) {
        return newNumber(key, prefix, label, ranges::kLightPosition,
                         [axis](Light& light, double value) { light.position.*axis = value; });
    };

    auto* color = new Swatch(24);
    describe(color, name + "color", numbered(tr("Light %1: colour")));
    connect(color, &Swatch::clicked, this, [=, this] {
        auto* popup = new ColorPopup(color, std::get<Color>(color->paint()));
        connect(popup, &ColorPopup::picked, this, [=, this, token = newMergeToken()](Color picked) {
            // A light has no alpha, and follows no entry of the palette.
            commit(ofLight(index, [=](Light& light) { light.color = {picked.red, picked.green, picked.blue}; }),
                   token);
        });
        popup->open();
    });
    auto* kind = new Segments;
    kind->add(name + "directional", tr("Directional"));
    kind->add(name + "point", tr("Point"));
    connect(kind, &Segments::chosen, this, [=, this](int chosen) {
        commit(ofLight(index, [=](Light& light) { setIsPoint(light, chosen == 1); }));
    });
    NumberField* intensity = newNumber("intensity", tr("×"), tr("Light %1: intensity"), ranges::kLightIntensity,
                                       [](Light& light, double value) { light.intensity = value; });
    NumberField* x = newAxis("x", tr("X"), tr("Light %1: to the right, in radii of the solid"), &Vec3::x);
    NumberField* y = newAxis("y", tr("Y"), tr("Light %1: upwards, in radii of the solid"), &Vec3::y);
    NumberField* z = newAxis("z", tr("Z"), tr("Light %1: towards you, in radii of the solid"), &Vec3::z);
    QAbstractButton* remove = newIconButton("remove", name + "remove", numbered(tr("Light %1: remove")));
    connect(remove, &QAbstractButton::clicked, this, [=, this] {
        commit(
            [=](std::vector<Light>& lights) { lights.erase(lights.begin() + static_cast<std::ptrdiff_t>(index)); });
    });

    auto* widget = new QWidget;
    QVBoxLayout* column = newColumn(widget, {0, kRowGap, 0, kRowGap}, kRowGap);
    for (const QWidgetList& controls : {QWidgetList{color, kind, intensity}, QWidgetList{x, y, z, remove}}) {
        QHBoxLayout* row = newRow();
        column->addLayout(row);
        for (QWidget* control : controls)
            row->addWidget(control, control == color || control == remove ? 0 : 1);
        row->setStretchFactor(kind, 3);
    }
    return {widget, [=](const Light& light) {
                color->setPaint(light.color);
                kind->setCurrent(light.isPoint ? 1 : 0);
                intensity->setValue(light.intensity);
                x->setValue(light.position.x);
                y->setValue(light.position.y);
                z->setValue(light.position.z);
            }};
}

void LightList::commit(const LightsChange& change, MergeToken token) {
    m_editor.apply(tr("Change lights"), withLights(m_editor.committed(), change), token);
}

} // namespace burin
