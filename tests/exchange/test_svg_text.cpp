#include "exchange/open.h"
#include "scene/text_item.h"
#include "storage/drawing_file.h"
#include "support/suite.h"

#include <random>

using namespace burin;

namespace {

// At this size a unit of DejaVu Sans Mono is 0.01 px.
constexpr double kEm = 20.48;
constexpr double kPitch = 12.33;
constexpr double kAscent = 19.01;
constexpr double kDescent = 4.83;

Opened opened(const QByteArray& body) {
    return openSvg("<svg width='400' height='200' font-family='DejaVu Sans Mono' font-size='20.48'>" + body +
                   "</svg>")
        .value();
}

Node first(const QByteArray& body) { return *opened(body).document.layers[0]->children()[0]; }

Node text(const QByteArray& attributes, const QByteArray& content) {
    return first("<text " + attributes + '>' + content + "</text>");
}

QString charactersOf(const Node& node) { return node.as<Text>() ? node.as<Text>()->characters : "(not a text)"; }

/// Where the glyphs start on their baselines.
std::vector<Point> pensOf(const Node& node) {
    std::vector<Point> pens;
    for (const NodePtr& child : node.children().nodes())
        pens.append_range(pensOf(*child));
    if (const Text* content = node.as<Text>()) {
        for (const text::Line& line : scene::layOut(*content, node.style).lines) {
            for (const text::Glyph& glyph : line.glyphs)
                pens.push_back(glyph.placement(Point{}));
        }
    }
    return pens;
}

bool liesAt(const Node& node, const std::vector<Point>& expected, double tolerance = 1e-6) {
    return std::ranges::equal(pensOf(node), expected,
                              [&](Point a, Point b) { return distance(a, b) <= tolerance; });
}

constexpr Color kRed{255, 0, 0};

class TestSvgText : public QObject {
    Q_OBJECT
private slots:
    void postScriptNamesGiveTheirFamilyAndStyle() {
        const Font installed = text("font-family='DejaVuSans-BoldOblique'", "a").style->font;
        QVERIFY(installed.family == "DejaVu Sans" && installed.weight == 700 && installed.isItalic);
        const Font missing = text("font-family='NoSuchFacePS-SemiboldMT'", "a").style->font;
        QVERIFY(missing.family == "No Such Face" && missing.weight == 600 && !missing.isItalic);
    }

    void aLabelIsOneText() {
        const Node node = text("id='n' x='30' y='40' text-anchor='middle'", "a<a><tspan fill='red'>b</tspan></a>");
        QCOMPARE(node.name, "n");
        QCOMPARE(charactersOf(node), "ab");
        QCOMPARE(node.as<Text>()->origin, (Point{30, 40}));
        QCOMPARE(node.style->typesetting.alignment, TextAlignment::Center);
        QVERIFY(styleAt(node, 1)->fill.paint == Paint(kRed));
        QVERIFY(liesAt(node, {{30 - kPitch, 40}, {30, 40}}));
    }

    void whiteSpace() {
        QCOMPARE(charactersOf(text("", "\n a \t<tspan> b </tspan>\n")), "a b");
        QCOMPARE(charactersOf(text("xml:space='preserve'", " a\n\tb ")), " a  b ");
        QCOMPARE(charactersOf(text("style='white-space:pre'", "a  b")), "a  b");
        QCOMPARE(charactersOf(text("", "a<tspan display='none'>b</tspan><title>c</title>d")), "ad");
        QVERIFY(opened("<text> </text>").document.layers[0]->children().isEmpty());
    }

    void fonts() {
        const auto fontOf = [](const QByteArray& attributes) { return text(attributes, "a").style->font; };
        QCOMPARE(fontOf("font-variant='small-caps' style=\"font: italic 700 10px/2 Nonesuch, 'DejaVu Serif'\""),
                 (Font{"DejaVu Serif", 10, 700, true}));
        QCOMPARE(fontOf("font-family='Nonesuch, monospace'").family, "monospace");
        QCOMPARE(fontOf("font-family='Nonesuch'").family, "Nonesuch");
        QCOMPARE(fontOf("font-weight='bolder'").weight, 700);
        QCOMPARE(fontOf("style='letter-spacing:.5em; font:8px serif'").letterSpacing, 4);
        QCOMPARE(opened("<text style='text-transform:uppercase; text-shadow:none'>a</text>").warnings.size(), 1U);
        QVERIFY(fontOf("text-decoration='underline'").isUnderlined);
    }

