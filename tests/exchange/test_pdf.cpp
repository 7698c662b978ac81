#include "exchange/export.h"
#include "exchange/open.h"
#include "storage/images.h"
#include "support/files.h"
#include "support/results.h"
#include "support/suite.h"
#include "viewers.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace burin;
using namespace burin::test;

namespace {

Document drawing(const QString& content) {
    return openSvg("<svg width='96' height='96'>" + content.toUtf8() + "</svg>")->document;
}

Document drawingOf(std::vector<Node> nodes) {
    Document document = drawing({});
    std::vector<NodePtr> objects;
    std::ranges::transform(nodes, std::back_inserter(objects), [](const Node& node) { return share(node); });
    document.layers = Children(std::vector{share(Node{Group{Children(objects)}})});
    return document;
}

Node square(Paint paint) { return {Rectangle{{8, 8, 88, 88}}, Style{.fill = {std::move(paint)}}}; }

Document lettered(const QString& characters, Style style = {.fill = {kBlack}}, double size = 12) {
    style.font = {"DejaVu Sans", size};
    style.typesetting.alignment = TextAlignment::Center;
    return drawingOf({{Text{characters, {48, 50}}, style}});
}

int wrongPixels(const Document& document, const QImage& seen) {
    const QImage expected = exportImage(document, {.background = kWhite}).value_or(QImage());
    int wrong = 0;
    for (int i = 0; i < kSide * kSide; ++i) {
        wrong += differenceOf(expected.pixel(i % kSide, i / kSide), seen.pixel(i % kSide, i / kSide)) > 40;
    }
    return wrong;
}

QByteArray jpegOfRamp() {
    QImage image(32, 16, QImage::Format_RGB32);
    for (int i = 0; i < 32 * 16; ++i)
        image.setPixel(i % 32, i / 32, qRgb(i % 32 * 8, i / 32 * 16, 90));
    QBuffer file;
    image.save(&file, "jpeg");
    return file.data();
}

void addRow(const char* name, const Document& document, int pdfImages, bool isEpsAllVectors) {
    QTest::newRow(name) << document << pdfImages << isEpsAllVectors;
}

void addPaintRows() {
    const QString stops = "><stop offset='.2' stop-color='red'/><stop offset='.8' stop-color='blue'";
    const QString painted = "<rect x='8' y='8' width='80' height='80' fill='url(#p)'/>";
    addRow(
        "reflected gradient",
        drawing("<linearGradient id='p' x2='.3' spreadMethod='reflect'" + stops + "/></linearGradient>" + painted),
        0, true);
    addRow("fading gradient with a focus",
           drawing("<radialGradient id='p' fx='.3'" + stops + " stop-opacity='0'/></radialGradient>" + painted), 0,
           false);
    addRow("vector tile",
           drawing("<pattern id='p' width='.25' height='.25'><circle cx='4' cy='9' r='8'/></pattern>" + painted), 0,
           true);
    addRow("countless tiles",
           drawing("<pattern id='p' width='1' height='1' patternUnits='userSpaceOnUse'>"
                   "<path d='M0 0h1v1H0z' fill='teal'/></pattern>" +
                   painted),
           0, true);
    addRow("hatch", drawingOf({square(Hatch{.angle = {30}, .lineWidth = 3, .crossed = true})}), 0, true);
    addRow("fine hatch", drawingOf({square(Hatch{.gap = 0.01, .lineWidth = 0.005})}), 0, false);
    addRow("bitmap tile", drawingOf({square(BitmapTile{.grid = {2, {1, 2}}, .tiling = {.scale = 4}})}), 0, true);
    addRow("vertex colours", drawingOf({square(VertexColors{{kBlack, {255, 0, 0}, {0, 255, 0}}})}), 1, false);
}

void addShapeRows() {
    addRow("dashes under a skew",
           drawing("<circle cx='30' cy='48' r='25' transform='skewX(20)' fill='none' stroke='red' stroke-width='6' "
                   "stroke-dasharray='12 5' stroke-dashoffset='-4'/>"),
           0, true);
    addRow("square dot", drawing("<path d='M48 48z' stroke='red' stroke-width='30' stroke-linecap='square'/>"), 0,
           true);
    addRow("far away", drawing("<path d='M-1e9 -1e9L1e9 1e9H-1e9z'/>"), 0, true);

    Style style;
    style.stroke.paint = kBlack;
    style.stroke.width = 5;
    style.stroke.alignment = StrokeAlignment::Outside;
    addRow("outside a star", drawingOf({{Polygon{{{48, 15}, {70, 80}, {15, 38}, {81, 38}, {26, 80}}}, style}}), 0,
           true);
    style.stroke.endArrow.shape = ArrowShape::Triangle;
    style.stroke.pen = Pen{.shape = PenShape::Diamond};
    addRow("pen and arrowhead", drawingOf({{Line{{10, 10}, {85, 70}}, style}}), 0, true);
    style.stroke = {{.isHairline = true}, kBlack};
    addRow("hairline", drawingOf({{Line{{1, 1}, {8, 7}}, style, Transform::scaling(10)}}), 0, true);
}

void addGroupRows() {
    const QString discs = "<circle cx='36' cy='48' r='30' fill='red'/><circle cx='60' cy='48' r='30' fill='aqua'";
    const QString masked = "</mask><g mask='url(#m)'>" + discs + "/></g>";
    const QString white = "<mask id='m'><path d='M0 0h96v60H0z' fill='white'/>";
    addRow("group opacity", drawing("<g opacity='.5'>" + discs + "/></g>"), 0, false);
    addRow("blend", drawing(discs + " style='mix-blend-mode:multiply'/>"), 0, false);
    addRow("clip",
           drawing("<clipPath id='c'><path d='M0 0L96 9L40 96z'/></clipPath><g clip-path='url(#c)'>" + discs +
                   "/></g>"),
           0, true);
    addRow("grey mask", drawing("<mask id='m'><path d='M0 0h96v60H0z' fill='gray'/>" + masked), 0, false);
    addRow("mask with a hole", drawing(white + "<circle cx='48' cy='40' r='12'/>" + masked), 1, false);
    addRow("shadow", drawing(discs + " filter='drop-shadow(4px 4px 2px black)'/>"), 1, false);
    addRow("text", lettered("Áfi g", {.fill = {kBlack}, .typesetting = {.rotation = {9}}}, 40), 0, true);
}

class TestPdf : public QObject {
    Q_OBJECT
private slots:
    void looksAsInBurin_data() {
        QTest::addColumn<Document>("document");
        QTest::addColumn<int>("pdfImages");
        QTest::addColumn<bool>("isEpsAllVectors");
        addPaintRows();
        addShapeRows();
        addGroupRows();
    }

