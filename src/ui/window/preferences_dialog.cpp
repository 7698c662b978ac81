#include "ui/window/preferences_dialog.h"

#include "document/choices.h"
#include "ui/controls/controls.h"
#include "ui/controls/drop_list.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/theme.h"
#include "ui/window/language.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>

namespace burin {

template <class Value>
void PreferencesDialog::choose(Value Preferences::* member, Value value) {
    Preferences chosen = preferences();
    chosen.*member = std::move(value);
    setPreferences(chosen);
    followThemeChoice();
    for (const auto& refresher : m_refreshers)
        refresher(chosen);
}

template <class Value>
Segments* PreferencesDialog::newChoice(Value Preferences::* member) {
    constexpr int kWidth = 220;
    auto* segments = new Segments;
    segments->setMinimumWidth(kWidth);
    connect(segments, &Segments::chosen, this,
            [this, member](int index) { choose(member, static_cast<Value>(index)); });
    m_refreshers.emplace_back(
        [segments, member](const Preferences& chosen) { segments->setCurrent(static_cast<int>(chosen.*member)); });
    return segments;
}

NumberField* PreferencesDialog::newNudge() {
    auto* field = new NumberField(Measure::Length, Preferences::kLeastNudge, Preferences::kGreatestNudge);
    describe(field, "nudge", tr("How far an arrow key moves the selection"));
    connect(field, &NumberField::entered, this, [this](double length) { choose(&Preferences::nudge, length); });
    m_refreshers.emplace_back([field](const Preferences& chosen) {
        field->setUnits({chosen.unit});
        field->setValue(chosen.nudge);
    });
    return field;
}

QLayout* PreferencesDialog::newLanguage() {
    const QStringList codes = QStringList{QString()} + languages();
    const auto nameOf = [](const QString& code) { return code.isEmpty() ? tr("System") : nameOfLanguage(code); };
    auto* button = new DropButton;
    describe(button, "language", tr("Language"));
    QLabel* remark = newLabel(tr("Applies when Burin next starts."));
    remark->setObjectName("languageRemark");
    remark->hide();
    connect(button, &DropButton::clicked, this, [=, this] {
        auto* popup = new ListPopup(button, false);
        for (const QString& code : codes)
            popup->add(nameOf(code));
        connect(popup, &ListPopup::chosen, this, [=, this](int row) {
            choose(&Preferences::language, codes[row]);
            remark->show();
        });
        popup->openAt(static_cast<int>(codes.indexOf(preferences().language)));
    });
    m_refreshers.emplace_back([=](const Preferences& chosen) { button->setText(nameOf(chosen.language)); });
    QVBoxLayout* column = newColumn(nullptr, {}, kRowGap);
    column->addWidget(button);
    column->addWidget(remark);
    return column;
}

PreferencesDialog::PreferencesDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Preferences"));
    QLayout* language = newLanguage();
    Segments* look = newChoice(&Preferences::theme);
    look->add("theme-system", tr("System"));
    look->add("theme-light", tr("Light"));
    look->add("theme-dark", tr("Dark"));
    Segments* unit = newChoice(&Preferences::unit);
    for (const Choice& choice : choicesOf(Unit{}))
        unit->add("unit-" + toQt(choice.key), toQt(choice.key));
    NumberField* nudge = newNudge();
    Segments* wheel = newChoice(&Preferences::wheelZooms);
    wheel->add("wheel-pans", tr("Pans"));
    wheel->add("wheel-zooms", tr("Zooms"));

    auto* start = new QCheckBox(tr("Offer examples and recent files"));
    describe(start, "startScreenShown", start->text());
    start->setChecked(preferences().showsStartScreen);
    connect(start, &QCheckBox::clicked, this, [this](bool isOn) { choose(&Preferences::showsStartScreen, isOn); });

    auto* done = new QPushButton(tr("Done"));
    describe(done, "done", done->text());
    done->setDefault(true);
    done->setFocus();
    connect(done, &QPushButton::clicked, this, &QDialog::accept);

    auto* form = new QFormLayout;
    form->setHorizontalSpacing(kPanelMargin);
    form->setVerticalSpacing(kGap + kRowGap);
    form->addRow(newLabel(tr("Language")), language);
    form->addRow(newLabel(tr("Theme")), look);
    form->addRow(newLabel(tr("Unit of new drawings")), unit);
    form->addRow(newLabel(tr("Arrow keys nudge by")), nudge);
    form->addRow(newLabel(tr("The mouse wheel")), wheel);
    form->addRow(newLabel(tr("At the start")), start);
    QVBoxLayout* column = newColumn(this, QMargins() + (kPanelMargin + kRowGap), kPanelMargin);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(form);
    column->addWidget(done, 0, Qt::AlignRight);
    for (const auto& refresher : m_refreshers)
        refresher(preferences());
}

} // namespace burin
