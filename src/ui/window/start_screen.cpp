#include "ui/window/start_screen.h"

#include "editor/arrow_keys.h"
#include "editor/editor.h"
#include "ui/controls/controls.h"
#include "ui/icons.h"
#include "ui/theme.h"
#include "ui/window/keyboard_ways.h"
#include "ui/window/plain_text.h"
#include "ui/window/preferences.h"
#include "ui/window/recent_files.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>

namespace burin {
namespace {

constexpr QSize kPictureSize(156, 108);
constexpr int kColumns = 4;
constexpr int kMargin = 20;
constexpr int kInset = 6;
constexpr int kMostRecentFiles = 5;

/// Something to start from, which lights up under the pointer.
class Offer : public QAbstractButton {
public:
    explicit Offer(const QString& title) {
        setText(plainMenuText(title));
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintGround(QPainter& painter) const {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme().accent) : Qt::NoPen);
        painter.setBrush(underMouse() ? QBrush(theme().tint) : Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kFieldRadius, kFieldRadius);
        painter.setPen(theme().text);
    }

    void write(QPainter& painter, const QRect& place, Qt::Alignment side, const QString& words) const {
        painter.drawText(place, static_cast<int>(side | Qt::AlignVCenter | Qt::TextShowMnemonic),
                         fontMetrics().elidedText(words, Qt::ElideMiddle, place.width(), Qt::TextShowMnemonic));
    }
};

class FileRow : public Offer {
public:
    explicit FileRow(const QString& path)
        : Offer(QFileInfo(path).fileName()), m_folder(plainMenuText(shownFolder(path))) {
        setFixedHeight(kFieldHeight);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintGround(painter);
        write(painter, rect().adjusted(kInset, 0, -width() / 2, 0), Qt::AlignLeft, text());
        painter.setPen(theme().muted);
        write(painter, rect().adjusted(width() / 2 + kInset, 0, -kInset, 0), Qt::AlignRight, m_folder);
    }

private:
    QString m_folder;
};

QLabel* newInsetLabel(const QString& text, const char* role) {
    QLabel* label = newLabel(text, role);
    label->setIndent(kInset);
    return label;
}

} // namespace

class StartScreen::Tile : public Offer {
public:
    explicit Tile(const QString& title) : Offer(title) {
        setFixedSize(kPictureSize + QSize(2 * kInset, 2 * kInset + kFieldHeight - 4));
    }

    void setPicture(QImage picture) {
        m_picture = std::move(picture);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintGround(painter);
        const QRect frame({kInset, kInset}, kPictureSize);
        write(painter, {kInset, frame.bottom() + 1, frame.width(), kFieldHeight}, Qt::AlignHCenter, text());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().desk);
        painter.drawRoundedRect(frame, 4, 4);
        const QSize size = m_picture.deviceIndependentSize().toSize();
        const QPoint corner =
            frame.topLeft() + QPoint(frame.width() - size.width(), frame.height() - size.height()) / 2;
        painter.fillRect(QRect(corner, size), Qt::white);
        painter.drawImage(corner, m_picture);
    }

private:
    QImage m_picture;
};

StartScreen::StartScreen(QWidget& canvas, Editor& editor) : QFrame(&canvas), m_scroller(new QScrollArea) {
    setObjectName("startScreen");
    setAttribute(Qt::WA_NoMousePropagation);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::ArrowCursor);
    m_pool.setMaxThreadCount(1);

    auto* content = new QWidget;
    QVBoxLayout* offers = newColumn(content, {}, 0);
    offers->addLayout(newTiles());
    addRecentFiles(offers);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setWidget(content);

    auto* again = new QCheckBox(tr("Show this at the start"));
    describe(again, "start-again", again->text());
    again->setFocusPolicy(Qt::TabFocus);
    again->setChecked(preferences().showsStartScreen);
    connect(again, &QCheckBox::clicked, this, [](bool isOn) {
        Preferences chosen = preferences();
        chosen.showsStartScreen = isOn;
        setPreferences(chosen);
    });
    QHBoxLayout* foot = newRow(nullptr, {kInset, 0, kInset, 0});
    foot->addWidget(again);
    foot->addStretch();
    foot->addWidget(newLabel(tr("Or pick a tool and draw")));

    QVBoxLayout* column = newColumn(this, QMargins() + (kMargin - kInset), kPanelMargin - 2);
    column->addLayout(newHeading());
    column->addWidget(m_scroller);
    column->addLayout(foot);

    connect(&editor, &Editor::settled, this, &StartScreen::dismiss);
    canvas.installEventFilter(this);
    fit();
    show();
}

StartScreen::~StartScreen() {
    m_pool.clear();
    m_progress.cancel();
}

