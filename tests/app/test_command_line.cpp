#include "app/shell.h"
#include "exchange/export.h"
#include "support/files.h"
#include "support/moving.h"
#include "support/reel.h"
#include "support/suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

using namespace burin;
using test::contentsOf;
using test::kSquare;
using test::Shell;
using test::written;

namespace {

class TestCommandLine : public QObject {
    Q_OBJECT
private slots:
    void helpAndVersion() {
        Shell shell;
        for (const char* arguments : {"--help", "export -h"}) {
            QCOMPARE(shell.burin(arguments), 0);
            QVERIFY(shell.output.contains("burin export INPUT") && shell.output.contains("--background"));
        }
        QCOMPARE(shell.burin("--version"), 0);
        QVERIFY(shell.output.startsWith("Burin 0."));
    }

    void exportsWithOptions() {
        Shell shell;
        QCOMPARE(shell.burin("export a.svg -o a.png --scale 2 --background black --aa AREA --threads 1"), 0);
        QCOMPARE(shell.errors + shell.output, QString());
        const QImage image(shell.path("a.png"));
        QCOMPARE(image.size(), QSize(40, 20));
        QCOMPARE(image.pixel(0, 0), 0xff000000);
        QCOMPARE(image.pixel(1, 0), 0xffff0000);
    }

    void fitSetsTheLongerSide() {
        Shell shell;
        written(shell.path("tall.svg"), "<svg width='10' height='40'/>");
        QCOMPARE(shell.burin("export a.svg tall.svg --output-dir . --format png --fit 100"), 0);
        QCOMPARE(QImage(shell.path("a.png")).size(), QSize(100, 50));
        QCOMPARE(QImage(shell.path("tall.png")).size(), QSize(25, 100));
    }

    void messagesFollowTheLocale() {
        Shell shell;
        shell.set("LANGUAGE", "ko");
        shell.set("LC_ALL", "ko_KR.UTF-8");
        QCOMPARE(shell.burin("export missing.svg -o a.png"), 1);
        QVERIFY2(shell.errors.contains("파일"), qPrintable(shell.errors));
    }

    void everyPixelFormatHoldsThePicture() {
        Shell shell;
        for (const QString format : {"png", "gif", "jpg", "jpeg", "webp", "tif", "tiff", "bmp"}) {
            QCOMPARE(shell.burin("export a.svg --dpi 768 --output-dir . --format " + format), 0);
            const QImage image(shell.path("a." + format));
            QCOMPARE(image.size(), QSize(160, 80));
            QVERIFY(image.pixelColor(24, 20).red() > 252 && image.pixelColor(24, 20).green() < 3);
            const bool hasAlpha = !format.startsWith("jp") && format != "bmp";
            QVERIFY(hasAlpha ? qAlpha(image.pixel(100, 60)) == 0 : image.pixel(100, 60) == 0xffffffff);
            if (format != "webp" && format != "gif")
                QCOMPARE_NEAR(image.dotsPerMeterX() * 0.0254, 768, 0.1);
        }
        QCOMPARE(shell.burin("export a.svg -o a.bmp --background #00000080"), 0);
        QCOMPARE(QImage(shell.path("a.bmp")).pixel(15, 8), 0xff7f7f7f);
    }

    void smoothingOptions() {
        Shell shell;
        written(shell.path("e.svg"), "<svg width='2' height='1'><path d='M0 0h.3v1H0zM1 0h.5v1H1z'/></svg>");
        const auto gray = [&](const QString& arguments, int x) {
            const int status = shell.burin("export -o e.png --background white " + arguments);
            return status == 0 ? qRed(QImage(shell.path("e.png")).pixel(x, 0)) : -1;
        };
        // One column of two, of three and of four points lies within 0.3 of the edge.
        QCOMPARE_NEAR(gray("e.svg --aa supersample:2", 0), 255 / 2.0, 1);
        QCOMPARE_NEAR(gray("e.svg --aa SuperSample:3", 0), 255 * 2 / 3.0, 1);
        QCOMPARE_NEAR(gray("e.svg --aa supersample", 0), 255 * 3 / 4.0, 1);
        QCOMPARE(gray("e.svg --aa none", 0), 255);
        for (const QString method : {"exact", "area", "weighted", "cone", "gaussian", "lcd"})
            QVERIFY(gray("e.svg --aa " + method, 0) > 0);
        QCOMPARE(shell.burin("export e.svg -o e.burin --linear --aa supersample:2"), 0);
        QCOMPARE_NEAR(gray("e.burin", 0), 0xbc, 1);
        QCOMPARE_NEAR(gray("e.burin --no-linear --aa exact", 1), 255 / 2.0, 1);
    }

