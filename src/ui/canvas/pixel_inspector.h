#pragma once

#include "render/pixel_story.h"

#include <QTimer>
#include <QWidget>

namespace burin {

class Canvas;

/// Lists, in a corner of the canvas, how the export's pixel under the pointer gets its colour.
class PixelInspector : public QWidget {
    Q_OBJECT
public:
    explicit PixelInspector(Canvas& canvas);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString name;
        QString coverage;
        Color color;
    };

    void refresh();
    void readRows();

    Canvas& m_canvas;
    PixelStoryteller m_storyteller;
    QTimer m_soon; ///< So that many changes at once are looked at once.
    std::optional<QPointF> m_mouse;
    QString m_title;
    std::vector<Row> m_rows; ///< Front to back, like the layers.
};

} // namespace burin
