#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace burin {

class ManualPage;

/// The pages that the README lists, beside the one that is being read. It is not modal.
class Manual : public QDialog {
    Q_OBJECT
public:
    explicit Manual(QWidget* parent);

private:
    QLayout* newSearchRow();
    void listPages();
    /// Lists only the pages that hold `words`.
    void search(const QString& words);
    void findNext();
    void markCurrent(const QUrl& source);

    QLineEdit* m_search;
    QLabel* m_noMatch;
    QListWidget* m_contents;
    ManualPage* m_page;
};

} // namespace burin
