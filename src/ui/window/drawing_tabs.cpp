#include "ui/window/drawing_tabs.h"

#include "ui/controls/controls.h"
#include "ui/drawing_view.h"
#include "ui/icons.h"
#include "ui/window/plain_text.h"

#include <QDir>
#include <QMouseEvent>
#include <QStackedLayout>
#include <QTabBar>

namespace burin {

DrawingTabs::DrawingTabs() : m_strip(new QFrame), m_bar(new QTabBar), m_stack(new QStackedLayout) {
    describe(m_bar, "drawingTabs", tr("Open drawings"));
    m_bar->setMovable(true);
    m_bar->setExpanding(false);
    m_bar->setDrawBase(false);
    m_bar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    m_bar->setContextMenuPolicy(Qt::CustomContextMenu);
    m_bar->installEventFilter(this);
    for (QToolButton* scroller : m_bar->findChildren<QToolButton*>())
        scroller->setToolTip(scroller->accessibleName());
    connect(m_bar, &QTabBar::currentChanged, this, &DrawingTabs::showCurrent);
    connect(m_bar, &QTabBar::customContextMenuRequested, this, [this](QPoint at) {
        if (const int index = m_bar->tabAt(at); index >= 0)
            m_bar->setCurrentIndex(index);
        emit menuAsked(m_bar->mapToGlobal(at));
    });

    QToolButton* another = newButton(kFieldHeight - 2);
    describe(another, "newTab", tr("New drawing (Ctrl+N)"));
    another->setIcon(icon("add", Tint::Muted));
    connect(another, &QToolButton::clicked, this, &DrawingTabs::newAsked);

    m_strip->setObjectName("tabStrip");
    QHBoxLayout* row = newRow(m_strip, {kGap, 3, kGap, 0}, 2);
    row->addWidget(m_bar);
    row->addWidget(another);
    row->addStretch(1);
    QVBoxLayout* column = newColumn(this, {}, 0);
    column->addWidget(m_strip);
    column->addLayout(m_stack, 1);
    m_strip->hide();
}

DrawingTabs::~DrawingTabs() {
    m_histories.setActiveStack(nullptr);
    qDeleteAll(findChildren<DrawingView*>(Qt::FindDirectChildrenOnly));
}

DrawingView* DrawingTabs::viewAt(int index) const { return m_bar->tabData(index).value<DrawingView*>(); }

int DrawingTabs::indexOf(const DrawingView& view) const { return static_cast<int>(views().indexOf(&view)); }

QList<DrawingView*> DrawingTabs::views() const {
    QList<DrawingView*> all;
    for (int index = 0; index < m_bar->count(); ++index)
        all << viewAt(index);
    return all;
}

void DrawingTabs::add(DrawingView* view) {
    m_stack->addWidget(view);
    m_histories.addStack(&view->editor().history());
    connect(view, &DrawingView::titleChanged, this, &DrawingTabs::refreshTitles);

    QToolButton* close = newButton(18, 14);
    describe(close, "closeTab", tr("Close (Ctrl+W)"));
    close->setIcon(icon("close", Tint::Muted));
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus); // Or the space bar, which pans, could close the drawing.
    connect(close, &QToolButton::clicked, view, [this, view] { emit closeAsked(*view); });
    const int index = m_bar->addTab({});
    m_bar->setTabData(index, QVariant::fromValue(view));
    m_bar->setTabButton(index, QTabBar::RightSide, close);
    showCurrent();
    refreshTitles();
}

void DrawingTabs::remove(DrawingView& view) {
    m_bar->removeTab(indexOf(view));
    showCurrent();
    view.disconnect(this);
    m_histories.removeStack(&view.editor().history());
    m_stack->removeWidget(&view);
    view.hide();
    // One of its own widgets may have asked for this.
    view.deleteLater();
    refreshTitles();
}

void DrawingTabs::setCurrent(DrawingView& view) { m_bar->setCurrentIndex(indexOf(view)); }

void DrawingTabs::step(int tabs) {
    const int count = m_bar->count();
    m_bar->setCurrentIndex(((m_bar->currentIndex() + tabs) % count + count) % count);
}

void DrawingTabs::showCurrent() {
    DrawingView* view = viewAt(m_bar->currentIndex());
    if (!view || view == m_current)
        return;
    QWidget* focus = m_bar->hasFocus() ? static_cast<QWidget*>(m_bar) : view;
    if (m_current)
        m_current->finish();
    // First, since the menus look at the panels of whichever drawing is current.
    view->prepareToShow();
    m_current = view;
    m_stack->setCurrentWidget(view);
    focus->setFocus();
    m_histories.setActiveStack(&view->editor().history());
    emit currentChanged();
}

void DrawingTabs::refreshTitles() {
    constexpr int kWidestName = 220;
    const QList<DrawingView*> all = views();
    QHash<QString, int> uses;
    for (const DrawingView* view : all)
        ++uses[view->name()];
    for (int index = 0; index < all.size(); ++index) {
        const DrawingView& view = *all[index];
        QString name = view.name();
        if (uses[name] > 1 && !view.path().isEmpty())
            name = tr("%1 – %2").arg(name, QDir(view.folder()).dirName());
        name = plainMenuText(m_bar->fontMetrics().elidedText(name, Qt::ElideMiddle, kWidestName));
        // Each change lays out the whole bar.
        if (const QString text = view.isModified() ? tr("%1 •").arg(name) : name; text != m_bar->tabText(index))
            m_bar->setTabText(index, text);
        m_bar->setTabToolTip(index, plainToolTip(view.path().isEmpty() ? view.name() : view.path()));
    }
    m_strip->setVisible(all.size() > 1);
    emit titleChanged();
}

bool DrawingTabs::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    DrawingView* view = click->button() == Qt::MiddleButton ? viewAt(m_bar->tabAt(click->pos())) : nullptr;
    if (view)
        emit closeAsked(*view);
    return view != nullptr;
}

} // namespace burin
