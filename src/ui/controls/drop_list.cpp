#include "ui/controls/drop_list.h"

#include "ui/icons.h"
#include "ui/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace burin {

DropButton::DropButton() {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(kFieldHeight);
}

void DropButton::paintEvent(QPaintEvent*) {
    static const QIcon chevron = burin::icon("open", Tint::Muted);
    const QIcon::Mode mode = isEnabled() ? QIcon::Normal : QIcon::Disabled;
    QPainter painter(this);
    paintFieldBox(painter, *this);
    chevron.paint(&painter, {width() - 22, (height() - 18) / 2, 18, 18}, Qt::AlignCenter, mode);

    const QRect content = rect().adjusted(9, 0, -26, 0);
    painter.setClipRect(content);
    if (text().isEmpty()) {
        const int left = m_pictureSide == Qt::AlignLeft ? content.left() : content.right() + 1 - iconSize().width();
        icon().paint(&painter, {{left, (height() - iconSize().height()) / 2}, iconSize()}, Qt::AlignLeft, mode);
    } else {
        painter.setPen(theme().text);
        painter.drawText(content, Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, content.width()));
    }
}

ListPopup::ListPopup(QWidget* anchor, bool searchable, QSize pictureSize)
    : Popup(anchor), m_list(new QListWidget), m_isSearchable(searchable) {
    QVBoxLayout* column = newColumn(this, QMargins() + kGap);
    QWidget* typedInto = m_list;
    if (searchable) {
        auto* field = new QLineEdit;
        describe(field, "search", tr("Search"));
        field->setPlaceholderText(tr("Search"));
        field->setFixedHeight(kFieldHeight);
        connect(field, &QLineEdit::textEdited, this, &ListPopup::search);
        column->addWidget(field);
        m_list->setFocusPolicy(Qt::NoFocus);
        typedInto = field;
    }
    column->addWidget(m_list);
    typedInto->installEventFilter(this);
    typedInto->setFocus();

    m_list->setObjectName("choices");
    m_list->setAccessibleName(anchor->accessibleName());
    m_list->setIconSize(pictureSize);
    m_list->setUniformItemSizes(true);
    m_list->setMouseTracking(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::itemEntered, m_list, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::itemClicked, this, &ListPopup::choose);
}

void ListPopup::add(const QString& text, const QIcon& picture) {
    m_list->addItem(new QListWidgetItem(picture, text));
}

void ListPopup::openAt(int row) {
    constexpr int kMostRows = 12;
    constexpr int kLeastWidth = 240;
    m_list->ensurePolished();
    // A list to search may be too long to measure.
    const int widest = m_isSearchable ? 0 : m_list->sizeHintForColumn(0) + kPanelMargin;
    m_list->setFixedSize(std::max(kLeastWidth, widest),
                         m_list->sizeHintForRow(0) * std::min(m_list->count(), kMostRows));
    m_list->setCurrentRow(row);
    open();
    m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int current) {
        if (current >= 0)
            emit previewed(current);
    });
}

bool ListPopup::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(); return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: return watched != m_list && QCoreApplication::sendEvent(m_list, event);
    default: return false;
    }
}

void ListPopup::search(const QString& text) {
    int best = -1;
    for (int row = 0; row < m_list->count(); ++row) {
        const QString name = m_list->item(row)->text();
        const bool matches = name.contains(text.trimmed(), Qt::CaseInsensitive);
        m_list->setRowHidden(row, !matches);
        if (matches && (best < 0 || name.compare(text.trimmed(), Qt::CaseInsensitive) == 0))
            best = row;
    }
    m_list->setCurrentRow(best);
}

void ListPopup::choose() {
    const int row = m_list->currentRow();
    if (row < 0)
        return;
    emit chosen(row);
    close();
}

} // namespace burin