QLayout* StartScreen::newHeading() const {
    QToolButton* open = newButton();
    describe(open, "start-open", tr("Open a .burin or SVG file"));
    open->setText(tr("Open…"));
    open->setProperty("role", "plain");
    connect(open, &QToolButton::clicked, this, &StartScreen::openAsked);
    QToolButton* close = newButton();
    describe(close, "start-close", tr("Close (Esc)"));
    close->setIcon(icon("close"));
    connect(close, &QToolButton::clicked, this, &StartScreen::dismiss);
    QHBoxLayout* row = newRow(nullptr, {0, 0, kInset, 0});
    row->addWidget(newInsetLabel(tr("Welcome to Burin"), "headline"), 1);
    row->addWidget(open);
    row->addWidget(close);
    return row;
}

QLayout* StartScreen::newTiles() {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    const auto add = [grid](const QString& key, const QString& title, const QString& label) {
        auto* tile = new Tile(title);
        describe(tile, "start-" + key, label);
        grid->addWidget(tile, grid->count() / kColumns, grid->count() % kColumns);
        return tile;
    };
    Tile* blank = add("blank", tr("Blank page"), tr("Start with a blank page"));
    QImage page(kPictureSize.shrunkBy(QMargins() + kInset), QImage::Format_RGB32);
    page.fill(Qt::white);
    blank->setPicture(page);
    connect(blank, &Tile::clicked, this, &StartScreen::blankChosen);
    for (const Example& example : examples()) {
        Tile* tile = add(example.key, example.title(), tr("Open a copy of the example “%1”").arg(example.title()));
        connect(tile, &Tile::clicked, this, [this, example] { emit exampleChosen(example); });
        m_undrawn.emplace_back(example, tile);
    }
    for (int column = 0; column < kColumns - 1; ++column)
        grid->setColumnMinimumWidth(column, blank->width());
    return grid;
}

void StartScreen::addRecentFiles(QLayout* column) {
    const QStringList paths = recentFiles().mid(0, kMostRecentFiles);
    if (paths.isEmpty())
        return;
    QLabel* title = newInsetLabel(tr("Recent files"), "title");
    title->setContentsMargins(0, kPanelMargin, 0, kRowGap);
    column->addWidget(title);
    for (qsizetype i = 0; i < paths.size(); ++i) {
        auto* row = new FileRow(paths[i]);
        describe(row, QString("start-recent-%1").arg(i + 1), paths[i]);
        row->setToolTip(plainToolTip(paths[i]));
        connect(row, &FileRow::clicked, this, [this, path = paths[i]] { emit fileChosen(path); });
        column->addWidget(row);
    }
}

void StartScreen::drawThumbnails() {
    const double ratio = devicePixelRatio();
    for (const auto& undrawn : std::exchange(m_undrawn, {})) {
        m_pool.start([this, ratio, example = undrawn.first, tile = undrawn.second] {
            QImage picture;
            m_progress.follow(
                [&] { picture = example.thumbnail(kPictureSize.shrunkBy(QMargins() + kInset) * ratio); });
            picture.setDevicePixelRatio(ratio);
            QMetaObject::invokeMethod(tile, [tile, picture] { tile->setPicture(picture); });
        });
    }
}

void StartScreen::dismiss() {
    if (isHidden())
        return;
    parentWidget()->removeEventFilter(this);
    if (isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    hide();
    deleteLater();
    emit dismissed();
}

bool StartScreen::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fit();
    if (event->type() == QEvent::MouseButtonPress)
        dismiss();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Escape)
        dismiss();
    return (key.key() == Qt::Key_Tab || arrowOf(key)) && focusFirstIn(*m_scroller);
}

void StartScreen::keyPressEvent(QKeyEvent* event) {
    // No key goes on to the canvas behind.
    if (event->key() == Qt::Key_Escape)
        dismiss();
}

void StartScreen::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    // Not before the first frame is on the screen.
    if (!m_undrawn.empty())
        QMetaObject::invokeMethod(this, &StartScreen::drawThumbnails, Qt::QueuedConnection);
}

void StartScreen::fit() {
    constexpr int kScrollBarWidth = 8;
    ensurePolished();
    const QRect room = parentWidget()->rect().marginsRemoved(QMargins() + kPanelMargin);
    const QSize content = m_scroller->widget()->sizeHint();
    m_scroller->widget()->resize(content);
    const QMargins margins = layout()->contentsMargins() + contentsMargins();
    QSize wanted(content.grownBy(margins).width(),
                 sizeHint().height() - layout()->itemAt(1)->sizeHint().height() + content.height());
    if (wanted.height() > room.height())
        wanted.rwidth() += kScrollBarWidth;
    setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, wanted.boundedTo(room.size()), room));
}

} // namespace burin