    void reportsLayoutThatItCannotKeep() {
        QCOMPARE(opened("<text style='inline-size:40px'>a</text>").warnings.size(), 1U);
        QCOMPARE(opened("<text style='shape-inside:url(#box)'>a</text>").warnings.size(), 1U);
        QCOMPARE(opened("<text style='inline-size:0; shape-inside:auto'>a</text>").warnings.size(), 0U);
        QCOMPARE(
            opened("<text>a<tspan direction='rtl' unicode-bidi='bidi-override'>bc</tspan></text>").warnings.size(),
            1U);
        QCOMPARE(opened("<text direction='rtl' unicode-bidi='bidi-override'>abc</text>").warnings.size(), 0U);
    }

    void kerningCrossesSpans() {
        const QByteArray sans = "font-family='DejaVu Sans' ";
        QVERIFY(liesAt(text(sans, "A<tspan fill='red'>V</tspan>"), pensOf(text(sans, "AV"))));
        QVERIFY(pensOf(text(sans, "AV"))[1].x < 14);
        QVERIFY(liesAt(text(sans + "style='font-kerning:none'", "AV"), {{0, 0}, {14.01, 0}}));
    }

    void spacingAndLengths() {
        QVERIFY(liesAt(text("word-spacing='5' letter-spacing='1'", "a b"), {{0, 0}, {2 * kPitch + 7, 0}}));
        QVERIFY(liesAt(text("textLength='100'", "ab"), {{0, 0}, {100 - kPitch, 0}}));
        QVERIFY(liesAt(text("textLength='100' lengthAdjust='spacingAndGlyphs'", "ab"), {{0, 0}, {50, 0}}));
        QVERIFY(liesAt(text("font-variant='small-caps'", "aB"), {{0, 0}, {0.7 * kPitch, 0}}));
    }

    void baselines() {
        QVERIFY(liesAt(text("dominant-baseline='text-before-edge'", "a"), {{0, kAscent}}));
        QVERIFY(liesAt(text("dominant-baseline='central'", "a"), {{0, (kAscent - kDescent) / 2}}));
        const Node shifted = text("", "a<tspan baseline-shift='50%'>b<tspan baseline-shift='-1'>c</tspan></tspan>");
        QCOMPARE(charactersOf(shifted), "abc");
        QVERIFY(liesAt(shifted, {{0, 0}, {kPitch, -kEm / 2}, {2 * kPitch, 1 - kEm / 2}}));
    }

    void linesBecomeParagraphs() {
        const Node node = text("x='50' y='20' text-anchor='end'",
                               "<tspan sodipodi:role='line' x='50' y='20'>ab</tspan><tspan x='50' y='50'>c</tspan>"
                               "<tspan x='50' y='80'/><tspan x='50' dy='60'>d</tspan>");
        QCOMPARE(charactersOf(node), "ab\nc\n\nd");
        const double last = 50 - kPitch;
        QVERIFY(liesAt(node, {{last - kPitch, 20}, {last, 20}, {last, 50}, {last, 110}}));
    }

    void smallMovesStayInOneText() {
        const Node node = text("x='0 11 30' dy='0 0 -4'", "ab<tspan dx='1 2'>cd</tspan>");
        QCOMPARE(charactersOf(node), "abcd");
        QVERIFY(liesAt(node, {{0, 0}, {11, 0}, {31, -4}, {33 + kPitch, -4}}));
    }

