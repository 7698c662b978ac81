#include "ui/window/manual_page.h"

#include "ui/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <numeric>

namespace burin {
namespace {

constexpr int kMargin = 28;
constexpr double kWidestPicture = 760;

/// Qt would share the width evenly among the columns that wrap, however little some hold.
QList<QTextLength> columnWidths(const QTextTable& table) {
    constexpr int kLettersAcross = 100;
    std::vector<double> letters(table.columns());
    for (int column = 0; column < table.columns(); ++column) {
        for (int row = 0; row < table.rows(); ++row)
            letters[column] =
                std::max<double>(letters[column], table.cellAt(row, column).firstCursorPosition().block().length());
    }
    if (std::reduce(letters.begin(), letters.end()) < kLettersAcross)
        return {};
    std::ranges::transform(letters, letters.begin(), [](double count) { return std::sqrt(count); });
    const double total = std::reduce(letters.begin(), letters.end());
    QList<QTextLength> widths;
    for (const double share : letters)
        widths.emplaceBack(QTextLength::PercentageLength, 100 * share / total);
    return widths;
}

void restyleTable(QTextTable& table) {
    // Qt's reader merges empty cells with their neighbours.
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            if (table.cellAt(row, column).columnSpan() > 1)
                table.splitCell(row, column, 1, 1);
        }
    }
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(theme().isDark() ? theme().faint : theme().border);
    format.setColumnWidthConstraints(columnWidths(table));
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(12);
    table.setFormat(format);
}

bool isCode(const QTextBlock& block) { return block.blockFormat().hasProperty(QTextFormat::BlockCodeFence); }

void restyleBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (isCode(block)) {
        format.setBackground(theme().hover);
        format.setNonBreakableLines(false);
        format.setTopMargin(0);
        format.setBottomMargin(isCode(block.next()) ? 0 : 12);
    } else if (!cursor.currentTable()) {
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        format.setBottomMargin(block.textList() ? 4 : 12);
    }
    cursor.setBlockFormat(format);
}

} // namespace

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

ManualPage::ManualPage() {
    setOpenExternalLinks(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(static_cast<int>(kWidestPicture) + 3 * kMargin);
    document()->setDocumentMargin(kMargin);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        restyle();
        scrollToAnchor(url.fragment());
    });
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    const QImage picture(source().resolved(name).toLocalFile());
    const double width = std::min<double>(picture.width(), kWidestPicture);
    QImage fitted = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    return fitted;
}

void ManualPage::restyle() {
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            restyleTable(*table);
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        restyleBlock(block);
    edit.endEditBlock();
}

} // namespace burin
