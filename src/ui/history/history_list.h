#pragma once

#include "ui/controls/row_list.h"

namespace burin {

class Editor;

/// The drawing as it started, and then every undo step. A click or an arrow key goes to one.
class HistoryList : public RowList {
    Q_OBJECT
public:
    explicit HistoryList(Editor& editor);

    /// Whether the history's clean state is in a file. Only then is it marked.
    void setSaved(bool isSaved);

    QString nameOf(int row) const;
    QString noteOf(int row) const;

protected:
    Spoken spoken(int row) const override;
    int cursorRow() const override;
    void paintRows(QPainter& painter, int first, int end) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Editor& m_editor;
    bool m_isSaved = false;
};

} // namespace burin
