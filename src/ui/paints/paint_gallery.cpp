#include "ui/paints/paint_gallery.h"

#include "ui/controls/swatch.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace burin {

PaintGallery::PaintGallery(QWidget* anchor, int columns) : Popup(anchor), m_columns(columns), m_name(newLabel()) {
    setObjectName("paintGallery");
    setFocusPolicy(Qt::ClickFocus);
    auto* content = new QWidget;
    m_grid = new QGridLayout(content);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(2);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    m_name->setIndent(3);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* column = newColumn(this, QMargins() + 8, 4);
    column->addWidget(area);
    column->addWidget(m_name);
}

void PaintGallery::addHeading(const QString& text, bool captioned) {
    const int row = (m_cell + m_columns - 1) / m_columns;
    QLabel* heading = newLabel(text, "title");
    heading->setContentsMargins(3, row == 0 ? 0 : kGap, 0, 2);
    m_grid->addWidget(heading, row, 0, 1, m_columns);
    m_cell = (row + 1) * m_columns;
    m_captioned = captioned;
}

Swatch* PaintGallery::add(const Entry& entry) {
    Swatch* swatch = m_swatches.emplace_back(new Swatch(m_columns > 4 ? 48 : 56));
    m_entries.push_back(entry);
    describe(swatch, entry.name, entry.label);
    swatch->setPaint(entry.picture);
    swatch->setCheckable(true);
    swatch->setChecked(entry.isCurrent);
    swatch->installEventFilter(this);
    connect(swatch, &Swatch::clicked, this, [this, choose = entry.choose] {
        close();
        choose();
    });
    QVBoxLayout* cell = newColumn(nullptr, {}, 0);
    cell->addWidget(swatch, 0, Qt::AlignHCenter);
    if (m_captioned)
        cell->addWidget(newLabel(entry.label), 0, Qt::AlignHCenter);
    m_grid->addLayout(cell, m_cell / m_columns, m_cell % m_columns);
    ++m_cell;
    if (entry.isCurrent)
        m_name->setText(entry.label);
    return swatch;
}

void PaintGallery::present() {
    constexpr int kTallest = 420;
    constexpr int kScrollBar = 10;
    ensurePolished();
    const QSize wanted = m_grid->sizeHint();
    findChild<QScrollArea*>()->setFixedSize(
        wanted.height() > kTallest ? QSize(wanted.width() + kScrollBar, kTallest) : wanted);
    setFocus();
    open();
}

bool PaintGallery::eventFilter(QObject* watched, QEvent* event) {
    const Entry& entry = m_entries[std::ranges::find(m_swatches, watched) - m_swatches.begin()];
    if (!isVisible())
        return false;
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        m_name->setText(entry.label);
        entry.preview();
    } else if (event->type() == QEvent::Leave) {
        emit abandoned();
    } else if (event->type() == QEvent::KeyPress) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return event->isAccepted();
    }
    return false;
}

void PaintGallery::keyPressEvent(QKeyEvent* event) {
    auto at = std::ranges::find_if(m_swatches, &QWidget::hasFocus);
    if (at == m_swatches.end())
        at = std::ranges::find_if(m_swatches, &Swatch::isChecked);
    Swatch* current = at == m_swatches.end() ? m_swatches.front() : *at;
    QPoint step;
    switch (event->key()) {
    case Qt::Key_Left: step = {-1, 0}; break;
    case Qt::Key_Right: step = {1, 0}; break;
    case Qt::Key_Up: step = {0, -1}; break;
    case Qt::Key_Down: step = {0, 1}; break;
    case Qt::Key_Return:
    case Qt::Key_Enter: current->click(); return;
    default: Popup::keyPressEvent(event); return;
    }
    Swatch* next = current;
    int least = std::numeric_limits<int>::max();
    for (Swatch* swatch : m_swatches) {
        const QPoint offset = swatch->pos() - current->pos();
        if (QPoint::dotProduct(offset, step) > swatch->width() / 2 && offset.manhattanLength() < least) {
            least = offset.manhattanLength();
            next = swatch;
        }
    }
    next->setFocus();
    findChild<QScrollArea*>()->ensureWidgetVisible(next);
}

} // namespace burin
