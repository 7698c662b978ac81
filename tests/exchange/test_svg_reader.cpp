#include "exchange/open.h"
#include "storage/drawing_file.h"
#include "support/results.h"
#include "support/suite.h"

#include <QStringEncoder>

#include <random>

using namespace burin;
using test::errorOf;

namespace {

QByteArray file(const QByteArray& body, const QByteArray& root = "width='200' height='100'") {
    return "<svg xmlns='http://www.w3.org/2000/svg' " + root + '>' + body + "</svg>";
}

Children objectsIn(const QByteArray& bytes) { return openSvg(bytes).value().document.layers[0]->children(); }

/// The style of a circle within a group.
Style styleOf(const QByteArray& group, const QByteArray& circle) {
    return *objectsIn(file("<g " + group + "><circle r='1' " + circle + "/></g>"))[0]->children()[0]->style;
}

QStringList warningsOf(const QByteArray& bytes) {
    const Opened opened = openSvg(bytes).value();
    QStringList warnings;
    for (const Message& warning : opened.warnings)
        warnings += translated(warning);
    return warnings;
}

QByteArray entities(const QByteArray& leaf, int levels) {
    QByteArray text = "<!DOCTYPE svg [<!ENTITY e0 '" + leaf + "'>";
    for (int i = 1; i <= levels; ++i)
        text += QString("<!ENTITY e%1 '%2'>").arg(i).arg(QString("&e%1;").arg(i - 1).repeated(10)).toUtf8();
    return text + "]>";
}

constexpr Color kRed{255, 0, 0};
constexpr Color kBlue{0, 0, 255};

class TestSvgReader : public QObject {
    Q_OBJECT
private slots:
    void pageAndViewBox() {
        struct Case {
            const char* root;
            Vec2 size;
            Transform transform;
        };
        const std::initializer_list<Case> cases{
            {"width='2in' height='25.4mm'", {192, 96}, {}},
            {"viewBox='10 20 30 40'", {30, 40}, {1, 0, 0, 1, -10, -20}},
            {"viewBox='0,0,30,40' width='60'", {60, 80}, {2, 0, 0, 2, 0, 0}},
            {"viewBox='0 0 30 40' width='100%' height='100%'", {30, 40}, {}},
            {"viewBox='0 0 10 10' width='40' height='20'", {40, 20}, {2, 0, 0, 2, 10, 0}},
            {"viewBox='0 0 10 10' width='40' height='20' preserveAspectRatio='none'", {40, 20}, {4, 0, 0, 2, 0, 0}},
            {"viewBox='0 0 10 10' width='40' height='20' preserveAspectRatio='xMinYMax slice'",
             {40, 20},
             {4, 0, 0, 4, 0, -20}},
            {"", {15, 26}, {}},
            {"viewBox='0 0 4e6 2e6'", {1e6, 5e5}, {0.25, 0, 0, 0.25, 0, 0}},
        };
        for (const auto& [root, size, transform] : cases) {
            const Document document = openSvg(file("<rect x='5' y='6' width='10' height='20'/>", root))->document;
            QVERIFY2(document.page == (Page{size, kTransparent}), root);
            QVERIFY2(document.layers[0]->children()[0]->transform == transform, root);
        }
    }

    void shapesStayShapes() {
        const Children objects = objectsIn(file(
            "<rect x='10%' y='10%' width='30' height='40' ry='5'/><circle id='dot' cx='1' cy='2' r='3'/>"
            "<ellipse rx='4' ry='50%'/><line x2='1in' y2='2em' font-size='10'/><polygon points='0,0 1,0 1,1'/>"
            "<polyline points='0 0 1 1 7'/><path d='M0 0h5'/><rect width='0' height='5'/><circle r='-1'/><g/>"));
        const std::vector<Content> expected{Rectangle{{20, 10, 50, 50}, {5, 5}},
                                            Ellipse{{1, 2}, {3, 3}},
                                            Ellipse{{}, {4, 50}},
                                            Line{{}, {96, 20}},
                                            Polygon{{{0, 0}, {1, 0}, {1, 1}}},
                                            Polygon{{{0, 0}, {1, 1}}, false},
                                            pathOf(Line{{}, {5, 0}})};
        QVERIFY(std::ranges::equal(objects.nodes(), expected, {}, &Node::content));
        QCOMPARE(objects[1]->name, QString("dot"));
    }

