#include "ui/window/manual_page.h"

#include "ui/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace burin {
namespace {

constexpr int kMargin = 28;
constexpr double kWidestPicture = 760;

void restyleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(theme().border);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(12);
    table.setFormat(format);
}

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
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(theme().hover);
        format.setNonBreakableLines(false);
    }
    if (!cursor.currentTable())
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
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
