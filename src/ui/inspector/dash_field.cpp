#include "ui/inspector/dash_field.h"

#include "document/ranges.h"
#include "document/wording.h"
#include "editor/styling/dash_presets.h"
#include "editor/styling/dash_text.h"
#include "ui/controls/list_field.h"
#include "ui/controls/specimens.h"
#include "ui/controls/text_field.h"

#include <QCoreApplication>

namespace burin {
namespace {

void showPattern(TextField& field, const QString& text, const QString& placeholder) {
    field.display(text, placeholder);
    field.setCursorPosition(0);
}

std::optional<StyleChange> settingMask(const QString& text) {
    if (!dashOfMask(text, 1))
        return std::nullopt;
    return [text](Style& style) {
        Dash dash = dashOfMask(text, style.stroke.width).value_or(Dash{});
        dash.fits = style.stroke.dash.fits;
        style.stroke.dash = std::move(dash);
    };
}

std::optional<StyleChange> settingLengths(const QString& text) {
    // 10 and 100 are likely lengths, but 1100 is a likelier mask.
    if (auto mask = settingMask(text); mask && text.trimmed().size() > 3)
        return mask;
    const auto lengths = dashLengths(text);
    if (!lengths)
        return std::nullopt;
    return [lengths = *lengths](Style& style) { style.stroke.dash.lengths = lengths; };
}

class DashField : public ListField {
    Q_DECLARE_TR_FUNCTIONS(DashField)
public:
    DashField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {
        button()->setIconSize(kDashPictureSize);
    }

protected:
    bool differsInLengths() const {
        return reading().differsIn([](const Style& style) -> auto& { return style.stroke.dash.lengths; });
    }

    void display() override {
        button()->setText(differsInLengths() ? tr("Mixed") : QString());
        button()->setIcon(dashPicture(reading().style->stroke));
    }

    void openList() override {
        constexpr int kLength = 104;
        auto* popup = new ListPopup(button(), false, {kLength + 2 * kGap, kDashPictureSize.height()});
        for (const DashPreset& preset : dashPresets())
            popup->add(translated(preset.label), dashPicture({.dash = preset.dashFor({})}, kLength));
        const DashPreset* current = presetOf(reading().style->stroke);
        open(popup, current ? current - dashPresets().data() : -1, [](int row) {
            return [row](Style& style) {
                Dash dash = dashPresets()[row].dashFor(style.stroke);
                dash.fits = style.stroke.dash.fits && !dash.lengths.empty();
                style.stroke.dash = std::move(dash);
            };
        });
    }
};

class FullDashField : public DashField {
    Q_DECLARE_TR_FUNCTIONS(DashField)
public:
    FullDashField(Editor& editor, const Attribute& attribute)
        : DashField(editor, attribute), m_lengths(newPatternField({}, settingLengths)),
          m_mask(newPatternField(tr("Bits"), settingMask)),
          m_offset(
              new NumberField(Measure::Length, ranges::kOffset.minimum, ranges::kOffset.maximum, tr("Offset"))),
          m_fit(newButton()), m_details(new QWidget) {
        describe(m_lengths, "dash-lengths",
                 tr("Lengths of dashes and gaps, such as 8 4 or 3mm 1mm; or a bit mask"));
        describe(m_mask, "dash-mask", tr("Bit mask, such as 1111000. A bit is as long as the stroke is wide"));
        describe(m_offset, "dash-offset", tr("How far into the pattern the stroke starts"));
        describe(m_fit, "dash-fit", tr("Fit dashes to ends and corners"));
        m_fit->setText(tr("Fit"));
        m_fit->setCheckable(true);
        button()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        QHBoxLayout* row = stackOn(m_details);
        QHBoxLayout* pattern = newRow(nullptr, {}, 2);
        row->addLayout(pattern, 1);
        pattern->addWidget(m_lengths, 1);
        pattern->addWidget(m_fit);
        QHBoxLayout* details = newRow(m_details);
        details->addWidget(m_mask, 1);
        details->addWidget(m_offset, 1);

        bind(m_offset, [](double offset) { return [offset](Style& style) { style.stroke.dash.offset = offset; }; });
        connect(m_fit, &QToolButton::clicked, this,
                [this](bool fits) { commit([fits](Style& style) { style.stroke.dash.fits = fits; }); });
    }

protected:
    void display() override {
        DashField::display();
        const Stroke& stroke = reading().style->stroke;
        const bool mixed = differsInLengths();
        showPattern(*m_lengths, mixed ? QString() : spelled(stroke.dash.lengths),
                    mixed ? tr("Mixed") : tr("Solid"));
        showPattern(*m_mask, reading().mixed ? QString() : maskOf(stroke.dash, stroke.width),
                    reading().mixed ? tr("Mixed") : QString());
        m_offset->setValue(stroke.dash.offset,
                           reading().differsIn([](const Style& style) { return style.stroke.dash.offset; }));
        m_fit->setChecked(stroke.dash.fits &&
                          !reading().differsIn([](const Style& style) { return style.stroke.dash.fits; }));
        m_offset->setDisabled(m_fit->isChecked());
        m_fit->setVisible(mixed || !stroke.dash.lengths.empty());
        m_details->setHidden(m_fit->isHidden());
    }

private:
    TextField* newPatternField(const QString& prefix, std::optional<StyleChange> (*changeFor)(const QString&)) {
        const auto offer = [this, changeFor](const QString& text, bool entered) {
            const auto change = changeFor(text);
            if (change && entered)
                commit(*change);
            else if (change)
                preview(*change);
            return change.has_value();
        };
        auto* field = new FreeField(offer, prefix);
        connect(field, &TextField::abandoned, this, &FullDashField::dropPreview);
        return field;
    }

    TextField* m_lengths;
    TextField* m_mask;
    NumberField* m_offset;
    QToolButton* m_fit;
    QWidget* m_details;
};

} // namespace

AttributeField* newDashField(Editor& editor, const Attribute& attribute, bool compact) {
    return compact ? new DashField(editor, attribute) : new FullDashField(editor, attribute);
}

} // namespace burin