    void colorOptionsOverrideTheDrawings() {
        Shell shell;
        written(shell.path("g.svg"), "<svg width='8' height='8'><rect width='8' height='8' fill='#404040'/></svg>");
        QCOMPARE(shell.burin("export g.svg -o g.burin --colors Grey:1 --dither ordered"), 0);
        const auto mean = [&](const QString& options) {
            int sum = shell.burin("export g.burin -o g.png " + options);
            const QImage image(shell.path("g.png"));
            for (int i = 0; i < 64; ++i)
                sum += qRed(image.pixel(i % 8, i / 8));
            return sum / 64.0;
        };
        QCOMPARE(mean({}), 255 / 4.0);
        QCOMPARE(mean("--dither none"), 0.0);
        QCOMPARE(mean("--colors gray:2 --dither none"), 85.0);
        QCOMPARE(mean("--colors 2"), 64.0);
        QVERIFY(contentsOf(shell.path("g.png")).contains("PLTE"));
        QCOMPARE(mean("--colors full"), 64.0);
        QVERIFY(!contentsOf(shell.path("g.png")).contains("PLTE"));
        QCOMPARE(shell.errors, QString());
        QCOMPARE(shell.burin("export g.svg -o g.png --dither diffusion"), 0);
        QVERIFY(shell.errors.contains("--colors"));
    }

    void vectorFormats() {
        Shell shell;
        written(shell.path("t.svg"), "<svg width='96' height='48'><text y='20'>a&lt;&amp;\"]]&gt;</text></svg>");
        QCOMPARE(shell.burin("export t.svg -o outlines.svg"), 0);
        QVERIFY(!contentsOf(shell.path("outlines.svg")).contains("<text"));
        QCOMPARE(shell.burin("export t.svg -o live.svg --text live"), 0);
        QCOMPARE(shell.burin("export live.svg -o live.burin"), 0);
        QVERIFY(contentsOf(shell.path("live.burin")).contains(R"(a<&\"]]>)"));
        QCOMPARE(shell.burin("export t.svg -o t.pdf"), 0);
        QVERIFY(contentsOf(shell.path("t.pdf")).startsWith("%PDF"));
        QCOMPARE(shell.burin("export a.svg -o a.eps --width 96"), 0);
        QVERIFY(contentsOf(shell.path("a.eps")).contains("BoundingBox: 0 0 72 36"));
    }

    void motionIsExported() {
        Shell shell;
        QVERIFY(exportFile(test::slidingSquare(), shell.path("m.burin")));
        const auto isRedAt = [](const QImage& image, int x) {
            return image.pixel(x, 2) == 0xffff0000 && image.pixel(x + 3, 2) == 0xffff0000;
        };
        QCOMPARE(shell.burin("export m.burin -o m.gif"), 0);
        QCOMPARE(test::playedGif(contentsOf(shell.path("m.gif"))).delays, QList<double>(10, 0.1));
        QCOMPARE(shell.burin("export m.burin -o m.APNG --duration 2 --rate 4"), 0);
        const test::Reel reel = test::playedApng(contentsOf(shell.path("m.APNG")));
        QCOMPARE(reel.delays, QList<double>(8, 0.25));
        QVERIFY(isRedAt(reel.at(1.6), 15));
        QCOMPARE(shell.burin("export m.burin -o 50%d.png"), 0);
        QVERIFY(isRedAt(QImage(shell.path("50%d.png")), 0) && !contentsOf(shell.path("50%d.png")).contains("acTL"));
        for (const QString format : {"gif", "apng", "bmp", "svg", "burin"}) {
            // It turns back after 36 px.
            QCOMPARE(shell.burin("export m.burin --time 4 -o still." + format), 0);
            const bool isPicture = shell.burin("export -o again.png still." + format) != 0;
            QVERIFY(isRedAt(QImage(shell.path(isPicture ? "still." + format : "again.png")), 32));
        }
        QCOMPARE(test::playedGif(contentsOf(shell.path("still.gif"))).pictures.size(), 1);
        QCOMPARE(shell.burin("export a.svg -o a.gif --duration 2"), 0);
        QVERIFY(shell.errors.contains("nothing moves"));
    }