    void layers() {
        const QByteArray body = "<circle r='1'/>"
                                "<g i:groupmode='layer' i:label='A &amp; B' style='display:none' "
                                "   sodipodi:insensitive='true' transform='scale(2)'><circle r='1'/></g>"
                                "<g i:groupmode='layer' id='empty'/>";
        const QByteArray root = "xmlns:i='http://www.inkscape.org/namespaces/inkscape' viewBox='0 0 9 9'";
        const Children layers = openSvg(file(body, root))->document.layers;
        QCOMPARE(layers.size(), 3U);
        QCOMPARE(layers[0]->name + layers[1]->name + layers[2]->name, QString("Layer 1A & Bempty"));
        QVERIFY(!layers[1]->visible && layers[1]->locked && layers[1]->transform == Transform{});
        QVERIFY(layers[1]->children()[0]->transform == Transform::scaling(2));

        const Children faded = openSvg(file(body, root + " opacity='0.5'"))->document.layers;
        QCOMPARE(faded.size(), 1U);
        QCOMPARE(faded[0]->style->opacity, 0.5);
        QCOMPARE(openSvg(file("", ""))->document.layers.size(), 1U);
    }

    void cascade() {
        const auto fill = [](const char* group, const char* circle) { return styleOf(group, circle).fill.paint; };
        QVERIFY(fill("", "") == Paint(kBlack));
        QVERIFY(fill("fill='red'", "") == Paint(kRed));
        QVERIFY(fill("", "style='FILL:blue' fill='red'") == Paint(kBlue));
        QVERIFY(fill("", "style='fill:nonsense' fill='red'") == Paint(kRed));
        QVERIFY(fill("", "style='fill:red!important;fill:blue'") == Paint(kRed));
        QVERIFY(fill("fill='red'", "fill='blue' style='fill:inherit'") == Paint(kRed));
        QVERIFY(fill("fill='currentColor' color='red'", "color='blue'") == Paint(kBlue));
        QVERIFY(fill("fill-opacity='20%'", "fill='#f00 icc-color(a, 1)'") == Paint(Color{255, 0, 0, 51}));
        QVERIFY(fill("", "fill='url(\"#gone\") blue'") == Paint(kBlue));
        QVERIFY(isNone(fill("", "fill='url(#gone)'")));
        QCOMPARE(styleOf("opacity='0.5'", "").opacity, 1.0);
        QCOMPARE(styleOf("opacity='0.5'", "opacity='inherit'").opacity, 0.5);
    }

    void strokes() {
        const Stroke stroke = styleOf("stroke='red' stroke-width='2em' font-size='5' stroke-linecap='round'",
                                      "font-size='200%' stroke-dasharray='1em,2 3' stroke-dashoffset='-4' "
                                      "stroke-linejoin='bevel' stroke-miterlimit='1e9'")
                                  .stroke;
        QVERIFY(stroke == (Stroke{{10, Cap::Round, Join::Bevel, 1000, {{10, 2, 3}, -4}}, kRed}));
        for (const char* solid : {"stroke-dasharray='0 0'", "stroke-dasharray='1 -1'", "stroke-dasharray='none'"})
            QVERIFY2(styleOf("", solid).stroke.dash == Dash{}, solid);
    }

    void hiddenObjectsAreKept() {
        const Children objects = objectsIn(file("<g visibility='hidden'><circle r='1'/><circle r='1' "
                                                "visibility='visible'/></g><circle r='1' display='none'/>"));
        QVERIFY(objects[0]->visible && !objects[1]->visible);
        QVERIFY(!objects[0]->children()[0]->visible && objects[0]->children()[1]->visible);
    }

