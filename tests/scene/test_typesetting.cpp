#include "scene/build.h"
#include "scene/query.h"
#include "scene/text_item.h"
#include "support/suite.h"
#include "text/carets.h"
#include "text/face.h"

#include <QLocale>

#include <random>

using namespace burin;

namespace {

// At this size a length is a figure from DejaVu Sans's tables: "I" is a bar from 201 to 403 of its 604 units, 1493
// high; a space takes 651; lines reach 1901 above the baseline and 483 below.
constexpr double kEm = 2048;
constexpr double kPitch = 1901 + 483;

Style styled(const StyleChange& change) {
    Style style{.fill = {kBlack}, .font = {"DejaVu Sans", kEm}};
    change(style);
    return style;
}

Style set(const Typesetting& how) {
    return styled([&](Style& style) { style.typesetting = how; });
}

/// The ink of each glyph.
std::vector<Rect> inksOf(const Text& text, const Style& style) {
    std::vector<Rect> inks;
    for (const text::Line& line : scene::layOut(text, style).lines) {
        for (const text::Glyph& glyph : line.glyphs)
            inks.push_back(glyph.outline->bounds(glyph.placement));
    }
    return inks;
}

Rect inkOf(const Text& text, const Style& style) {
    return scene::inkBounds(*scene::build(share(Node{text, style})));
}

bool isNear(const Rect& a, const Rect& b, double slack = 1e-6) {
    return a.inflated(slack).contains(b) && b.inflated(slack).contains(a);
}

Rect barAt(double x, double y = 0) { return {x + 201, y - 1493, x + 403, y}; }

QStringList linesOf(const QString& characters, double width) {
    QStringList lines;
    for (const text::Line& line : scene::layOut({characters}, set({.wrapWidth = width})).lines)
        lines += characters.sliced(line.begin, line.end - line.begin);
    return lines;
}

Text along(const QString& characters, const Path& path) { return {.characters = characters, .path = path}; }

class TestTypesetting : public QObject {
    Q_OBJECT
private slots:
    void widthScaleAndLetterSpacing() {
        QCOMPARE(inksOf({"II"}, styled([](Style& s) { s.font.widthScale = 2; }))[1],
                 (Rect{1208 + 402, -1493, 1208 + 806, 0}));
        const Style spaced = styled([](Style& s) { s.font.letterSpacing = 100; });
        QCOMPARE(inksOf({"II"}, spaced)[1], barAt(704));
        QCOMPARE(scene::layOut({"II"}, spaced).box.width(), 1308);
        QCOMPARE(inksOf({"fi"}, spaced).size(), 2);
        QCOMPARE(inksOf({"ببب"}, spaced), inksOf({"ببب"}, set({})));
    }

    void strokeIsAtMostTwoEmsWide() {
        const Style style = styled([](Style& s) { s.stroke = {{.width = 1e6}, kBlack}; });
        QVERIFY(isNear(inkOf({"I"}, style), barAt(0).inflated(kEm), 1e-3));
    }

    void slantLeansTheTopForwards() {
        QVERIFY(isNear(inkOf({"I"}, styled([](Style& s) { s.font.slant = {45}; })), {201, -1493, 403 + 1493, 0}));
    }

    void boldAndItalicAreMadeWhereAFamilyHasNone() {
        const auto ink = [](const char* family, double weight, bool italic) {
            return inkOf({"I"}, {.fill = {kBlack}, .font = {family, 1000, weight, italic}});
        };
        const Rect upright = ink("Noto Sans CJK JP", 400, false);
        QCOMPARE_NEAR(ink("Noto Sans CJK JP", 400, true).right, upright.right + upright.height() * 0.21256, 0.1);
        QCOMPARE_NEAR(ink("DejaVu Math TeX Gyre", 700, false).width(),
                      ink("DejaVu Math TeX Gyre", 400, false).width() + 36, 1);
        // DejaVu Sans Bold's own bar is 385 of 2048 wide.
        QCOMPARE_NEAR(ink("DejaVu Sans", 700, false).width(), 385 / 2.048, 1e-6);
        const Style real = styled([](Style& s) { s.font = {"Noto Sans", 10, 400, true}; });
        const text::Glyph italic = scene::layOut({"I"}, real).lines[0].glyphs[0];
        QVERIFY(italic.face->isItalic() && italic.placement.c == 0);
    }

    void linesRunUnderAndThrough() {
        // The bold font puts an underline 40 below the baseline and 90 thick; builds of the regular one differ in
        // that. Its I is 762 wide, and its space 713.
        const Style underlined = styled([](Style& s) {
            s.font.weight = 700;
            s.font.isUnderlined = true;
        });
        QVERIFY(isNear(inksOf({"I I"}, underlined).at(2), {0, 40, 2 * 762 + 713, 130}));
        // The regular font centres a strike of 102 on 530 above the baseline.
        QVERIFY(isNear(inksOf({"I"}, styled([](Style& s) { s.font.isStruckThrough = true; })).at(1),
                       {0, -581, 604, -479}));
    }

