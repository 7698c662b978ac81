#pragma once

#include "ui/controls/controls.h"

#include <QListWidget>

namespace burin {

/// A field that shows its text, or else its icon, and opens a list when it is clicked.
class DropButton : public QAbstractButton {
public:
    DropButton();

    QSize sizeHint() const override { return {96, kFieldHeight}; }

    /// The end of the icon that shows where it is too long.
    void setPictureSide(Qt::Alignment side) { m_pictureSide = side; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Alignment m_pictureSide = Qt::AlignLeft;
};

/// A list to choose one row from. Rows keep the numbers that they were added with, however it is searched.
class ListPopup : public Popup {
    Q_OBJECT
public:
    ListPopup(QWidget* anchor, bool searchable, QSize pictureSize = {});

    void add(const QString& text, const QIcon& picture = {});
    /// Opens with that row marked, if there is one.
    void openAt(int row);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// The pointer or the arrow keys have come to a row.
    void previewed(int row);
    void chosen(int row);

private:
    void search(const QString& text);
    void choose();

    QListWidget* m_list;
    bool m_isSearchable;
};

} // namespace burin
