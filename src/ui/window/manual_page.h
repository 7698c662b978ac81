#pragma once

#include <QTextBrowser>

namespace burin {

/// What a link to a heading ends in, by GitHub's rule.
QString anchorOf(const QString& heading);

/// Shows Markdown files in the window's theme, with pictures that fit and links that reach headings.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    QVariant loadResource(int type, const QUrl& name) override;

private:
    void restyle();
};

} // namespace burin
