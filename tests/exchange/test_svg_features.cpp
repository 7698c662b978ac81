#include "exchange/open.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "storage/drawing_file.h"
#include "support/results.h"
#include "support/suite.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QtEndian>

using namespace burin;
using test::errorOf;

namespace {

constexpr QRgb kRed = 0xffff0000;
constexpr QRgb kBlue = 0xff0000ff;
constexpr QRgb kInk = 0xff000000;
constexpr QRgb kNothing = 0;

QByteArray file(const QByteArray& body) { return "<svg width='100' height='100'>" + body + "</svg>"; }

NodePtr firstObjectOf(const QByteArray& body) {
    return openSvg(file(body)).value().document.layers[0]->children()[0];
}

/// Once saved and opened again.
QImage pictureOf(const Document& document) {
    const Document reopened = decodeDrawing(encodeDrawing(document).value()).value();
    return render(*scene::build(reopened), {}, {100, 100}).value();
}

QByteArray pngOf(QRgb color) {
    QImage image(2, 1, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

using Probes = std::vector<std::tuple<int, int, QRgb>>;

class TestSvgFeatures : public QObject {
    Q_OBJECT
private slots:
    void drawsAsTheSpecificationSays_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<Probes>("probes");
        const auto row = [](const char* name, const QByteArray& body, const Probes& probes) {
            QTest::newRow(name) << body << probes;
        };
        const QByteArray left = "<rect width='50' height='100' ";
        const QByteArray right = "<rect x='50' width='50' height='100' ";
        const QByteArray all = "<rect width='100' height='100' ";
        const QByteArray stops = "<stop offset='.5' stop-color='red'/><stop offset='.5' stop-color='blue'/>";
        row("the more specific rule wins, and a rule beats an attribute",
            "<style>#a{fill:blue} g > .b, x:hover{fill:red} rect{fill:lime}</style><g>" + left +
                "id='a' class='b'/>" + right + "class='c b' fill='black'/></g>",
            {{25, 50, kBlue}, {75, 50, kRed}});
        row("siblings, attributes, variables and !important",
            "<style>:root{--ink:blue} rect + [x^='5']{fill:var(--ink) !important} rect:first-child{fill:var(--no, "
            "red)} @media print{*{fill:lime}}</style><g>" +
                left + "/>" + right + "style='fill:black'/></g>",
            {{25, 50, kRed}, {75, 50, kBlue}});
        row("a use passes on its style, and not that of the original's place",
            "<defs><g fill='red'>" + left + "id='r'/></g></defs><use href='#r' x='50' fill='blue'/>",
            {{25, 50, kNothing}, {75, 50, kBlue}});
        row("a symbol is fitted and clipped",
            "<symbol id='s' viewBox='0 0 1 1'>" + all + "/></symbol><use href='#s' x='10' width='20' height='20'/>",
            {{29, 19, kInk}, {31, 19, kNothing}, {9, 9, kNothing}});
        row("percentages in a nested svg",
            "<svg x='50' width='40' height='40'><rect width='50%' height='100%'/></svg>",
            {{69, 39, kInk}, {71, 9, kNothing}});
        row("a switch takes its first possible child",
            "<switch>" + all + "systemLanguage='tlh'/><foreignObject requiredExtensions='a'/>" + left +
                "fill='red'/>" + all + "/></switch>",
            {{25, 50, kRed}, {75, 50, kNothing}});
        row("a gradient is skewed by its box",
            "<linearGradient id='g' x2='1' y2='1'>" + stops +
                "</linearGradient><rect width='100' height='20' fill='url(#g)'/>",
            {{85, 1, kRed}, {15, 18, kBlue}});
        row("a radial gradient is an ellipse, and takes stops from another",
            "<linearGradient id='s'>" + stops +
                "</linearGradient><radialGradient id='g' href='#s'/><rect width='100' height='40' fill='url(#g)'/>",
            {{72, 20, kRed}, {77, 20, kBlue}, {50, 28, kRed}, {50, 32, kBlue}});
        row("a focus shifts the inner colours",
            "<radialGradient id='g' fx='.1'>" + stops + "</radialGradient>" + all + "fill='url(#g)'/>",
            {{7, 50, kRed}, {3, 50, kBlue}, {53, 50, kRed}, {57, 50, kBlue}});
        row("a pattern goes with its object",
            "<pattern id='p' width='20' height='20' patternUnits='userSpaceOnUse'><rect width='10' "
            "height='20'/></pattern>" +
                all + "fill='url(#p)' transform='translate(5)'/>",
            {{24, 9, kNothing}, {26, 9, kInk}, {34, 9, kInk}, {36, 9, kNothing}});
        row("markers turn, take their line's colour, and skip the joints within an arc",
            "<marker id='m' orient='auto' overflow='visible'><rect y='-1' width='5' height='2' "
            "fill='context-stroke'/></marker>"
            "<path d='M10 50A40 40 0 0 1 90 50' fill='none' stroke='blue' stroke-width='4' "
            "style='marker:url(#m)'/>",
            {{92, 68, kBlue}, {7, 32, kBlue}, {68, 7, kNothing}});
        row("paint order",
            "<rect x='20' y='20' width='60' height='60' fill='red' stroke='blue' stroke-width='20' "
            "paint-order='stroke'/>",
            {{25, 50, kRed}, {15, 50, kBlue}});
        row("a clip is the union of its children",
            "<clipPath id='c' clipPathUnits='objectBoundingBox'><path d='M0 0H.6V.5H0z'/><path d='M.4 "
            "0V.5H1V0z'/></clipPath>" +
                all + "clip-path='url(#c)'/>",
            {{20, 25, kInk}, {50, 25, kInk}, {80, 25, kInk}, {50, 75, kNothing}});
        row("a mask acts within its region",
            "<mask id='m' width='.5' x='0'>" + all + "fill='#666'/></mask>" + all + "mask='url(#m)'/>",
            {{25, 50, 0x66000000}, {75, 50, kNothing}});
        row("blending", all + "fill='#f0f'/>" + left + "fill='#ff0' style='mix-blend-mode:multiply'/>",
            {{25, 50, kRed}});
        row("a transform's origin", left + "transform='rotate(90)' transform-origin='center'/>",
            {{75, 25, kInk}, {25, 75, kNothing}});
        row("a stroke that does not scale",
            "<path d='M0 5H9' transform='scale(10)' stroke='red' stroke-width='4' "
            "vector-effect='non-scaling-stroke'/>",
            {{9, 51, kRed}, {9, 52, kNothing}});
        row("dashes in a path's own length",
            "<path d='M0 5H100' stroke='red' stroke-width='4' pathLength='4' stroke-dasharray='1'/>",
            {{24, 5, kRed}, {25, 5, kNothing}});
        row("a picture keeps its aspect",
            "<image width='100' height='100' href='data:image/png;base64," + pngOf(kRed).toBase64() + "'/>",
            {{50, 26, kRed}, {50, 24, kNothing}});
        row("an SVG image",
            "<image x='50' width='50' height='50' href='data:image/svg+xml," +
                file(left + "/>").toPercentEncoding() + "'/>",
            {{74, 49, kInk}, {76, 9, kNothing}});
        row("circles of references end",
            "<pattern id='p' width='1' height='1'>" + all +
                "fill='url(#p) red'/></pattern><clipPath id='c' clip-path='url(#c)'>" + left +
                "/></clipPath><g id='g'>" + all + "fill='url(#p)' clip-path='url(#c)'/><use href='#g'/></g>",
            {{25, 50, kRed}, {75, 50, kNothing}});
    }

    void drawsAsTheSpecificationSays() {
        QFETCH(QByteArray, body);
        QFETCH(Probes, probes);
        const Opened opened = openSvg(file(body)).value();
        QVERIFY(opened.warnings.empty());
        const QImage picture = pictureOf(opened.document);
        for (const auto& [x, y, color] : probes)
            QCOMPARE(picture.pixel(x, y), color);
    }

    void everyUsualShadowIsLive_data() {
        QTest::addColumn<QByteArray>("primitives");
        const auto row = [](const char* name, const QByteArray& primitives) { QTest::newRow(name) << primitives; };
        const QByteArray blurred =
            "<feGaussianBlur in='SourceAlpha' stdDeviation='2'/><feOffset dx='3' dy='4' result='b'/>";
        const QByteArray merge = "<feMerge><feMergeNode/><feMergeNode in='SourceGraphic'/></feMerge>";
        row("feDropShadow", "<feDropShadow dx='3' dy='4' flood-opacity='.4'/>");
        row("a flood within a silhouette",
            blurred + "<feFlood flood-opacity='.4'/><feComposite in2='b' operator='in'/>" + merge);
        row("a transfer function",
            blurred + "<feComponentTransfer><feFuncA type='linear' slope='.4'/></feComponentTransfer>" + merge);
        row("matrices and blends",
            "<feFlood flood-opacity='0' result='n'/><feColorMatrix in='SourceAlpha' values='0 0 0 0 0 0 0 0 0 0 0 "
            "0 0 0 0 0 0 0 127 0' result='h'/>"
            "<feOffset dx='3' dy='4'/><feGaussianBlur stdDeviation='2'/><feComposite in2='h' operator='out'/>"
            "<feColorMatrix values='0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .4 0'/><feBlend in2='n' "
            "result='s'/><feBlend in='SourceGraphic' in2='s'/>");
    }

    void everyUsualShadowIsLive() {
        QFETCH(QByteArray, primitives);
        const NodePtr circle = firstObjectOf("<filter id='f' x='-1' y='-1' width='3' height='3'>" + primitives +
                                             "</filter><circle r='20' filter='url(#f)'/>");
        QVERIFY(circle->as<Ellipse>());
        QVERIFY(circle->style->shadow == (Shadow{kBlack.faded(0.4), {3, 4}, {2, 2}}));
    }

    void whatOtherProgramsWriteIsKeptOrReported() {
        const Opened opened =
            openSvg("<svg style='background-color: light-dark(#ffffcc, var(--dark, #121212))'><filter id='f'>"
                    "<feMorphology in='SourceAlpha' radius='2'/><feBlend in='SourceGraphic'/></filter>"
                    "<switch><foreignObject/><circle r='9' filter='url(#f)'/></switch></svg>")
                .value();
        QCOMPARE(opened.document.page.color, (Color{255, 255, 204}));
        QCOMPARE(opened.document.layers[0]->children()[0]->style->shadow.color, kBlack);
        QCOMPARE(opened.warnings.size(), 2u);
    }

    void blursAreLive() {
        QVERIFY(
            firstObjectOf(
                "<filter id='f'><feGaussianBlur stdDeviation='1 .5'/></filter><circle r='20' filter='url(#f)'/>")
                ->style->blur == (Blur{{1, 0.5}, true}));
        const NodePtr both =
            firstObjectOf("<circle r='20' filter='drop-shadow(1px 2px 3px rgb(255, 0, 0)) blur(4px)'/>");
        QVERIFY(both->style->blur == (Blur{{4, 4}}));
        QVERIFY(both->children()[0]->style->shadow == (Shadow{{255, 0, 0}, {1, 2}, {3, 3}}));
    }

    void linkedImagesComeOnlyFromImageFiles() {
        const QTemporaryDir folder;
        const auto write = [&](const QString& name, const QByteArray& bytes) {
            QFile out(folder.filePath(name));
            QVERIFY(out.open(QIODevice::WriteOnly) && out.write(bytes) == bytes.size());
        };
        write("a b.png", pngOf(kBlue));
        write("notes.txt", "private");
        write("in.svg", file("<image width='100' href='a%20b.png'/><image href='notes.txt'/><image "
                             "href='.'/><image href='gone.png'/>"
                             "<image href='https://burin.invalid/a.png'/>"));
        const Opened opened = openFile(folder.filePath("in.svg")).value();
        QCOMPARE(pictureOf(opened.document).pixel(9, 9), kBlue);
        QCOMPARE(opened.document.layers[0]->children().size(), 1u);
        QCOMPARE(opened.warnings.size(), 4u);
        QCOMPARE(translated(opened.warnings[2]), "the linked image “gone.png” could not be read, and was left out");
    }

    void gzipIsRead() {
        // The deflate stream of qCompress, between gzip's own header and trailer.
        const QByteArray plain = "<svg width='7' height='7'/>";
        quint32 crc = ~0u;
        for (int bit = 0; bit < 8 * plain.size(); ++bit)
            crc = crc >> 1 ^ ((crc ^ plain[bit / 8] >> bit % 8) & 1 ? 0xedb88320 : 0);
        const auto trailer = qToLittleEndian<quint64>(quint64{27} << 32 | ~crc);
        const QByteArray packed = QByteArray::fromHex("1f8b0800000000000003") + qCompress(plain).mid(6).chopped(4) +
                                  QByteArray(reinterpret_cast<const char*>(&trailer), 8);
        QCOMPARE(openSvg(packed).value().document.page.size.x, 7);
        QCOMPARE(errorOf(openSvg(packed.chopped(9))), "the compressed data is damaged or cut short");
    }

    void endlessExpansionIsRefused() {
        QByteArray defs = "<rect id='u0' width='1' height='1'/>";
        for (int i = 1; i < 12; ++i)
            defs += QString("<g id='u%1'>%2</g>")
                        .arg(i)
                        .arg(QString("<use href='#u%1'/>").arg(i - 1).repeated(10))
                        .toUtf8();
        QVERIFY(errorOf(openSvg(file("<defs>" + defs + "</defs><use href='#u11'/>")))
                    .startsWith("the file expands to more than the limit"));
    }
};

const test::Suite<TestSvgFeatures> suite;

} // namespace

#include "test_svg_features.moc"
