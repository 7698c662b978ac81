#include "app/shell.h"
#include "support/suite.h"

#include <QRegularExpression>

using namespace burin::test;

namespace {

const QDir kRoot(BURIN_SOURCE_DIR);

QString textOf(const QString& page) { return QString::fromUtf8(contentsOf(kRoot.filePath(page))); }

QStringList filesIn(const QString& folder, const QString& pattern) {
    return QDir(kRoot.filePath(folder))
        .entryList({pattern})
        .replaceInStrings(QRegularExpression("^"), folder + '/');
}

QStringList pages() { return filesIn("docs", "*.md") << "README.md" << "CHANGELOG.md"; }

/// The first group of each match.
QStringList found(const QString& pattern, const QString& text) {
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption |
                                                     QRegularExpression::DotMatchesEverythingOption);
    QStringList groups;
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        groups << match.captured(1);
    return groups;
}

void addBlocks(const QString& language, const QString& holding = {}) {
    QTest::addColumn<QString>("block");
    for (const QString& page : pages()) {
        const QStringList blocks = found("^ *```" + language + "\n(.*?)^ *```", textOf(page));
        for (int number = 1; const QString& block : blocks.filter(holding))
            QTest::addRow("%s, %d", qPrintable(page), number++) << block;
    }
}

class TestDocs : public QObject {
    Q_OBJECT
private slots:
    void commandsRun_data() { addBlocks("sh", "burin export"); }
    void commandsRun() {
        QFETCH(QString, block);
        Shell shell;
        for (const QString& drawing : filesIn("resources/examples", "*.burin") + filesIn("docs/figures", "*.burin"))
            QFile::copy(kRoot.filePath(drawing), shell.path(QFileInfo(drawing).fileName()));
        QVERIFY(QFile::link(kRoot.filePath("resources"), shell.path("resources")));
        const QStringList before = shell.files();
        QVERIFY2(shell.bash(block.remove("build/bin/")) == 0, qPrintable(shell.errors));
        QCOMPARE(shell.errors, QString());
        QCOMPARE_GT(shell.files().size(), before.size());
    }

    void samplesOpen_data() { addBlocks("json"); }
    void samplesOpen() {
        QFETCH(QString, block);
        Shell shell;
        written(shell.path("sample.burin"), block.toUtf8());
        QVERIFY2(shell.burin("export sample.burin -o sample.png --area drawing") == 0, qPrintable(shell.errors));
        QCOMPARE(shell.errors, QString());
    }

    void figuresOpen() {
        Shell shell;
        const QString figures = '"' + kRoot.filePath("docs/figures") + "\"/*.burin";
        QCOMPARE(shell.bash("burin export " + figures + " --output-dir . --format png"), 0);
        QCOMPARE(shell.errors, QString());
    }

    void linksLeadSomewhere() {
        for (const QString& page : pages()) {
            for (const QString& link : found(R"(\]\(([^):]+)\))", textOf(page))) {
                const QString file = link.section('#', 0, 0);
                const QString target = file.isEmpty() ? page : QFileInfo(page).dir().filePath(file);
                QVERIFY2(kRoot.exists(target), qPrintable(page + ": " + link));
                const QStringList anchors = found("^#+ ([^\n]+)", textOf(target))
                                                .replaceInStrings(QRegularExpression(R"([^\w -])"), {})
                                                .replaceInStrings(" ", "-");
                QVERIFY2(!link.contains('#') || anchors.contains(link.section('#', 1), Qt::CaseInsensitive),
                         qPrintable(page + ": " + link));
            }
        }
    }

    void theReadmeListsEveryPage() {
        for (const QString& page : filesIn("docs", "*.md"))
            QVERIFY2(textOf("README.md").contains("](" + page + ") |"), qPrintable(page));
    }

    void everyOptionIsDescribed() {
        Shell shell;
        QCOMPARE(shell.burin("--help"), 0);
        const QStringList options = found("(--[a-z-]+)", shell.output);
        QCOMPARE_GT(options.size(), 20);
        for (const QString page : {"docs/command-line.md", "packaging/burin.1"}) {
            for (const QString& option : options)
                QVERIFY2(textOf(page).remove('\\').contains(option), qPrintable(page + ": " + option));
        }
    }
};

const Suite<TestDocs> suite;

} // namespace

#include "test_docs.moc"
