#include "ui/window/banner.h"

#include "ui/controls/controls.h"
#include "ui/icons.h"
#include "ui/theme.h"

#include <QEvent>
#include <QPainter>
#include <QScrollArea>

namespace burin {
namespace {

constexpr int kSignSide = 18;
constexpr int kPadding = 4;
constexpr std::chrono::seconds kTimeToRead(4);

struct Look {
    const char* sign;
    QColor Theme::* ground;
};

/// In the order of Tone.
constexpr std::array<Look, 3> kLooks{
    {{"success", &Theme::success}, {"notice", &Theme::notice}, {"failure", &Theme::failure}}};

} // namespace

Banner::Banner(QWidget* over) : QFrame(over), m_text(newLabel({}, "message")) {
    setObjectName("banner");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_text->setObjectName("bannerText");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    QToolButton* dismiss = newButton();
    describe(dismiss, "dismiss", tr("Dismiss"));
    dismiss->setIcon(icon("close"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* scroller = new QScrollArea;
    scroller->setObjectName("bannerScroller");
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_text);
    QHBoxLayout* row = newRow(this, {kPanelMargin + kSignSide + kGap, kPadding, kGap, kPadding + 1});
    row->addWidget(scroller, 1);
    row->addWidget(dismiss, 0, Qt::AlignTop);

    m_leaving.setInterval(kTimeToRead);
    connect(&m_leaving, &QTimer::timeout, this, [this] {
        if (underMouse())
            return;
        m_leaving.stop();
        hide();
    });
    over->installEventFilter(this);
    hide();
}

void Banner::say(const QString& text, Tone tone) {
    m_text->setText(text);
    if (QToolButton* old = std::exchange(m_button, nullptr)) {
        old->hide();
        old->deleteLater(); // Its own click may have led here.
    }
    m_tone = tone;
    if (tone == Tone::Success)
        m_leaving.start();
    else
        m_leaving.stop();
    show();
    raise();
    fit();
    update();
}

void Banner::offer(const QString& text, const QString& button, const std::function<void()>& act) {
    say(text, Tone::Notice);
    m_button = new QToolButton;
    describe(m_button, "bannerOffer", button);
    m_button->setText(button);
    m_button->setProperty("role", "plain");
    m_button->setFixedHeight(kFieldHeight);
    connect(m_button, &QToolButton::clicked, this, act);
    static_cast<QBoxLayout*>(layout())->insertWidget(1, m_button, 0, Qt::AlignTop);
    m_button->show();
    fit();
}

bool Banner::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        fit();
    return false;
}

void Banner::paintEvent(QPaintEvent*) {
    const Look& look = kLooks.at(static_cast<std::size_t>(m_tone));
    QPainter painter(this);
    painter.fillRect(rect(), theme().*look.ground);
    painter.fillRect(0, height() - 1, width(), 1, theme().border);
    icon(look.sign, Tint::None)
        .paint(&painter, {kPanelMargin - 2, kPadding + (kFieldHeight - kSignSide) / 2, kSignSide, kSignSide});
}

void Banner::fit() {
    // A long message scrolls, so that most of the drawing stays in sight.
    const QSize room = parentWidget()->size();
    const QMargins margins = layout()->contentsMargins();
    const int textWidth = room.shrunkBy(margins).width() - kFieldHeight - layout()->spacing() -
                          (m_button ? m_button->sizeHint().width() + layout()->spacing() : 0);
    const int wanted = std::max(m_text->heightForWidth(textWidth), kFieldHeight) + margins.top() + margins.bottom();
    resize(room.width(), std::min(wanted, room.height() / 4));
}

} // namespace burin
