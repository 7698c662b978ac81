#include "support/suite.h"
#include "text/face.h"
#include "text/setting.h"

#include <QTemporaryDir>

using namespace burin;
using namespace burin::text;

namespace {

class TestFonts : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { useSystemFonts(); }

    void listsGenericFamiliesFirst() {
        QCOMPARE(families().front(), "sans-serif");
        QCOMPARE(families().count("DejaVu Sans"), 1);
    }

    void reportsOnlyMissingFamilies() {
        for (const char* family : {"DejaVu Sans", "dejavusans", "serif", "Monospace"})
            QVERIFY2(!substituteFor(family), family);
        QVERIFY(families().contains(substituteFor("No Such Font").value_or("")));
        QCOMPARE(test::lineOf("ab", {{"No Such Font"}}).glyphs.size(), 2);
    }

    void usesOnlyTheFontsOfAFolder() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QString::fromStdString(faceFor({"DejaVu Serif"})->file()), folder.filePath("ä.ttf")));
        QVERIFY(useOnlyFontsIn(folder.path()));
        QCOMPARE(families(), (QStringList{"sans-serif", "serif", "monospace", "DejaVu Serif"}));
        QCOMPARE(substituteFor("DejaVu Sans").value_or(""), "DejaVu Serif");
        QCOMPARE(test::lineOf("字").glyphs.at(0).id, 0);
    }

    void refusesAFolderWithoutFonts() {
        const QTemporaryDir folder;
        QFile broken(folder.filePath("broken.ttf"));
        QVERIFY(broken.open(QIODevice::WriteOnly) && broken.write("not a font") > 0 && broken.flush());
        QVERIFY(!useOnlyFontsIn(folder.path()));
        QVERIFY(!useOnlyFontsIn(folder.filePath("absent")));
        QVERIFY(!substituteFor("DejaVu Sans"));
    }

    void drawsBoxesOnceItsFontsAreGone() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QString::fromStdString(faceFor({"DejaVu Serif"})->file()), folder.filePath("a.ttf")));
        QVERIFY(useOnlyFontsIn(folder.path()));
        QVERIFY(QFile::remove(folder.filePath("a.ttf")));
        const Line line = test::lineOf("ab");
        QCOMPARE(line.glyphs.size(), 2);
        QVERIFY(line.glyphs[1].placement.e > 0 && line.box.height() > 0);
    }
};

const test::Suite<TestFonts> suite;

} // namespace

#include "test_fonts.moc"
