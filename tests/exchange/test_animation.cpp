#include "base/progress.h"
#include "exchange/export_frames.h"
#include "storage/file_set.h"
#include "support/files.h"
#include "support/moving.h"
#include "support/random.h"
#include "support/reel.h"
#include "support/results.h"
#include "support/suite.h"

#include <QDir>

using namespace burin;
using test::contentsOf;
using test::errorOf;
using test::plain;
using test::Reel;
using test::slidingSquare;

namespace {

constexpr QRgb kRed = 0xffff0000;

QByteArray fileOf(const char* format, const Document& document, const ExportOptions& options = {}) {
    return exportBytes(exportFormatNamed(format), document, options).value();
}

Reel played(const QByteArray& format, const Document& document, const ExportOptions& options = {}) {
    return (format == "GIF" ? test::playedGif : test::playedApng)(fileOf(format.constData(), document, options));
}

QImage stillOf(const char* format, const Document& document, ExportOptions options, double time) {
    options.time = time;
    return plain(QImage::fromData(fileOf(format, document, options)));
}

/// Of `slidingSquare`, once it has gone `x` pixels.
QImage slidTo(int x, QRgb paper) {
    QImage image(40, 12, QImage::Format_ARGB32);
    image.fill(paper);
    for (int i = 0; i < 16; ++i) {
        image.setPixel(x + i % 4, 2 + i / 4, kRed);
        image.setPixel(36 + i % 4, 8 + i / 4, 0xff0000ff);
    }
    return image;
}

constexpr auto kSky =
    "<linearGradient id='g' x2='1' y2='1'><stop stop-color='#f80'/><stop offset='1' stop-color='#08f'/>"
    "</linearGradient><rect width='64' height='48' fill='url(#g)'/>";

/// Discs that cross one another, over `back`.
Document juggled(test::Random& random, const QByteArray& back, const QByteArray& style) {
    QList<std::pair<QByteArray, Motion>> layers{{back + "<path d='M9 9h9v9z'/>", {}}};
    for (const char* color : {"red", "lime", "blue"}) {
        const Point at = random.point({10, 10, 54, 38});
        layers.emplace_back(
            QString("<circle cx='%1' cy='%2' r='5' fill='%3' %4/>").arg(at.x).arg(at.y).arg(color, style).toUtf8(),
            Motion{{random.number(-90, 90), random.number(-90, 90)}});
    }
    Document document = test::moving("width='64' height='48'", layers);
    document.animation = {1, 10};
    return document;
}

QStringList filesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

class TestAnimation : public QObject {
    Q_OBJECT
private slots:
    void everyFrameShowsItsTime() {
        for (const char* format : {"GIF", "APNG"}) {
            for (const Color paper : {kTransparent, kWhite}) {
                const Reel reel = played(format, slidingSquare(), {.background = paper});
                QVERIFY(reel.loops);
                QCOMPARE(reel.delays, QList<double>(10, 0.1));
                for (int i = 0; i < 10; ++i)
                    QCOMPARE(reel.pictures[i], slidTo(i, paper.argb()));
            }
        }
    }

    void onlyTheChangeIsStored() {
        const Reel reel = played("APNG", slidingSquare());
        QCOMPARE(reel.areas.first(), QRect(0, 0, 40, 12));
        for (int i = 1; i < 10; ++i)
            QCOMPARE(reel.areas[i], QRect(i - 1, 2, 5, 4));
        // An image descriptor, at (2, 2) and 5 by 4.
        QVERIFY(fileOf("GIF", slidingSquare(), {.background = kWhite})
                    .contains(QByteArray::fromHex("2c0200020005000400")));
    }

    void theTotalTimeIsRight() {
        for (const double rate : {1.0, 7.0, 12.5, 24.0, 29.97, 30.0, 50.0, 60.0, 100.0}) {
            for (const double duration : {0.33, 1.0, 2.01}) {
                const ExportOptions options{.duration = duration, .rate = rate};
                const Reel gif = played("GIF", slidingSquare(), options);
                QCOMPARE_NEAR(gif.duration(), duration, 1e-9);
                QVERIFY(std::ranges::min(gif.delays) >= 0.02);
                const Reel apng = played("APNG", slidingSquare(), options);
                QCOMPARE_NEAR(apng.duration(), duration, 1e-7);
                if (apng.delays.size() > 1)
                    QCOMPARE_NEAR(apng.delays.first(), 1 / rate, 1e-12);
            }
        }
        const ExportOptions fine{.size = {.value = 5}, .duration = 0.2, .rate = 30};
        QCOMPARE(played("GIF", slidingSquare(), fine).delays, (QList{0.03, 0.04, 0.03, 0.03, 0.04, 0.03}));
        QCOMPARE(played("GIF", slidingSquare(), {.size = {.value = 5}, .rate = 60}).delays,
                 QList<double>(50, 0.02));
    }