    void warnsOnceOfWhatIsLost() {
        QCOMPARE(warningsOf(file("<title>a</title><defs><image/></defs><x:a xmlns:x='urn:x'><use/></x:a>")),
                 QStringList());
        QCOMPARE(warningsOf(file("<foreignObject/><foreignObject/><g filter='sepia(1)'><path d='M0 0L1' "
                                 "fill='url(#p)' stroke-width='bold'/></g><set/>")),
                 (QStringList{"<foreignObject> is not supported, and was left out",
                              "a value of “stroke-width” was not understood, and was ignored",
                              "a <path> has an error in its data, and was drawn only up to it",
                              "something that the file refers to is not in it, or is of the wrong kind",
                              "a filter that is neither a blur nor a drop shadow was ignored",
                              "<set> is not supported, and was left out"}));
    }

    void filesAsTheyCome() {
        const QString circle = "<circle id='café' r='1'/>";
        const QString declared = "<?xml version='1.0' encoding='%1'?>\r\n<svg>" + circle + "</svg>";
        const std::initializer_list<QByteArray> files{
            declared.arg("ISO-8859-1").toLatin1(),
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(declared.arg("UTF-16")),
            "\xef\xbb\xbf\n  " + declared.arg("utf-8").toUtf8(),
            "<s:svg xmlns:s='http://www.w3.org/2000/svg'><s:circle id='café' xlink:title='' r='1'/></s:svg>",
            "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'><!ENTITY c \"" + circle.toUtf8() +
                "\">]><svg xmlns='&ns;'>&c;</svg>",
        };
        for (const QByteArray& bytes : files) {
            QCOMPARE(errorOf(openSvg(bytes)), QString());
            QCOMPARE(objectsIn(bytes)[0]->name, QString("café"));
        }
    }

    void refusals() {
        const auto error = [](const QByteArray& bytes) { return errorOf(openSvg(bytes, "a.svg")); };
        QCOMPARE(error("\n<svg>\n<g>"), QString("a.svg:3:3: the file ends before <g> is closed"));
        QCOMPARE(error("<html/>"), QString("a.svg:1:7: this is not an SVG file: it starts with <html>"));
        QVERIFY(error("<svg>\n<g></svg>").startsWith("a.svg:2:9: this is not well-formed XML"));
        QVERIFY(error(file("", "width='0' height='1'")).contains("greater than zero"));
        QVERIFY(error(file(QByteArray("<g>").repeated(256))).contains("limit of 256"));
        QVERIFY(error(entities("word", 10) + file("&e10;")).contains("entities expand"));
        QVERIFY(error(entities("", 10) + file("&e10;")).contains("entities expand"));
        QVERIFY(error(entities(QByteArray(4000, 'a'), 0) + file(QByteArray("&e0;").repeated(20'000)))
                    .contains("limit"));
    }

    void whateverOpensCanBeSaved() {
        const QByteArrayList numbers{"0",     "-1",  "1e-320", "1e-30",  "3e38",
                                     "1e308", "2.5", "3e38%",  "3e38em", "nan"};
        const QByteArray pattern =
            file("<g transform='scale(@) skewX(90)' font-size='@' stroke='red' stroke-width='@' opacity='@' "
                 "stroke-miterlimit='@' stroke-dasharray='@ @' stroke-dashoffset='@'>"
                 "<rect x='@' width='@' height='@' rx='@'/><ellipse cx='@' rx='@' ry='@' fill='oklch(@ @ @)'/>"
                 "<path d='m@ @a@ @ @ 1 0 @ @t@ @'/><polygon points='@ @ @ @'/></g>",
                 "viewBox='@ 0 @ @' width='@' height='@'");
        std::mt19937 random(1);
        int opened = 0;
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes;
            for (const char c : pattern)
                bytes += c == '@' ? numbers[static_cast<int>(random() % numbers.size())] : QByteArray(1, c);
            if (const auto result = openSvg(bytes)) {
                ++opened;
                QVERIFY2(encodeDrawing(result->document).has_value(), bytes.constData());
            }
        }
        QVERIFY(opened > 1000);

        const QByteArray deepest =
            QByteArray("<g>").repeated(254) + "<circle r='1'/>" + QByteArray("</g>").repeated(254);
        QVERIFY(encodeDrawing(openSvg(file(deepest)).value().document));
    }
};

const test::Suite<TestSvgReader> suite;

} // namespace

#include "test_svg_reader.moc"