    void scriptsAreSmallerAndShifted() {
        for (const auto& [script, y] :
             {std::pair(Script::Superscript, -0.35 * kEm), {Script::Subscript, 0.15 * kEm}}) {
            const Text text{"III", {}, {{1, 2, styled([script = script](Style& s) { s.font.script = script; })}}};
            const auto inks = inksOf(text, set({}));
            QVERIFY(isNear(inks[1], {604 + 0.65 * 201, y - 0.65 * 1493, 604 + 0.65 * 403, y}));
            QVERIFY(isNear(inks[2], barAt(1.65 * 604)));
        }
    }

    void alignsToTheOriginOrInTheBox() {
        using enum TextAlignment;
        QCOMPARE(inksOf({"II\nI"}, set({Center})), (std::vector{barAt(-604), barAt(0), barAt(-302, kPitch)}));
        QCOMPARE(inksOf({"II\nI"}, set({Right}))[2], barAt(-604, kPitch));
        QCOMPARE(inksOf({"I"}, set({.alignment = Right, .wrapWidth = 5000}))[0], barAt(5000 - 604));
        QCOMPARE(inksOf({"I III"}, set({.alignment = Center, .wrapWidth = 2000}))[0], barAt(1000 - 302));
        QCOMPARE(scene::layOut({"אב"}, set({.wrapWidth = 9000})).lines[0].box.right, 9000);
        QCOMPARE(scene::layOut({"אב"}, set({.alignment = Left, .wrapWidth = 9000})).lines[0].box.left, 0);
    }

    void justifiesAllButTheLastLine() {
        const auto inks = inksOf({"I I I II I"}, set({.alignment = TextAlignment::Justified, .wrapWidth = 4000}));
        QCOMPARE(inks, (std::vector{barAt(0), barAt(2000 - 302), barAt(4000 - 604), barAt(0, kPitch),
                                    barAt(604, kPitch), barAt(1859, kPitch)}));
    }

    void anchorsAndSpacesLines() {
        const auto first = [](TextAnchor anchor) { return inksOf({"I\nI"}, set({.anchor = anchor}))[0]; };
        QCOMPARE(first(TextAnchor::Top), barAt(0, 1901));
        QCOMPARE(first(TextAnchor::Middle), barAt(0, -483));
        QCOMPARE(first(TextAnchor::Bottom), barAt(0, -483 - kPitch));
        QCOMPARE(inksOf({"I\nI"}, set({.lineSpacing = 1.5}))[1], barAt(0, 1.5 * kPitch));
    }

    void turnsAboutItsOrigin() {
        QCOMPARE(inkOf({"I", {10, 20}}, set({.rotation = {90}})), (Rect{10, 221, 1503, 423}));
    }

    void wrapsWhereALineMayBreak() {
        QCOMPARE(linesOf("I I  II", 1859), (QStringList{"I I  ", "II"}));
        QCOMPARE(linesOf("I-II", 2000), (QStringList{"I-", "II"}));
        QCOMPARE(linesOf("I I\u00a0I", 2000), (QStringList{"I ", "I\u00a0I"}));
        QCOMPARE(linesOf("IIIII", 1300), (QStringList{"II", "II", "I"}));
        QCOMPARE(linesOf("一二三。四", 3 * kEm), (QStringList{"一二", "三。四"}));
        QCOMPARE(linesOf("II\n", 1e-9), (QStringList{"I", "I", ""}));
    }

    void verticalWritingStandsHanUpAndLaysLatinDown() {
        const Style style = set({.isVertical = true});
        const auto inks = inksOf({"一一I\n一"}, style);
        QVERIFY(inks[0].width() > 5 * inks[0].height());
        QCOMPARE_NEAR(inks[0].center().x, 0, 0.02 * kEm);
        QVERIFY(isNear(inks[1], Transform::translation({0, kEm})(inks[0])));
        QVERIFY(isNear(inks[2], Rect::at({-709, 2 * kEm + 201}, {1493, 202})));
        QVERIFY(isNear(inks[3], Transform::translation({-kPitch, 0})(inks[0])));
        // The vertical forms: a long vowel mark stands, and a full stop moves to the top right.
        const auto forms = inksOf({"ー。"}, style);
        QVERIFY(forms[0].height() > 4 * forms[0].width());
        QVERIFY(forms[1].left > 0 && forms[1].bottom < 1.5 * kEm);
    }