    void equalFramesMerge() {
        // In pixel mode it takes a step whenever it passes the middle of a pixel.
        for (const char* format : {"GIF", "APNG"}) {
            const Reel reel =
                played(format, slidingSquare(), {.antialiasing = Antialiasing::None, .duration = 0.4, .rate = 50});
            QCOMPARE(reel.delays, (QList{0.06, 0.1, 0.1, 0.1, 0.04}));
        }
    }

    void framesEqualStills() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            test::Random random(seed);
            const Document document =
                juggled(random, seed % 2 ? kSky : "", seed % 4 < 2 ? "opacity='.6'" : "style='filter:blur(1px)'");
            const ExportOptions options{.size = {.value = random.number(1, 2)},
                                        .antialiasing = static_cast<Antialiasing>(seed)};
            const Reel apng = played("APNG", document, options);
            // With few colours and no soft edges, nothing is lost to a GIF.
            const Document flat = juggled(random, "", "");
            const ExportOptions crisp{.background = seed % 2 ? kWhite : kTransparent,
                                      .antialiasing = Antialiasing::None};
            const Reel gif = played("GIF", flat, crisp);
            for (int i = 0; i < 10; ++i) {
                QCOMPARE(apng.at(i / 10.0 + 0.05), stillOf("PNG", document, options, i / 10.0));
                QCOMPARE(gif.at(i / 10.0 + 0.05), stillOf("PNG", flat, crisp, i / 10.0));
            }
        }
    }

    void fixedColorsReduceAsInAStill() {
        test::Random random(3);
        const Document document = juggled(random, "", "opacity='.7'");
        for (const char* format : {"GIF", "APNG"}) {
            for (const Color paper : {kTransparent, kWhite}) {
                const ExportOptions options{
                    .background = paper, .colors = ColorSet::Gray, .grayBits = 2, .dither = Dither::Ordered};
                const Reel reel = played(format, document, options);
                for (int i = 0; i < 10; ++i)
                    QCOMPARE(reel.at(i / 10.0 + 0.05), stillOf(format, document, options, i / 10.0));
            }
        }
    }

    void whatStandsStillNeverFlickers() {
        test::Random random(1);
        const Document document = juggled(random, kSky, "");
        const QList<QImage> full = played("APNG", document).pictures;
        for (const Dither dither : {Dither::None, Dither::Ordered, Dither::Diffusion}) {
            const QList<QImage> few =
                played("GIF", document, {.colors = ColorSet::Best, .bestColors = 8, .dither = dither}).pictures;
            QCOMPARE(few.size(), 10);
            QSet<QRgb> colors;
            for (int i = 0; i < 10 * 64 * 48; ++i) {
                const int frame = i % 10;
                const QPoint at(i / 10 % 64, i / 640);
                colors << few[frame].pixel(at);
                for (const int other : {0, std::max(frame - 1, 0)})
                    QVERIFY(full[frame].pixel(at) != full[other].pixel(at) ||
                            few[frame].pixel(at) == few[other].pixel(at));
            }
            QCOMPARE(colors.size(), 8);
        }
    }

    void aColorThatComesLateIsInThePalette() {
        const Document document =
            test::moving("width='40' height='4'", {{"<rect width='4' height='4' fill='red'/>", {{10, 0}}},
                                                   {"<rect width='20' height='4' fill='blue'/>", {}}});
        const Reel reel = played("GIF", document, {.background = kWhite, .duration = 3, .rate = 10});
        QCOMPARE_NEAR(reel.delays.first(), 1.7, 1e-9);
        QCOMPARE(reel.at(2.55).pixel(26, 2), kRed);
    }

    void theDrawingsAreaHoldsTheWholeMotion() {
        const ExportOptions options{.area = ExportOptions::Area::Drawing, .layers = {"b"}};
        const Reel reel = played("APNG", slidingSquare(), options);
        for (int i = 0; i < 10; ++i)
            QCOMPARE(reel.pictures[i], slidTo(i, 0).copy(0, 2, 13, 4));
        QCOMPARE(stillOf("PNG", slidingSquare(), options, 0.5).size(), QSize(4, 4));
    }

    void aLayerThatIsLeftOutIsStillInTheWay() {
        const Document document =
            test::moving("width='40' height='4'", {{"<rect x='10' width='4' height='4'/>", {.collides = true}},
                                                   {"<rect width='4' height='4' fill='red'/>", {{10, 0}, true}}});
        // It touches after 6 px, and has come back 3.
        const ExportOptions options{.layers = {"b"}, .duration = 1, .rate = 10};
        for (const QImage& image :
             {played("GIF", document, options).at(0.95), stillOf("PNG", document, options, 0.9)}) {
            for (int x = 0; x < 40; ++x)
                QCOMPARE(image.pixel(x, 1), x >= 3 && x < 7 ? kRed : 0);
        }
        QVERIFY(!fileOf("GIF", document, {.layers = {"a"}}).contains("NETSCAPE"));
        QVERIFY(!fileOf("APNG", document, {.layers = {"a"}}).contains("acTL"));
    }

    void aHiddenLayerMovesOnceItIsChosen() {
        const Document document =
            test::moving("width='40' height='4'", {{"<rect width='4' height='4' fill='red'/>", {{10, 0}}}});
        Node layer = **document.layers.nodes().begin();
        layer.visible = false;
        Document hidden = document;
        hidden.layers = Children(std::vector{share(layer)});
        QVERIFY(!exportMoves(hidden));
        QCOMPARE(fileOf("GIF", hidden, {.layers = {"a"}}), fileOf("GIF", document));
    }

    void numberedFramesAreThoseOfTheApng() {
        test::Random random(2);
        const Document document = juggled(random, "", "opacity='.5'");
        for (const ColorSet set : {ColorSet::Full, ColorSet::Best, ColorSet::Gray}) {
            const QTemporaryDir folder;
            const FrameNames names = FrameNames::marked(folder.filePath("a.png"));
            const ExportOptions options{.colors = set, .bestColors = 9, .dither = Dither::Diffusion};
            QCOMPARE(errorOf(exportFrames(document, names, options)), QString());
            QCOMPARE(filesIn(folder).size(), 10);
            const Reel reel = played("APNG", document, options);
            for (int i = 0; i < 10; ++i)
                QCOMPARE(plain(QImage(names[i])), reel.pictures.value(i));
        }
    }

    void onlyAClearMarkIsAPattern() {
        QCOMPARE(FrameNames::marked("a/b.c.PNG")[12], QString("a/b.c-0012.PNG"));
        QCOMPARE(FrameNames::marked("%02d/50%_%03d%s.png")[7], QString("%02d/50%_007%s.png"));
        QCOMPARE(FrameNames::after("a%03d.png")[7], QString("a%03d-0007.png"));
        for (const char* name : {"100%.png", "50%done.png", "a%20d.png", "%04d/a.png", "a%04d.gif", "%d.png"})
            QVERIFY(!FrameNames::isPattern(name));
    }

    void aFailureOrACancelLeavesTheFolderAsItWas() {
        const QTemporaryDir folder;
        const FrameNames names = FrameNames::marked(folder.filePath("a.png"));
        test::written(names[1], "old");
        Progress progress;
        progress.cancel();
        QCOMPARE(progress.follow([&] { std::ignore = exportFrames(slidingSquare(), names); }),
                 Progress::Ending::Cancelled);
        QVERIFY(errorOf(exportFrames(slidingSquare(), names, {.duration = 101, .rate = 100}))
                    .contains("limit of 10000"));
        QVERIFY(QDir().mkdir(names[7]));
        QVERIFY(errorOf(exportFrames(slidingSquare(), names)).startsWith(names[7] + ": cannot write"));
        QCOMPARE(filesIn(folder), (QStringList{"a-0001.png", "a-0007.png"}));
        QCOMPARE(contentsOf(names[1]), QByteArray("old"));
    }

    void aSetThatCannotBeFinishedIsTakenBack() {
        const QTemporaryDir folder;
        test::written(folder.filePath("b"), "old");
        {
            FileSet files(folder.path());
            for (const QString& name : {QString("a"), QString("b"), QString(300, 'c')})
                QVERIFY(files.add(folder.filePath(name), "new"));
            QVERIFY(!files.commit());
        }
        QCOMPARE(filesIn(folder), QStringList{"b"});
        QCOMPARE(contentsOf(folder.filePath("b")), QByteArray("old"));
    }
};

const test::Suite<TestAnimation> suite;

} // namespace

#include "test_animation.moc"
