#include "ui/inspector/inspector_section.h"

#include "ui/controls/controls.h"
#include "ui/icons.h"
#include "ui/settings.h"
#include "ui/theme.h"

#include <QPainter>

namespace burin {
namespace {

constexpr int kHeadingHeight = 22;

/// Lies behind a section's title. It is checked while the section is open.
class FoldButton : public QAbstractButton {
public:
    FoldButton() {
        setCheckable(true);
        setChecked(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        static const QIcon open = burin::icon("open", Tint::Muted);
        static const QIcon closed = burin::icon("closed", Tint::Muted);
        QPainter painter(this);
        if (hasFocus())
            painter.fillRect(0, height() - 2, width(), 2, theme().accent);
        (isChecked() ? open : closed)
            .paint(&painter, {width() - 18, (height() - 18) / 2, 18, 18}, Qt::AlignCenter, QIcon::Normal,
                   hasFocus() || underMouse() ? QIcon::On : QIcon::Off);
    }
};

} // namespace

InspectorSection::InspectorSection(const QString& title, const QString& name)
    : m_title(newLabel(title, "title")), m_note(newLabel()), m_rows(new QWidget) {
    setProperty("role", "section");
    QWidget* heading = nullptr;
    if (name.isEmpty()) {
        heading = new QWidget;
    } else {
        auto* button = new FoldButton;
        describe(button, "section-" + name, tr("%1: fold or unfold").arg(title));
        connect(button, &FoldButton::toggled, m_rows, &QWidget::setVisible);
        m_setting = "layout/unfolded/" + name;
        connect(button, &FoldButton::clicked, this, [this](bool isOpen) {
            if (isOpen == m_isSuggestedOpen)
                settings().remove(m_setting);
            else
                settings().setValue(m_setting, isOpen);
        });
        heading = m_fold = button;
    }
    heading->setFixedHeight(kHeadingHeight);
    QHBoxLayout* row = newRow(heading);
    row->addWidget(m_title, 1);
    row->addWidget(m_note);

    QVBoxLayout* column = newColumn(this, {kPanelMargin, kGap, kPanelMargin, kGap}, 0);
    column->addWidget(heading);
    column->addWidget(m_rows);
    newColumn(m_rows, {0, 3, 0, 4}, kRowGap);
}

void InspectorSection::suggestOpen(bool open) {
    if (std::exchange(m_isSuggestedOpen, open) != open)
        refold();
}

void InspectorSection::unfold() {
    if (m_fold && !m_fold->isChecked())
        m_fold->click();
}

void InspectorSection::showEvent(QShowEvent*) { refold(); }

void InspectorSection::refold() {
    if (m_fold)
        m_fold->setChecked(settings().value(m_setting, m_isSuggestedOpen).toBool());
}

QWidget* InspectorSection::addRow(const QString& caption, const QList<QWidget*>& fields) {
    auto* widget = new QWidget;
    m_rows->layout()->addWidget(widget);
    QHBoxLayout* row = newRow(widget);
    if (!caption.isEmpty()) {
        QLabel* label = newLabel(caption);
        label->ensurePolished();
        const bool wraps = label->fontMetrics().horizontalAdvance(caption) > kCaptionWidth;
        label->setWordWrap(wraps);
        const int width = wraps ? std::max(kCaptionWidth, label->minimumSizeHint().width()) : kCaptionWidth;
        label->setFixedSize(width, wraps ? label->heightForWidth(width) : kFieldHeight);
        row->addWidget(label, 0, Qt::AlignTop);
    }
    for (QWidget* field : fields) {
        if (field->minimumWidth() == 0)
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(field, 1, Qt::AlignTop);
    }
    return widget;
}

} // namespace burin
