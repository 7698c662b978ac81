#pragma once

#include <QFrame>

class QStackedWidget;
class QTabBar;

namespace burin {

class Editor;
class HistoryList;
class LayerTree;
class Picking;
struct Actions;

/// The lower part of the side panel, with a tab for the layers and one for the history.
class LayersPanel : public QFrame {
    Q_OBJECT
public:
    LayersPanel(Editor& editor, const Actions& actions);
    ~LayersPanel() override;

    Picking& picking() const { return *m_picking; }
    LayerTree& tree() const { return *m_tree; }
    HistoryList& history() const { return *m_history; }

    /// Brings up the tab that holds `widget`.
    void showTabOf(const QWidget& widget);

private:
    /// `buttons`, if any, show beside the tabs while this one is current.
    void addTab(const QString& title, QWidget* page, QWidget* buttons = nullptr);
    QWidget* newLayerButtons(const Actions& actions);

    std::unique_ptr<Picking> m_picking;
    QTabBar* m_tabs;
    QStackedWidget* m_buttons;
    QStackedWidget* m_pages;
    LayerTree* m_tree;
    HistoryList* m_history;
};

} // namespace burin
