#include "app/shell.h"
#include "storage/gpl.h"
#include "support/suite.h"

#include <QStringEncoder>

#include <clocale>

using namespace burin;
using test::contentsOf;
using test::Shell;
using test::written;

namespace {

// Each has decimals, which a German locale could misread, and an i or an I, which a Turkish one could.
constexpr auto kSvg = R"(<?xml version="1.0"?>
<svg width="20.5" height="1.25in">
 <circle id="é" cx="9.5" cy="9.5" r="7.25" style="FILL: LIME; stroke-width: 1.5; stroke: INDIGO"/>
</svg>
)";
constexpr auto kBurin = R"({"burin": 1, "page": {"size": [20.5, 30], "color": "#FFFFFF"}, "antialiasing": "exact",
"layers": [{"type": "group", "name": "é", "children": [
 {"type": "path", "data": "M1.5 2.25L18.5 4.5 9 27.75z", "style": {"fill": "#ff0000", "opacity": 0.5}}]}]}
)";
constexpr auto kObj = "MTLLIB plain.mtl\nusemtl é\nv 0 0 0\nv 1.5 0 0\nv 0 0.75 0.5\nf 1 2 3\n";
constexpr auto kMtl = "newmtl é\nKd 0.75 0.25 0.5\nILLUM 1\n";
constexpr auto kGpl = "GIMP Palette\nName: Iris\n10 20 30 é\n";

struct Variation {
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasMark = false;
    const char* lineEnd = "\n";
    bool hasOddNames = false;
    const char* locale = "C.UTF-8";

    QByteArray of(const QString& text) const {
        QStringEncoder encoder(encoding, hasMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
        return encoder(QString(text).replace('\n', lineEnd));
    }
};

class TestVariations : public QObject {
    Q_OBJECT

    /// The pictures of the three files, and the drawings that two convert to.
    QByteArrayList exportsOf(const Variation& variation) const {
        Shell shell;
        shell.set("LOCPATH", m_locales.path());
        shell.set("LC_ALL", variation.locale);
        const QString folder = variation.hasOddNames ? "Çizim ölçü 图 #1/" : "plain/";
        QDir().mkpath(shell.path(folder));
        written(shell.path(folder + (variation.hasOddNames ? "PLAIN.MTL" : "plain.mtl")), variation.of(kMtl));
        QByteArrayList exports;
        for (const auto& [name, text] :
             {std::pair<QString, QString>{"i é.svg", kSvg}, {"i é.burin", kBurin}, {"i é.obj", kObj}}) {
            const QString input = folder + (variation.hasOddNames ? name.toUpper() : name);
            written(shell.path(input), variation.of(text));
            for (const QString extension : {"gif", "tiff", name.endsWith("obj") ? "png" : "burin"}) {
                const QString output = folder + "out." + (variation.hasOddNames ? extension.toUpper() : extension);
                const int status = shell.burin(QString(R"(export "%1" -o "%2" %3)")
                                                   .arg(input, output, extension == "burin" ? "" : "--scale 0.5"));
                exports << (status == 0 && shell.errors.isEmpty() ? contentsOf(shell.path(output))
                                                                  : "failed: " + shell.errors.toUtf8());
            }
        }
        return exports;
    }

    QTemporaryDir m_locales;
    QByteArrayList m_clean;

private slots:
    void initTestCase() {
        for (const QString name : {"de_DE", "tr_TR"})
            QCOMPARE(
                QProcess::execute("localedef", {"-i", name, "-f", "UTF-8", m_locales.filePath(name + ".UTF-8")}),
                0);
        m_clean = exportsOf({});
        for (const QByteArray& each : std::as_const(m_clean))
            QVERIFY2(!each.startsWith("failed"), each.constData());
    }

    void everyFormatReadsTheSame_data() {
        QTest::addColumn<Variation>("variation");
        QTest::newRow("byte order mark") << Variation{.hasMark = true};
        QTest::newRow("CRLF") << Variation{.lineEnd = "\r\n"};
        QTest::newRow("CR") << Variation{.lineEnd = "\r"};
        QTest::newRow("UTF-16") << Variation{QStringConverter::Utf16LE, true, "\r\n"};
        QTest::newRow("odd names") << Variation{.hasOddNames = true};
        QTest::newRow("odd names in the C locale") << Variation{.hasOddNames = true, .locale = "C"};
        QTest::newRow("German") << Variation{.hasOddNames = true, .locale = "de_DE.UTF-8"};
        QTest::newRow("Turkish") << Variation{.hasOddNames = true, .locale = "tr_TR.UTF-8"};
    }

    void everyFormatReadsTheSame() {
        QFETCH(Variation, variation);
        QCOMPARE(exportsOf(variation), m_clean);

        // Only the window opens a palette, so that is read here.
        qputenv("LOCPATH", QFile::encodeName(m_locales.path()));
        const auto restore = qScopeGuard([usual = std::string(std::setlocale(LC_ALL, nullptr))] {
            qunsetenv("LOCPATH");
            std::setlocale(LC_ALL, usual.c_str());
        });
        QVERIFY(std::setlocale(LC_ALL, variation.locale));
        QVERIFY(isPaletteFile("Çizim/I.GPL"));
        QVERIFY(decodeGpl(variation.of(kGpl)).value() == (Palette{{Color{10, 20, 30}, "é"}}));
    }
};

const test::Suite<TestVariations> suite;

} // namespace

#include "test_variations.moc"
