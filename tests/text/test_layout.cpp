#include "support/suite.h"
#include "text/face.h"
#include "text/setting.h"

#include <QLocale>
#include <QPainterPath>
#include <QRawFont>

#include <future>
#include <set>

using namespace burin;
using namespace burin::text;
using test::kDejaVu;
using test::lineOf;

namespace {

std::vector<Position> visualOrder(const QString& characters) {
    std::vector<Position> order;
    for (const Glyph& glyph : lineOf(characters).glyphs)
        order.push_back(glyph.character);
    return order;
}

double signedArea(const Path& path) {
    double area = 0;
    path.forEachSegment(
        [&](const Segment& segment) { area += cross(segment.start() - Point{}, segment.end() - Point{}); });
    return area / 2;
}

class TestLayout : public QObject {
    Q_OBJECT
private slots:
    void outlineIsUnhintedAndStandsOnTheBaseline() {
        // The font's "I" is a bar from 201 to 403, 1493 high, and moves the pen by 604.
        const Layout layout = layOut(u"I", kDejaVu, {10, 20});
        QCOMPARE(layout.outline().bounds(), (Rect{211, 20 - 1493, 413, 20}));
        QCOMPARE(layout.box, (Rect{10, 20 - 1901, 614, 20 + 483}));
        QCOMPARE(layOut(u"I", Span{{"DejaVu Sans"}, 8}).outline().bounds().left, 201.0 / 256);
    }

    void glyphsShareTheirOutline() {
        const Line line = lineOf("I I");
        QCOMPARE(line.glyphs.size(), 2);
        QCOMPARE(line.glyphs[0].outline.get(), lineOf("I", {{"DejaVu Sans"}, 3}).glyphs[0].outline.get());
    }

    void trueTypeAndCffContoursRunTheSameWay() {
        const Line cff = lineOf("I", {{"Noto Sans CJK SC"}});
        QVERIFY(signedArea(*cff.glyphs[0].outline) * signedArea(*lineOf("I").glyphs[0].outline) > 0);
    }

    void outlinesAreThoseThatQtReads() {
        for (const auto& [family, em] : {std::pair("DejaVu Sans", 2048), std::pair("Noto Sans CJK JP", 1000)}) {
            const FacePtr face = faceFor({family});
            const QRawFont reference(QString::fromStdString(face->file()), em, QFont::PreferNoHinting);
            for (unsigned glyph = 1; glyph < 6000; glyph += 7) {
                QRectF expected; // A union skips the contours of one point, which have no ink.
                for (const QPolygonF& contour : reference.pathForGlyph(glyph).toSubpathPolygons())
                    expected |= contour.boundingRect();
                const Rect actual = face->outline(glyph)->bounds(Transform::scaling(em));
                QCOMPARE(actual.isNull(), expected.isNull());
                if (actual.isNull())
                    continue;
                QCOMPARE_NEAR(actual.left, expected.left(), 2);
                QCOMPARE_NEAR(actual.top, expected.top(), 2);
                QCOMPARE_NEAR(actual.right, expected.right(), 2);
                QCOMPARE_NEAR(actual.bottom, expected.bottom(), 2);
            }
        }
    }

    void fallsBackForEveryScript() {
        const QString characters = "すカ한字אبกத😀∑";
        const Line line = lineOf(characters, {{"Noto Sans"}});
        QCOMPARE(line.glyphs.size(), characters.toUcs4().size());
        QCOMPARE(std::ranges::count(line.glyphs, 0, &Glyph::id), 0);
    }

    void kerns() { QVERIFY(lineOf("AV").box.width() < lineOf("A").box.width() + lineOf("V").box.width() - 50); }

    void ligatureKeepsACellForEachLetter() {
        const Line line = lineOf("fi");
        QCOMPARE(line.glyphs.size(), 1);
        QCOMPARE(line.cells.size(), 2);
        QCOMPARE(line.cells[1].leading, line.box.width() / 2);
    }

    void accentLooksTheSameHoweverItIsTyped() {
        QCOMPARE(layOut(u"e\u0301", kDejaVu).outline(), layOut(u"\u00e9", kDejaVu).outline());
    }

