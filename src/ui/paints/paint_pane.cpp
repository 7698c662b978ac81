#include "ui/paints/paint_pane.h"

#include "document/wording.h"
#include "ui/controls/swatch.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/inspector/attribute_field.h"
#include "ui/paints/color_popup.h"

#include <QCheckBox>

namespace burin {

void PaintTarget::describe(QWidget* control, const QString& part, const QString& label) const {
    burin::describe(control, name(part), PaintPane::tr("%1: %2").arg(sectionTitle(attribute.section), label));
}

QString PaintTarget::name(const QString& part) const { return toQt(attribute.key) + '-' + part; }

PaintGallery* PaintTarget::newGallery(QWidget* anchor, int columns) const {
    auto* gallery = new PaintGallery(anchor, columns);
    QObject::connect(gallery, &PaintGallery::abandoned, gallery, dropPreview);
    QObject::connect(gallery, &PaintGallery::closed, gallery, dropPreview);
    return gallery;
}

PaintGallery::Entry PaintTarget::entry(const QString& part, const QString& label, const Paint& shown,
                                       const PaintChange& change) const {
    Paint picture = shown;
    change(picture);
    return {name(part),
            label,
            picture,
            picture == shown,
            std::bind_front(preview, change),
            std::bind_front(commit, change, MergeToken{0})};
}

void PaintPane::display(std::vector<Paint> paints) {
    m_paints = std::move(paints);
    showPreview();
    for (const auto& refresh : m_refreshers)
        refresh();
}

void PaintPane::showPreview(const PaintChange& change) {
    if (!m_preview)
        return;
    Paint paint = first();
    if (change)
        change(paint);
    m_preview->setPaint(paint);
}

Swatch* PaintPane::newPreview(const QString& label) {
    m_preview = new Swatch(2 * kFieldHeight + kPaneSpacing + 2);
    m_target.describe(m_preview, "preview", label);
    return m_preview;
}

NumberField* PaintPane::newNumber(const QString& name, const QString& label, const QString& prefix, Measure measure,
                                  Range range, const Part<double>& part) {
    auto* field = new NumberField(measure, range.minimum, range.maximum, prefix);
    m_target.describe(field, name, label);
    connect(field, &NumberField::previewed, this, [this, part](double value) {
        showPreview(setting(part, value));
        m_target.preview(setting(part, value));
    });
    connect(field, &NumberField::entered, this,
            [this, part](double value, MergeToken token) { m_target.commit(setting(part, value), token); });
    connect(field, &NumberField::abandoned, this, [this] {
        showPreview();
        m_target.dropPreview();
    });
    onDisplay([this, field, part] {
        if (const auto found = read(part); found.value)
            field->setValue(*found.value, found.mixed);
    });
    return field;
}

Swatch* PaintPane::newColor(const QString& name, const QString& label, const Part<Color>& part) {
    auto* swatch = new Swatch(24);
    m_target.describe(swatch, name, label);
    connect(swatch, &Swatch::clicked, this, [this, swatch, part] {
        pickColor(swatch, std::get<Color>(swatch->paint()), [part](Color color) { return setting(part, color); });
    });
    onDisplay([this, swatch, part] {
        const auto found = read(part);
        swatch->setVisible(found.value != nullptr);
        if (found.value)
            swatch->setPaint(*found.value, found.mixed);
    });
    return swatch;
}

QWidget* PaintPane::newToggle(const QString& name, const QString& label, const Part<bool>& part) {
    auto* box = new QCheckBox(label);
    box->setFocusPolicy(Qt::TabFocus);
    m_target.describe(box, name, label);
    connect(box, &QCheckBox::clicked, this,
            [this, part] { m_target.commit(setting(part, !read(part).is(true)), 0); });
    onDisplay([this, box, part] {
        const auto found = read(part);
        const Qt::CheckState state = found.is(true) ? Qt::Checked : Qt::Unchecked;
        box->setCheckState(found.mixed ? Qt::PartiallyChecked : state);
    });
    return box;
}

QWidget* PaintPane::newTiling(const Part<Tiling>& part) {
    const auto within = [part](auto... members) -> Part<double> {
        return [=](Paint& paint) {
            Tiling* tiling = part(paint);
            return tiling ? &((*tiling).*....*members) : nullptr;
        };
    };
    auto* fields = new QWidget;
    QVBoxLayout* column = newColumn(fields, {}, kPaneSpacing);
    column->addLayout(evenRow({
        newNumber("scale", tr("Scale"), tr("Scale"), Measure::Fraction, ranges::kScale, within(&Tiling::scale)),
        newNumber("angle", tr("Angle, clockwise"), tr("Angle"), Measure::Angle, ranges::kTurn,
                  within(&Tiling::angle, &Angle::degrees)),
    }));
    column->addLayout(evenRow({
        newNumber("origin-x", tr("Origin, across"), tr("Origin X"), Measure::Length, ranges::kOffset,
                  within(&Tiling::origin, &Point::x)),
        newNumber("origin-y", tr("Origin, down"), tr("Y"), Measure::Length, ranges::kOffset,
                  within(&Tiling::origin, &Point::y)),
    }));
    return fields;
}

QWidget* PaintPane::newSegments(const QString& prefix, std::span<const Choice> choices,
                                const std::function<bool(int)>& isCurrent, const std::function<void(int)>& choose) {
    auto* frame = new QFrame;
    frame->setProperty("role", "segments");
    QHBoxLayout* row = newRow(frame, QMargins() + 1, 0);
    for (int index = 0; const Choice& choice : choices) {
        QToolButton* button = newButton(kFieldHeight - 4);
        m_target.describe(button, prefix + toQt(choice.key), translated(choice.label));
        button->setText(translated(choice.label));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, button->fontMetrics().horizontalAdvance(button->text()) + 2 * kGap);
        const auto refresh = [=] { button->setChecked(isCurrent(index)); };
        connect(button, &QToolButton::clicked, this, [=] {
            refresh();
            choose(index);
        });
        onDisplay(refresh);
        ++index;
    }
    return frame;
}

void PaintPane::pickColor(QWidget* anchor, Color color, const std::function<PaintChange(Color)>& changeFor) {
    // A colour that is picked is meant to be seen.
    auto* popup = new ColorPopup(anchor, color == kTransparent ? kWhite : color);
    connect(popup, &ColorPopup::picked, this, [this, changeFor, token = newMergeToken()](Color picked) {
        m_target.commit(changeFor(picked), token);
    });
    popup->open();
}

QHBoxLayout* evenRow(std::initializer_list<QWidget*> controls) {
    QHBoxLayout* row = newRow();
    for (QWidget* control : controls)
        row->addWidget(control, 1);
    return row;
}

} // namespace burin
