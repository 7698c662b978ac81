#include "storage/drawing_file.h"
#include "storage/gpl.h"
#include "support/results.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace burin;

namespace {

Palette sample() { return {{{255, 0, 7}, "Rouge à lèvres"}, {{1, 20, 130}, ""}, {{0, 0, 0}, "#2 黒"}}; }

Result<Document> drawingWith(const QByteArray& palette, const QByteArray& fill) {
    return decodeDrawing(R"({"burin": 1, "page": {"size": [9, 9], "color": "#ffffff"}, "antialiasing": "none",
        "layers": [{"type": "group", "children": [], "style": {"fill": )" +
                         fill + R"(}}], "palette": [)" + palette + "]}");
}

class TestPaletteFiles : public QObject {
    Q_OBJECT
private slots:
    void gplIsReadAsItComes_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "GIMP Palette\nName: A b\nColumns: 4\n#\n255   0   7\tRouge à lèvres\n  1  20 "
                                 "130\tUntitled\n  0   0   0\t#2 黒\n";
        const auto with = [&](const char* before, const char* after) {
            return QByteArray(clean).replace(before, after);
        };
        QTest::newRow("clean") << clean;
        QTest::newRow("byte order mark and CRLF") << QByteArray("\xef\xbb\xbf" + with("\n", "\r\n"));
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("blank lines and comments") << with("\n", " \n\n  # 1 2 3\n");
        QTest::newRow("tabs") << with("  ", "\t");
        QTest::newRow("no name") << with("\tUntitled", "");
        QTest::newRow("no header lines") << with("Name: A b\nColumns: 4\n", "");
        QTest::newRow("letter case") << with("GIMP Palette\nName", "Gimp palette\nNAME");
        QTest::newRow("no last line end") << clean.chopped(1);
        QTest::newRow("Latin-1 in a comment") << with("#\n", "# \xa9\n");
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(wide(QString::fromUtf8(clean)));
    }
    void gplIsReadAsItComes() {
        QFETCH(QByteArray, bytes);
        const auto palette = decodeGpl(bytes);
        QCOMPARE(test::errorOf(palette), QString());
        QVERIFY(*palette == sample());
    }

    void gplIsWrittenWithAlphaOnlyWhereNeeded() {
        QVERIFY(decodeGpl(encodeGpl(sample(), "a")).value() == sample());
        QCOMPARE(encodeGpl({{{1, 2, 3}, "Two\nlines"}}, "a\nb"),
                 "GIMP Palette\nName: a b\nColumns: 0\n#\n  1   2   3\tTwo lines\n");
        const Palette glass{{{1, 2, 3, 4}, "5 glass"}};
        const QByteArray bytes = "GIMP Palette\nName: a\nColumns: 0\nChannels: RGBA\n#\n  1   2   3   4\t5 glass\n";
        QCOMPARE(encodeGpl(glass, "a"), bytes);
        QVERIFY(decodeGpl(bytes).value() == glass);
    }

    void aWrongGplNamesItsLine() {
        const auto error = [](const QByteArray& lines) {
            return test::errorOf(decodeGpl("GIMP Palette\r\n" + lines, "a.gpl"));
        };
        QCOMPARE(error("#\r\n1 2 256"), "a.gpl:3: “256” is not a whole number from 0 to 255");
        QCOMPARE(error("1 2 0.5"), "a.gpl:2: “0.5” is not a whole number from 0 to 255");
        QCOMPARE(error("1 2"), "a.gpl:2: the line ends before its blue");
        QCOMPARE(error("Channels: RGBA\n1 2 3"), "a.gpl:3: the line ends before its alpha");
        QCOMPARE(error("Channels: CMYK"), "a.gpl:2: the channels are “CMYK”, and must be RGB or RGBA");
        QVERIFY(error("1 2 3 caf\xe9").startsWith("a.gpl:2: the colour's name is not in UTF-8"));
        QCOMPARE(error(""), "a.gpl: the palette has no colours");
        QCOMPARE(error(QByteArray("1 2 3\n").repeated(4096)), "");
        QCOMPARE(error(QByteArray("1 2 3\n").repeated(4097)), "a.gpl:4098: a palette has at most 4096 entries");
        QVERIFY(test::errorOf(decodeGpl("JASC-PAL\n", "a.gpl")).startsWith("a.gpl:1: this is not a GIMP palette"));
    }

    void aColorGivesItsEntryByIndexOrName() {
        const QByteArray palette = R"({"color": "#ff0000"}, {"color": "#00ff0080", "name": "Sea glass"})";
        for (const char* fill : {"1", R"("@Sea glass")"}) {
            const auto document = drawingWith(palette, fill);
            QCOMPARE(test::errorOf(document), QString());
            QVERIFY(document->layers[0]->style->fill.paint == Paint(Color{0, 255, 0, 128, 2}));
        }
        QVERIFY(encodeDrawing(*drawingWith(palette, "0"))->contains(R"("fill": 0)"));
    }

    void aWrongEntryIsRefused() {
        const auto error = [](const QByteArray& palette, const char* fill) {
            return test::errorOf(drawingWith(palette, fill));
        };
        const QByteArray twins = R"({"color": "#ff0000", "name": "A"}, {"color": "#ff0000", "name": "A"})";
        for (const char* index : {"2", "-1", "0.5"})
            QCOMPARE(error(twins, index),
                     "$.layers[0].style.fill: expected the index of a palette entry, from 0 to 1");
        QVERIFY(error(twins, R"("@B")").endsWith("the palette has no entry named “B”"));
        QVERIFY(error(twins, R"("@A")").endsWith("give the index of one"));
        QVERIFY(error("", "0").endsWith("the drawing has no “palette”"));
        QVERIFY(error(R"({"color": 0})", "0").startsWith("$.palette[0].color: a palette entry needs a colour"));
        QCOMPARE(error((twins + ',').repeated(2048) + twins, "0"), "$.palette: a palette has at most 4096 entries");
    }
};

const test::Suite<TestPaletteFiles> suite;

} // namespace

#include "test_palette_files.moc"
