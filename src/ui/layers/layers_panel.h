#pragma once

#include <QFrame>

class QStackedWidget;
class QTabBar;

namespace burin {

class Editor;
class HistoryList;
class LayerTree;
class PalettePanel;
class Picking;
struct Actions;

/// The lower part of the side panel, with tabs for the layers, the history and the palette.
class LayersPanel : public QFrame {
    Q_OBJECT
public:
    LayersPanel(Editor& editor, const Actions& actions);
    ~LayersPanel() override;

    Picking& picking() const { return *m_picking; }
    LayerTree& tree() const { return *m_tree; }
    HistoryList& history() const { return *m_history; }
    PalettePanel& paletteTab() const { return *m_palette; }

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
    PalettePanel* m_palette;
};

} // namespace burin