    void followsAPath() {
        const Text down = along("II", Path::polyline(std::array{Point{0, 0}, Point{0, 5000}}, false));
        QCOMPARE(inksOf(down, set({.pathOffset = 100}))[1], (Rect{0, 905, 1493, 1107}));
        QCOMPARE(inksOf(down, set({.isPathFlipped = true}))[0], (Rect{-1493, 5000 - 403, 0, 5000 - 201}));
        QCOMPARE(inksOf(down, set({TextAlignment::Center}))[1].top, 2701);
        QCOMPARE(inksOf(down, set({.pathOffset = 9000}))[0].top, 9201);
    }

    void goesRoundACircleWithItsCarets() {
        constexpr double kRadius = 3000;
        const text::Layout layout =
            scene::layOut(along("IIIIII", Path::ellipse({}, {kRadius, kRadius})), set({.pathOffset = -1000}));
        for (int i = 0; i < 6; ++i) {
            const Vec2 outwards = direction(Angle::fromRadians((604 * i + 302 - 1000) / kRadius));
            const Transform& placement = layout.lines[0].glyphs[i].placement;
            QVERIFY(distance(placement(Point{302 / kEm, -1}), Point{} + outwards * (kRadius + kEm)) < 0.1);
            const Point caret = layout.fromFlow(text::caretAt(layout, i).center());
            QCOMPARE_NEAR(distance(caret, {}), kRadius + 709, 1e-6);
            QCOMPARE(text::positionAt(layout, layout.toFlow(caret)), i);
        }
    }

    void hanFormsDoNotDependOnTheReader() {
        const auto form = [](const Text& text, const Font& font = {}) {
            return *scene::layOut(text, Style{.font = font}).lines[0].glyphs[0].outline;
        };
        const Path chinese = form({"直"}, {.family = "Noto Sans CJK SC", .language = "zh-cn"});
        const QLocale users;
        QLocale::setDefault(QLocale("ja_JP"));
        const std::vector forms{form({.characters = "直", .locale = "zh-cn"}), form({"直线"}),
                                form({"直\nす"}, {.language = "zh-cn"}), form({"直"})};
        QLocale::setDefault(users);
        QCOMPARE(std::ranges::count(forms, chinese), 3);
        QVERIFY(forms.back() != chinese);
    }

    void colorGlyphIsAPicture() {
        const auto parts = scene::textParts({"I🦀"}, set({}));
        QCOMPARE(parts.size(), 2);
        const Pixmap& pixels = *std::get<ImagePaint>(parts[1].style.fill.paint).file->pixels;
        const Color middle = Color::fromArgb(pixels.at(pixels.width / 2, pixels.height * 6 / 10));
        QVERIFY(middle.alpha == 255 && middle.red > 2 * middle.blue);
        QCOMPARE_NEAR(inkOf({"🦀"}, set({})).height(), 1.15 * kEm, 0.1 * kEm);
    }

    void anyValuesGiveFiniteLinesThatTileTheText() {
        std::mt19937 random(1);
        const auto oneOf = [&]<class T>(std::initializer_list<T> values) {
            return values.begin()[random() % values.size()];
        };
        for (int round = 0; round < 300; ++round) {
            Node node{Text{}, set({static_cast<TextAlignment>(random() % 5),
                                   TextAnchor::Middle,
                                   oneOf({0.1, 100.0}),
                                   oneOf({0.0, 1e-9, 50.0}),
                                   random() % 2 == 0,
                                   {},
                                   oneOf({0.0, -1e6})})};
            for (auto count = random() % 10; count > 0; --count) {
                const Font font{"DejaVu Sans", oneOf({0.001, 16.0, 1e6}), 400, false, oneOf({0.01, 100.0}),
                                {80},          oneOf({0.0, -1e6, 1e6}),   true};
                replaceCharacters(
                    node, 0, 0,
                    oneOf({"fi", " ", "\n", "\t", "אב", "لا", "\u0301", "字", "कि", "🦀", "\u200f", "\u200d"}),
                    Style{.font = font});
            }
            auto& text = std::get<Text>(node.content);
            text.path = oneOf({Path(), Path(), Path::ellipse({}, {1e-9, 0}), Path::rectangle({0, 0, 0, 0}),
                               Path::ellipse({}, {9, 1e9})});
            text::Position reached = 0;
            for (const text::Line& line : scene::layOut(text, node.style).lines) {
                QCOMPARE(line.begin, reached);
                for (const text::Cell& cell : line.cells)
                    QCOMPARE(cell.begin, std::exchange(reached, cell.end));
                QCOMPARE(line.end, reached);
                reached += line.isWrapped ? 0 : 1;
            }
            QCOMPARE(reached, text.characters.size() + 1);
            QVERIFY(std::isfinite(length(scene::build(share(node))->bounds.size())));
        }
    }
};

const test::Suite<TestTypesetting> suite;

} // namespace

#include "test_typesetting.moc"
