#pragma once

#include "base/progress.h"
#include "ui/window/examples.h"

#include <QFrame>
#include <QThreadPool>

class QScrollArea;

namespace burin {

class Editor;

/// A card over the canvas that offers a blank page, the examples and recent files. It goes, and deletes itself,
/// once a choice is made or the user starts to work.
class StartScreen : public QFrame {
    Q_OBJECT
public:
    StartScreen(QWidget& canvas, Editor& editor);
    ~StartScreen() override;

    void dismiss();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void exampleChosen(const burin::Example& example);
    void fileChosen(const QString& path);
    void blankChosen();
    void openAsked();
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Tile;

    QLayout* newHeading() const;
    QLayout* newTiles();
    void addRecentFiles(QLayout* column);
    void drawThumbnails();
    void fit();

    QScrollArea* m_scroller;
    std::vector<std::pair<Example, Tile*>> m_undrawn;
    Progress m_progress;
    QThreadPool m_pool; ///< Last, so that its work ends before the rest goes.
};

} // namespace burin