    void lettersGoWhereTheyAreToldAndCanBeSaved() {
        std::mt19937 random(4);
        for (int round = 0; round < 100; ++round) {
            QByteArray xs;
            QByteArray ys;
            std::vector<Point> expected;
            for (Point pen; expected.size() < 7; expected.push_back(pen)) {
                pen.x = random() % 4 == 0 ? 0 : pen.x + static_cast<double>(random() % 40);
                pen.y += static_cast<double>(random() % 3 * (random() % 20));
                xs += QByteArray::number(pen.x) + ' ';
                ys += QByteArray::number(pen.y) + ' ';
            }
            const QByteArray body = "<text font-family='DejaVu Sans' x='" + xs + "' y='" + ys + "'>AVffiTo</text>";
            QVERIFY2(liesAt(first(body), expected, 0.015 * kEm), body);
            QVERIFY2(decodeDrawing(encodeDrawing(opened(body).document).value()).has_value(), body);
        }
    }

    void turnedLetters() {
        const Node node = text("y='9' rotate='10 20'", "abc");
        QVERIFY(liesAt(node, {{0, 9}, {kPitch, 9}, {2 * kPitch, 9}}));
        QCOMPARE(node.children()[2]->style->typesetting.rotation.degrees, 20.0);
    }

    void directions() {
        QVERIFY(liesAt(text("x='50' direction='rtl'", "a"), {{50 - kPitch, 0}}));
        const double baseline = 50 - (kAscent - kDescent) / 2;
        QVERIFY(liesAt(text("x='50' y='5' writing-mode='tb'", "ab"), {{baseline, 5}, {baseline, 5 + kPitch}}));
    }

    void rightToLeftWritingMovesAsAWhole() {
        QVERIFY(liesAt(text("dx='3' dy='4'", "سر"), {{3, 4}, {3 + kPitch, 4}}));
        QVERIFY(liesAt(text("", "سر a"), {{0, 0}, {kPitch, 0}, {3 * kPitch, 0}}));
    }

    void onAPath() {
        const Node node =
            first("<text text-anchor='middle'><textPath href='#p' startOffset='90%'>abcd</textPath></text>"
                  "<path id='p' d='M0 0V100' transform='translate(7)'/>");
        QVERIFY(node.as<Text>()->isOnPath());
        QVERIFY(liesAt(node, {{7, 90 - 2 * kPitch}, {7, 90 - kPitch}, {7, 90}, {7, 90 + kPitch}}));
        QVERIFY(!isNone(styleAt(node, 2)->fill.paint));
        QVERIFY(isNone(styleAt(node, 3)->fill.paint));
    }

    void aLineHasThePaintOfItsElement() {
        const Node node = text("fill='red' text-decoration='line-through'", "<tspan fill='blue'>ab</tspan>");
        const Node& line = *node.children()[1];
        QVERIFY(line.style->fill.paint == Paint(kRed));
        QCOMPARE((*line.as<Shared<Path>>())->bounds().width(), 2 * kPitch);
    }

    void theBoundingBoxHoldsTheCells() {
        const Node node =
            first("<text clip-path='url(#c)'>a<tspan visibility='hidden'>b</tspan></text>"
                  "<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='1' height='1'/></clipPath>");
        const Rect box = node.as<Group>()->clip.value_or(Clip{}).path->bounds();
        QCOMPARE(box.top, -kAscent);
        QCOMPARE(box.bottom, kDescent);
        QCOMPARE(box.right, 2 * kPitch);
    }

    void flowedTextWraps() {
        const Node node = first("<flowRoot><flowRegion><rect x='5' y='6' width='30' height='90'/></flowRegion>"
                                "<flowPara>aa b</flowPara><flowPara>c</flowPara></flowRoot>");
        QCOMPARE(charactersOf(node), "aa b\nc");
        const double top = 6 + kAscent;
        const double pitch = kAscent + kDescent;
        QVERIFY(liesAt(node, {{5, top}, {5 + kPitch, top}, {5, top + pitch}, {5, top + 2 * pitch}}));
    }
};

const test::Suite<TestSvgText> suite;

} // namespace

#include "test_svg_text.moc"
