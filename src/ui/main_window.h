#pragma once

#include "document/document.h"

#include <QMainWindow>
#include <QPointer>

namespace burin {

class DrawingTabs;
class DrawingView;
class Menus;
class StartScreen;
struct Example;
struct Loaded;
class RecoveryFile;

/// The menus, and the drawings that they act on. There is always at least one drawing.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// With those files, or else a blank drawing, and the layout that the user last had.
    explicit MainWindow(const QStringList& paths = {});
    ~MainWindow() override;

    /// The current one.
    DrawingView& view() const;
    DrawingTabs& tabs() const { return *m_tabs; }

    void newDrawing();

    // Each opens in a new tab, or in the place of a blank drawing that is untouched. A file that is open already
    // shows its tab. Failures are told in the banner.
    void open(const QString& path) { openAll({path}); }
    void openAll(const QStringList& paths);
    void chooseAndOpen();
    void openExample(const Example& example);

    /// Offers to save it first, and returns whether it was closed. The last drawing gives way to a blank one, or if
    /// it is one itself, closes the window.
    bool closeDrawing(DrawingView& view);
    void closeOtherDrawings();

    /// Offers the unsaved drawings of programs that have ended.
    void offerRecovery();

    /// Over the current drawing.
    void showStartScreen();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    DrawingView& addDrawing(Loaded drawing, const QString& title = {});
    DrawingView& addBlankDrawing();
    DrawingView* viewOf(const QString& path) const;
    DrawingView* read(const QString& path, QStringList& failures);
    void recover(std::unique_ptr<RecoveryFile> file, QStringList& failures);
    void showOpened(DrawingView& view);
    bool confirmClose(DrawingView& view);
    void dismissStartScreen();
    void refreshTitle();

    std::unique_ptr<Menus> m_menus;
    DrawingTabs* m_tabs;
    QPointer<StartScreen> m_startScreen;
};

} // namespace burin
