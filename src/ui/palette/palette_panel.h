#pragma once

#include "base/shared.h"
#include "document/palette.h"

#include <QWidget>

namespace burin {

class Editor;
class EntryGrid;
class PaintPicker;
class TextField;
struct Actions;

/// The tab that shows the document's palette and edits it. While there are entries, one of them is current.
class PalettePanel : public QWidget {
    Q_OBJECT
public:
    PalettePanel(Editor& editor, const Actions& actions);

    /// Those that go beside the tabs.
    static QWidget* newButtons(const Actions& actions);

    void add();
    void takeFocus();
    // These need an entry.
    std::size_t current() const;
    void editColor();
    void rename();
    void remove();

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* newInvitation(const Actions& actions);
    void connectGrid();
    void refresh();
    void showCurrent();

    Editor& m_editor;
    EntryGrid* m_grid;
    PaintPicker* m_color;
    TextField* m_name;
    QWidget* m_entries;
    QWidget* m_invitation;
    int m_stepsBeforeClick = 0;
};

/// The palette that a colour field offers: that of the drawing which it belongs to. An entry's own field has none.
Shared<Palette> paletteAt(const QWidget& field);

/// The entries for the strip below the canvas.
EntryGrid* newEntryStrip(Editor& editor);

} // namespace burin
