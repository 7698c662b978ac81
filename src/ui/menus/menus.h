#pragma once

#include "ui/icons.h"
#include "ui/menus/actions.h"

#include <QCoreApplication>
#include <QMenu>

#include <functional>

namespace burin {

class Editor;
class MainWindow;

/// Fills a window's menu bar with every command, and keeps each enabled, checked and worded as the drawing needs.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
public:
    explicit Menus(MainWindow& window);

    const Actions& actions() const { return m_actions; }
    void refresh() const;

private:
    using Test = std::function<bool()>;

    void addFileMenu();
    void addRecentMenu(QMenu* file);
    void addEditMenu();
    void addViewMenu();
    void addObjectMenu();
    void addSolidCommands(QMenu* object);
    void addDrawingAids(QMenu* menu);
    void addPixelCommands(QMenu* menu);
    void addWindowCommands(QMenu* view);
    void addToolsMenu();
    void addPathMenu();
    void addTextMenu();
    void addMotionMenu();
    void addLayerMenu();
    void addPaletteMenu();
    void addHelpMenu();

    QAction* add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& command);
    QAction* enableWhen(QAction* action, Test test);
    QAction* checkWhen(QAction* action, Test test);
    static QAction* withIcon(QAction* action, const QString& name, Tint tint = Tint::Text);
    Editor& editor() const;

    MainWindow& m_window;
    Actions m_actions;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace burin
