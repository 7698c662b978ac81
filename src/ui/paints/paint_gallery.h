#pragma once

#include "document/paint.h"
#include "ui/controls/controls.h"

#include <QGridLayout>

#include <functional>

namespace burin {

class Swatch;

/// Pictures of paints to choose one from, by the pointer or by the arrow keys and Enter.
class PaintGallery : public Popup {
    Q_OBJECT
public:
    struct Entry {
        QString name; ///< Of its button.
        QString label;
        Paint picture;
        bool isCurrent = false;
        std::function<void()> preview; ///< As the pointer or the keys come to it.
        std::function<void()> choose;  ///< Once the gallery has closed.
    };

    PaintGallery(QWidget* anchor, int columns);

    /// Starts a new row. With `captioned`, the labels of the entries that follow are written under them.
    void addHeading(const QString& text, bool captioned = false);
    Swatch* add(const Entry& entry);

    /// Opens at the size of its entries, or with a scroll bar where they are many.
    void present();
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// The pointer has left the entry that was previewed.
    void abandoned();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_columns;
    int m_cell = 0;
    bool m_captioned = false;
    QGridLayout* m_grid;
    QLabel* m_name;
    std::vector<Swatch*> m_swatches;
    std::vector<Entry> m_entries;
};

} // namespace burin