    void looksAsInBurin() {
        QFETCH(const Document, document);
        const QByteArray pdf = bytesOf(document, "pdf");
        const QByteArray eps = bytesOf(document, "eps");
        for (const QByteArray& bytes : {pdf, eps}) {
            const QImage seen = viewed(bytes);
            QVERIFY(!seen.isNull());
            QCOMPARE_LE(wrongPixels(document, seen), 20);
        }
        QTEST(static_cast<int>(imagesIn(pdf)), "pdfImages");
        QTEST(!eps.contains("/ImageType"), "isEpsAllVectors");
        QVERIFY(!eps.contains("Fallback Image"));
        QCOMPARE_LT(pdf.size(), 200'000);
    }

    void padsWithTheOuterSideOfASharpStep() {
        const Document document =
            drawing("<linearGradient id='p' x1='.4' x2='.6'><stop/><stop stop-color='red'/>"
                    "<stop offset='1' stop-color='blue'/><stop offset='1' stop-color='lime'/></linearGradient>"
                    "<rect width='96' height='96' fill='url(#p)'/>");
        for (const char* format : {"pdf", "eps"}) {
            const QImage seen = viewed(bytesOf(document, format));
            QCOMPARE(seen.pixel(20, 48), qRgb(0, 0, 0));
            QCOMPARE(seen.pixel(76, 48), qRgb(0, 255, 0));
        }
    }

    void hasThePagesTrueSize() {
        const Document document = openSvg("<svg width='210mm' height='50px'><circle r='9'/></svg>")->document;
        QVERIFY(outputOf("pdfinfo FILE", bytesOf(document, "pdf")).contains("595.276 x 37.5 pts"));
        const QByteArray eps = bytesOf(document, "eps");
        QVERIFY(eps.contains("\n%%BoundingBox: 0 0 596 38\n"));
        QVERIFY(eps.contains("\n%%HiResBoundingBox: 0 0 595.2755906 37.5\n"));
    }

    void isTheSameEveryTime() {
        const Document document = openFile(BURIN_SOURCE_DIR "/resources/examples/attributes.burin")->document;
        for (const char* format : {"pdf", "eps"}) {
            const QByteArray bytes = bytesOf(document, format);
            QVERIFY(!bytes.isEmpty() && !bytes.contains("CreationDate") && !bytes.contains("Fallback Image"));
            QVERIFY(bytes == bytesOf(document, format));
        }
    }

    void textCopiesOutAsTyped_data() {
        QTest::addColumn<QString>("characters");
        QTest::addColumn<Style>("style");
        const std::map<std::string, Style> styles{{"plain", {.fill = {kBlack}}},
                                                  {"stroked", {.stroke = {{}, kBlack}}},
                                                  {"hatched", {.fill = {Hatch{}}}},
                                                  {"translucent", {.fill = {kBlack.faded(0.5)}}},
                                                  {"shadowed", {.shadow = {kBlack}, .fill = {kBlack}}},
                                                  {"blurred", {.blur = {{1, 1}}, .fill = {kBlack}}}};
        for (const auto& [name, style] : styles) {
            for (const char* characters : {"面⾯", "office ﬁ", "<&\"']]>(\\", "سلام عليكم", "a😀b", "x\u0301y"})
                QTest::addRow("%s %s", name.c_str(), characters) << QString(characters) << style;
        }
    }

    void textCopiesOutAsTyped() {
        QFETCH(const QString, characters);
        QFETCH(const Style, style);
        const QByteArray pdf = bytesOf(lettered(characters, style), "pdf");
        // Poppler puts marks of direction round right-to-left writing.
        const QString copied = QString(outputOf("pdftotext FILE -", pdf)).remove(u'\u202b').remove(u'\u202c');
        QCOMPARE(copied.trimmed(), characters);
    }

    void embedsFonts() {
        const QString fonts = outputOf("pdffonts FILE", bytesOf(lettered("Burin"), "pdf"));
        QVERIFY(fonts.simplified().contains("+DejaVuSans TrueType WinAnsi yes yes yes"));
    }

    void embedsAJpegOnceAndAsItIs() {
        const QByteArray jpeg = jpegOfRamp();
        Node half = square(ImagePaint{*decodeImage(jpeg)});
        half.transform = Transform::scaling(0.5);
        const Document document = drawingOf({square(half.style->fill.paint), half});
        QCOMPARE(bytesOf(document, "pdf").count(jpeg), 1);
        QCOMPARE(bytesOf(document, "eps").count("/DCTDecode"), 1);
        QCOMPARE_LE(wrongPixels(document, viewed(bytesOf(document, "eps"))), 20);
    }

    void doesNotEmbedAJpegThatMustBeTurned() {
        const QByteArray upsideDown = QByteArray::fromHex(
            "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00030000 00000000");
        const Document document = drawingOf({square(ImagePaint{*decodeImage(jpegOfRamp().insert(2, upsideDown))})});
        const QByteArray pdf = bytesOf(document, "pdf");
        QVERIFY(!pdf.contains("/DCTDecode"));
        QCOMPARE_LE(wrongPixels(document, viewed(pdf)), 20);
    }

    void aClipIsWrittenOnceForAllThatItHolds() {
        QString outline;
        QString discs;
        for (int i = 0; i < 1500; ++i) {
            outline += QString("%1,%2 ").arg(48 + 40 * std::cos(i / 239.0)).arg(48 + 40 * std::sin(i / 239.0));
            discs += QString("<circle cx='%1' cy='%2' r='9' fill='teal'/>").arg(i % 30 * 2).arg(i / 30 * 2);
        }
        const Document document = drawing("<clipPath id='c'><polygon points='" + outline +
                                          "'/></clipPath><g clip-path='url(#c)'>" + discs + "</g>");
        for (const char* format : {"pdf", "eps"}) {
            const QByteArray bytes = bytesOf(document, format);
            QVERIFY(!bytes.contains("/ImageType"));
            QCOMPARE_LT(bytes.size(), 1500 * 500);
            QCOMPARE_LE(wrongPixels(document, viewed(bytes)), 20);
        }
    }

    void epsFlattensAnyNumberOfTranslucentThings() {
        std::vector<Node> nodes;
        for (int i = 0; i < 900; ++i) {
            const Color color{static_cast<std::uint8_t>(i * 7), 90, static_cast<std::uint8_t>(i * 31)};
            const Point corner{3.0 * (i % 30), 3.0 * (i / 30 % 30)};
            nodes.push_back({Rectangle{Rect::at(corner, {6, 6})}, Style{.fill = {color.faded(i % 2 ? 0.5 : 1)}}});
        }
        const Document document = drawingOf(nodes);
        const QByteArray eps = bytesOf(document, "eps");
        QVERIFY(!eps.contains("Fallback Image"));
        QCOMPARE_LE(wrongPixels(document, viewed(eps)), 20);
    }
};

const test::Suite<TestPdf> suite;

} // namespace

#include "test_pdf.moc"
