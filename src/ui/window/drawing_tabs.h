#pragma once

#include <QUndoGroup>
#include <QWidget>

class QStackedLayout;
class QTabBar;

namespace burin {

class DrawingView;

/// The open drawings, of which one shows. Their bar shows only while there are several.
class DrawingTabs : public QWidget {
    Q_OBJECT
public:
    DrawingTabs();
    ~DrawingTabs() override;

    /// Null only before the first is added.
    DrawingView* current() const { return m_current; }
    /// In the order of their tabs.
    QList<DrawingView*> views() const;
    /// Its active stack is the current drawing's.
    const QUndoGroup& histories() const { return m_histories; }

    /// Takes it as the last tab. It becomes current only if it is the first.
    void add(DrawingView* view);
    /// Asks nothing. There must be another.
    void remove(DrawingView& view);
    void setCurrent(DrawingView& view);
    /// Goes that many tabs to the right, and round the ends.
    void step(int tabs);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void currentChanged();
    /// The name of any drawing, or whether it is modified.
    void titleChanged();
    void closeAsked(burin::DrawingView& view);
    void newAsked();
    /// For the current drawing.
    void menuAsked(QPoint onScreen);

private:
    DrawingView* viewAt(int index) const;
    int indexOf(const DrawingView& view) const;
    void showCurrent();
    void refreshTitles();

    QWidget* m_strip;
    QTabBar* m_bar;
    QStackedLayout* m_stack;
    QUndoGroup m_histories;
    DrawingView* m_current = nullptr;
};

} // namespace burin
