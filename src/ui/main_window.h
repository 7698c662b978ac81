#pragma once

#include "document/document.h"

#include <QMainWindow>

namespace burin {

class DrawingView;
class Menus;

/// The menus, and the drawing that they act on.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    DrawingView& view() const { return *m_view; }

    // Each first offers to save the drawing that it replaces. A file that fails to open replaces nothing.
    void newDrawing();
    void open(const QString& path);
    void chooseAndOpen();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showDrawing(Document document, const QString& path);
    void refreshTitle();

    std::unique_ptr<Menus> m_menus;
    DrawingView* m_view = nullptr;
};

} // namespace burin