    void framesAreNumbered() {
        Shell shell;
        QVERIFY(exportFile(test::slidingSquare(), shell.path("m%02d.burin")));
        QCOMPARE(shell.burin("export m%02d.burin -o f%02d.png --rate 3"), 0);
        QCOMPARE(shell.burin("export m%02d.burin --output-dir . --format png --frames --rate 2"), 0);
        QCOMPARE(shell.errors, QString());
        QCOMPARE(shell.files(), (QStringList{"a.svg", "f00.png", "f01.png", "f02.png", "m%02d-0000.png",
                                             "m%02d-0001.png", "m%02d.burin"}));
        QCOMPARE(shell.burin("export m%02d.burin -o f%02d.png --rate 2"), 0);
        QVERIFY(shell.errors.contains("older frames from f02.png"));
        QVERIFY(QFile::link("m%02d.burin", shell.path("g-0004.png")));
        QCOMPARE(shell.burin("export m%02d.burin -o g.png --frames"), 1);
        QVERIFY(shell.errors.contains("also an input"));
    }

    void anInterruptLeavesNoFrames() {
        Shell shell;
        QVERIFY(exportFile(test::slidingSquare(), shell.path("m.burin")));
        shell.start("export m.burin -o f.png --frames --scale 100 --duration 100 --rate 100");
        QTRY_COMPARE(shell.files().size(), 3);
        shell.process.terminate();
        QCOMPARE(shell.finish(), -1);
        QCOMPARE(shell.files(), (QStringList{"a.svg", "m.burin"}));
    }

    void convertingKeepsThePicture() {
        Shell shell;
        QCOMPARE(shell.burin("export a.svg -o \"plan é.BURIN\""), 0);
        QCOMPARE(shell.burin("export \"plan é.BURIN\" -o second.png"), 0);
        QCOMPARE(shell.burin("export a.svg -o first.png"), 0);
        QCOMPARE(contentsOf(shell.path("second.png")), contentsOf(shell.path("first.png")));
    }

    void warningsAreNoFailure() {
        Shell shell;
        written(shell.path("b.SVG"), "<svg><foreignObject/><foreignObject/></svg>");
        QCOMPARE(shell.burin("export b.SVG -o b.png"), 0);
        QCOMPARE(shell.errors,
                 QString("burin: b.SVG: warning: <foreignObject> is not supported, and was left out\n"));

        const QByteArray sample = contentsOf(BURIN_SOURCE_DIR "/tests/fixtures/version-1/basics.burin");
        written(shell.path("c.burin"), QByteArray(sample).replace("serif", "No Such Font"));
        QCOMPARE(shell.burin("export c.burin -o c.png"), 0);
        QVERIFY(shell.errors.contains("No Such Font"));
    }

    void aBatchGoesOnAfterABadFile() {
        Shell shell;
        written(shell.path("bad.svg"), "<svg>\n<g>");
        written(shell.path("c.1.svg"), kSquare);
        QCOMPARE(shell.burin("export a.svg bad.svg c.1.svg --output-dir out/new --format PNG"), 1);
        QCOMPARE(shell.errors, QString("burin: bad.svg:2:3: the file ends before <g> is closed\n"));
        QCOMPARE(QDir(shell.path("out/new")).entryList(QDir::Files), (QStringList{"a.png", "c.1.png"}));
    }