    void ordersBothDirections() {
        QCOMPARE(visualOrder("ab אבג cd"), (std::vector<Position>{0, 1, 5, 4, 3, 7, 8}));
        QCOMPARE(visualOrder("אב 12 ג"), (std::vector<Position>{6, 3, 4, 1, 0}));
        QCOMPARE(visualOrder("😀 אב"), (std::vector<Position>{4, 3, 0}));
        QVERIFY(lineOf("אב cd").rightToLeft);
    }

    void mirrorsBrackets() { QCOMPARE(lineOf("א(ב)").glyphs[2].id, lineOf(")").glyphs[0].id); }

    void joinsArabic() {
        const Line line = lineOf("ببب");
        const std::set ids{line.glyphs[0].id, line.glyphs[1].id, line.glyphs[2].id, lineOf("ب").glyphs[0].id};
        QCOMPARE(ids.size(), 4);
    }

    void putsDevanagariVowelFirst() {
        const Line line = lineOf("कि");
        QCOMPARE(line.glyphs.size(), 2);
        QCOMPARE(line.glyphs[1].outline.get(), lineOf("क").glyphs[0].outline.get());
    }

    void hanTakesTheFormsOfItsLanguage() {
        const auto form = [](const QString& characters, const Span& span) {
            return *lineOf(characters, span).glyphs[0].outline;
        };
        const Path chinese = form("直", {{"Noto Sans CJK SC"}, 1, "zh-cn"});
        const Path japanese = form("直", {{"Noto Sans CJK JP"}, 1, "ja"});
        QVERIFY(chinese != japanese);
        QCOMPARE(form("直す", kDejaVu), japanese);
        QCOMPARE(form("直", {{"DejaVu Sans"}, 1, "ja"}), japanese);

        const QLocale users;
        QLocale::setDefault(QLocale("ja_JP"));
        const Path inJapan = form("直", kDejaVu);
        QLocale::setDefault(QLocale("en_GB"));
        const Path elsewhere = form("直", kDejaVu);
        QLocale::setDefault(users);
        QCOMPARE(inJapan, japanese);
        QCOMPARE(elsewhere, chinese);
    }

    void characterOfNoFontIsNotBlank() { QCOMPARE(lineOf(QString::fromUcs4(U"\U000ABCDE")).glyphs.size(), 1); }

    void controlsAndJoinersAreBlank() { QCOMPARE(lineOf("I\r\u200dI\u2060\ufe0f").box.width(), 2 * 604); }

    void keepsEveryMarkOfAHugePile() { QCOMPARE(lineOf("x" + QString(100'000, u'\u0301')).glyphs.size(), 100'001); }

    void tabGoesToTheNextStop() { QCOMPARE(lineOf("I\tI").glyphs[1].placement.e, 4 * 2048); }

    void linesKeepAnEvenPitch() {
        const Layout layout = layOut(u"a\n\n字\n", kDejaVu);
        QCOMPARE(layout.lines.size(), 4);
        for (int i = 0; i < 4; ++i)
            QCOMPARE(layout.lines[i].baseline, i * (1901 + 483));
    }

    void spansDifferWithinALine() {
        const std::array spans{Span{{"DejaVu Sans"}, 1024, {}, 1}, Span{{"DejaVu Sans", 700}, 2048}};
        const Line line = layOut(u"II", spans).lines[0];
        QCOMPARE(line.glyphs[1].placement.e, 302);
        QVERIFY(line.glyphs[1].outline->bounds().width() > 1.5 * line.glyphs[0].outline->bounds().width());
        QCOMPARE(line.box.top, -1901);
    }

    void threadsAgree() {
        const auto outline = [] { return layOut(u"Wörter كلمات 文字 शब्द", Span{{"DejaVu Serif"}}).outline(); };
        useSystemFonts();
        std::vector<std::future<Path>> results;
        results.reserve(6);
        for (int i = 0; i < 6; ++i)
            results.push_back(std::async(std::launch::async, outline));
        for (auto& result : results)
            QCOMPARE(result.get(), outline());
    }
};

const test::Suite<TestLayout> suite;

} // namespace

#include "test_layout.moc"
