#include "ui/window/manual.h"

#include "storage/files.h"
#include "ui/controls/controls.h"
#include "ui/icons.h"
#include "ui/window/data_folder.h"
#include "ui/window/manual_page.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>

namespace burin {
namespace {

QString textOf(const QString& path) { return QString::fromUtf8(readFile(path).value_or(QByteArray())); }

QUrl sourceOf(const QListWidgetItem& item) { return item.data(Qt::UserRole).toUrl(); }

} // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_noMatch(newLabel(tr("No page has these words."))),
      m_contents(new QListWidget), m_page(new ManualPage) {
    setWindowTitle(tr("Burin Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowFlags(Qt::Window); // A dialog could not go behind the drawing.
    m_noMatch->setObjectName("manualNoMatch");
    m_noMatch->hide();
    m_contents->setObjectName("manualContents");
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setFixedWidth(200);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setObjectName("manualPage");
    m_page->setAccessibleName(tr("Page"));

    QVBoxLayout* side = newColumn(nullptr, QMargins() + 2 * kGap);
    side->addLayout(newSearchRow());
    side->addWidget(m_noMatch);
    side->addWidget(m_contents);
    QHBoxLayout* row = newRow(this, {}, 0);
    row->addLayout(side);
    row->addWidget(m_page, 1);
    resize(QSize(1060, 800).boundedTo(screen()->availableSize() * 0.9));

    connect(m_search, &QLineEdit::textChanged, this, &Manual::search);
    connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
    connect(m_page, &ManualPage::sourceChanged, this, &Manual::markCurrent);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            m_page->setSource(sourceOf(*item));
            findNext();
        }
    });
    new QShortcut(QKeySequence::Find, this, m_search, qOverload<>(&QWidget::setFocus));
    listPages();
}

QLayout* Manual::newSearchRow() {
    describe(m_search, "manualSearch", tr("Search the manual (Ctrl+F)"));
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setFixedHeight(kFieldHeight);
    m_search->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* back = newButton();
    describe(back, "manualBack", tr("Back (Alt+Left)"));
    back->setIcon(icon("undo"));
    back->setShortcut(Qt::ALT | Qt::Key_Left);
    back->setEnabled(false);
    connect(back, &QToolButton::clicked, m_page, &ManualPage::backward);
    connect(m_page, &ManualPage::backwardAvailable, back, &QWidget::setEnabled);
    QHBoxLayout* row = newRow();
    row->addWidget(back);
    row->addWidget(m_search, 1);
    return row;
}

void Manual::listPages() {
    static const QRegularExpression row(R"(^\| \[(.+?)\]\((.+?)\))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : row.globalMatch(textOf(dataPath("manual/README.md")))) {
        auto* item = new QListWidgetItem(match.captured(1).remove('`'), m_contents);
        item->setData(Qt::UserRole, QUrl::fromLocalFile(dataPath("manual/" + match.captured(2))));
    }
    m_contents->setCurrentRow(0);
    if (m_contents->count() == 0)
        m_page->setPlainText(tr("The manual is not in %1.").arg(dataPath("manual")));
}

void Manual::search(const QString& words) {
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < m_contents->count(); ++row) {
        QListWidgetItem* item = m_contents->item(row);
        const bool holds = textOf(sourceOf(*item).toLocalFile()).simplified().contains(words, Qt::CaseInsensitive);
        if (holds && (!best || item == m_contents->currentItem()))
            best = item;
        item->setHidden(!holds);
    }
    m_noMatch->setVisible(!best);
    if (best)
        m_contents->setCurrentItem(best);
    if (!words.isEmpty()) {
        m_page->moveCursor(QTextCursor::Start);
        findNext();
    }
}

void Manual::findNext() {
    if (m_search->text().isEmpty() || m_page->find(m_search->text()))
        return;
    m_page->moveCursor(QTextCursor::Start);
    m_page->find(m_search->text());
}

void Manual::markCurrent(const QUrl& source) {
    const QSignalBlocker shownAlready(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (sourceOf(*m_contents->item(row)) == source.adjusted(QUrl::RemoveFragment))
            m_contents->setCurrentRow(row);
    }
}

} // namespace burin