    void anImageThatTheInputUsesIsNeverOverwritten() {
        Shell shell;
        QCOMPARE(shell.burin("export a.svg -o b.png"), 0);
        const QByteArray before = contentsOf(shell.path("b.png"));
        written(shell.path("b.svg"), "<svg width='9' height='9'><image href='b.png'/></svg>");
        written(shell.path("b.mtl"), "newmtl b\nmap_Kd b.png");
        written(shell.path("b.obj"), "mtllib b.mtl\nusemtl b\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
        for (const QString input : {"b.svg", "b.obj"}) {
            QCOMPARE(shell.burin("export " + input + " --output-dir . --format png"), 1);
            QVERIFY(shell.errors.contains(input + " uses this image"));
            QCOMPARE(shell.burin("export " + input + " -o other.png"), 0);
        }
        QCOMPARE(contentsOf(shell.path("b.png")), before);
    }

    void aLongBatchIsReportedInOrder() {
        Shell shell;
        QString inputs;
        QString expected;
        for (int i = 1; i <= 40; ++i) {
            const QString name = QString("%1.svg").arg(i);
            written(shell.path(name),
                    i % 3 ? QString("<svg width='%1' height='20'><text y='15'>a</text></svg>").arg(i).toUtf8()
                          : "<svg>\n<g>");
            inputs += name + ' ';
            expected += i % 3 ? "" : "burin: " + name + ":2:3: the file ends before <g> is closed\n";
        }
        QCOMPARE(shell.burin("export " + inputs + "--output-dir . --format png --threads 4"), 1);
        QCOMPARE(shell.errors, expected);
        for (int i = 1; i <= 40; ++i)
            QCOMPARE(QImage(shell.path(QString("%1.png").arg(i))).width(), i % 3 ? i : 0);
        QCOMPARE(QFile::permissions(shell.path("1.png")), QFile::permissions(shell.path("1.svg")));
    }

    void anInputIsNeverOverwritten() {
        Shell shell;
        QCOMPARE(shell.burin("export a.svg -o b.burin"), 0);
        const QByteArray before = contentsOf(shell.path("b.burin"));
        QVERIFY(QFile::link("b.burin", shell.path("link.png")));
        for (const char* output : {"-o ./b.burin --aa area", "-o link.png", "--output-dir . --format burin"}) {
            QCOMPARE(shell.burin(QString("export b.burin ") + output), 1);
            QVERIFY(shell.errors.contains("also an input"));
        }
        QCOMPARE(contentsOf(shell.path("b.burin")), before);
    }

    void twoOutputsThatAreOneFileAreWrittenOnce() {
        Shell shell;
        written(shell.path("b.svg"), "<svg width='3' height='3'/>");
        QVERIFY(QFile::link("a.png", shell.path("b.png")));
        QCOMPARE(shell.burin("export a.svg b.svg --output-dir . --format png"), 1);
        QVERIFY(shell.errors.contains("already the output of a.svg"));
        QCOMPARE(QImage(shell.path("a.png")).width(), 20);
    }

    void runningOutOfMemoryIsAnError() {
        Shell shell;
#ifdef BURIN_SANITIZED
        // A sanitizer needs all the address space, so it sets the limit itself.
        shell.set("ASAN_OPTIONS", "allocator_may_return_null=1:max_allocation_size_mb=256");
#else
        shell.process.setChildProcessModifier([] {
            const rlimit tight{1 << 29, 1 << 29};
            setrlimit(RLIMIT_AS, &tight);
        });
#endif
        for (const QString output :
             {"a.jpg", "a.gif", "a.bmp", "a.png --colors 4", "a.png --frames --colors gray:2"}) {
            QCOMPARE(shell.burin("export a.svg --width 30000 --threads 2 -o " + output), 1);
            QVERIFY2(shell.errors.contains("not enough memory"), qPrintable(shell.errors));
            QCOMPARE(shell.files(), QStringList{"a.svg"});
        }
    }

    void infinityIsNeverWritten() {
        Shell shell;
        written(shell.path("b.svg"),
                "<svg width='9' height='9'><ellipse rx='1e308' ry='4' transform='scale(9)'/></svg>");
        const int status = shell.burin("export b.svg -o c.svg");
        QVERIFY(status == 0 || shell.errors.contains("too large"));
        QVERIFY(!QString(contentsOf(shell.path("c.svg"))).contains(QRegularExpression("inf|nan")));
    }

    void aSizeLimitIsAnErrorNotASignal() {
        Shell shell;
        shell.process.setChildProcessModifier([] {
            const rlimit tight{20, 20};
            setrlimit(RLIMIT_FSIZE, &tight);
        });
        QCOMPARE(shell.burin("export a.svg -o a.png"), 1);
        QCOMPARE(shell.errors, "burin: a.png: cannot write the file: File too large\n");
        QCOMPARE(shell.files(), QStringList{"a.svg"});
    }

    void failuresWriteNothing_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, int status, const char* cause) {
            QTest::newRow(arguments) << status << QString(cause);
        };
        row("gone.svg -o a.png", 1, "gone.svg: cannot read");
        row("a.txt -o a.png", 1, "a.txt: Burin opens only");
        row("a.svg -o gone/a.png", 1, "gone/a.png: cannot write");
        row("a.svg -o a.png --layer Top", 1, "no layer named “Top”");
        row("a.svg -o a.png --width 70000", 1, "limit");
        row("a.svg -o a.png --fonts gone", 1, "gone");
        row("a.svg -o a.webp --width 16384", 1, "limit of 16383");
        row("a.svg -o a.pdf --scale 1e300", 1, "limit");
        row("a.svg -o a.svg", 1, "also an input");
        row("a.svg -o a.pdf --dpi 300", 2, "no pixels");
        row("a.svg -o a.png --text live", 2, "only to SVG");
        row("a.svg -o b.svg --text curves", 2, "outlines, live");
        row("-o a.png", 2, "name a file");
        row("a.svg", 2, "-o");
        row("a.svg -o a.doc", 2, ".png");
        row("a.svg a.svg -o a.png", 2, "one input");
        row("a.svg -o - --format png", 2, "standard output");
        row("a.svg -o a.jpg --format png", 2, "different formats");
        row("a.svg b/a.burin --output-dir out --format png", 2, "both");
        row("a.svg -o a.png --wide", 2, "wide");
        row("a.svg -o a.png --width 5 --dpi 5", 2, "only one");
        row("a.svg -o a.png --width 1.5", 2, "whole number");
        row("a.svg -o a.png --scale nan", 2, "--scale");
        row("a.svg -o a.png --aa best", 2, "exact, area");
        row("a.svg -o a.png --aa supersample:9", 2, "supersample:8");
        row("a.svg -o a.png --linear --no-linear", 2, "only one");
        for (const char* set : {"1", "257", "gray", "gray:0", "gray:9", "some"})
            row((QByteArray("a.svg -o a.png --colors ") + set).constData(), 2, "2 to 256");
        row("a.svg -o a.png --dither noise", 2, "ordered, diffusion");
        row("a.svg -o a.pdf --colors 8", 2, "no pixels");
        row("a.svg -o a.gif --colors palette", 1, "palette is empty");
        row("a.svg -o a.png --time -1", 2, "from 0 to 600");
        row("a.svg -o a.gif --duration soon", 2, "from 0.01 to 600");
        row("a.svg -o a.gif --rate nan", 2, "from 1 to 100");
        row("a.svg -o a.png --duration 2", 2, "a still");
        row("a.svg -o a.gif --time 1 --rate 2", 2, "a still");
        row("a.svg -o a.gif --frames", 2, "only be PNG");
        row("a.svg -o a%04d.png --time 1", 2, "one picture");
        row("a.svg -o a.png --frames --duration 600", 1, "limit of 10000");
        row("a.svg -o gone/a.png --frames", 1, "gone/a-0000.png: cannot write");
        row("a.svg -o a.png --background reddish", 2, "colour");
        row("a.svg -o a.burin --dpi 300", 2, "only to pictures");
    }

    void failuresWriteNothing() {
        QFETCH(QString, cause);
        Shell shell;
        QTEST(shell.burin(QString("export ") + QTest::currentDataTag()), "status");
        QVERIFY2(shell.errors.contains(cause), qUtf8Printable(shell.errors));
        QCOMPARE(shell.files(), QStringList{"a.svg"});
    }
};

const test::Suite<TestCommandLine> suite;

} // namespace

#include "test_command_line.moc"
