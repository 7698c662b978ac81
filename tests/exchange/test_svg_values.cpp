#include "exchange/svg/color.h"
#include "exchange/svg/declarations.h"
#include "exchange/svg/values.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::svg;

namespace {

class TestSvgValues : public QObject {
    Q_OBJECT
private slots:
    void colors() {
        const std::initializer_list<std::pair<const char*, std::uint32_t>> cases{
            {"#F80", 0xffff8800},
            {"#f808", 0x88ff8800},
            {" #102030 ", 0xff102030},
            {"#10203040", 0x40102030},
            {"Teal", 0xff008080},
            {"rebeccapurple", 0xff663399},
            {"transparent", 0},
            {"RGB( 1 , 2.4 ,300 )", 0xff0102ff},
            {"rgb(100% 20% none / 40%)", 0x66ff3300},
            {"rgba(0, 0, 0, -1)", 0},
            {"hsl(120, 100%, 25%)", 0xff008000},
            {"hsla(-0.25turn 100% 50% / 0.2)", 0x338000ff},
            {"hwb(0 20% 40%)", 0xff993333},
            {"hwb(0 80% 100%)", 0xff717171},
            // The coordinates of sRGB's red.
            {"lab(54.29% 80.8 69.89)", 0xffff0000},
            {"lch(54.29 106.84 40.86deg)", 0xffff0000},
            {"oklab(0.62796 0.22486 0.12585)", 0xffff0000},
            {"oklch(62.796% 0.25768 29.234)", 0xffff0000},
            {"color(display-p3 0.9175 0.2003 0.1386)", 0xffff0000},
            {"color(srgb 0.2 0.4 0.6)", 0xff336699},
            {"color(srgb-linear 0.2159 0 1)", 0xff8000ff},
            {"light-dark(red, rgb(0, 0, 255))", 0xffff0000},
        };
        for (const auto& [text, argb] : cases)
            QVERIFY2(parseColor(text) == Color::fromArgb(argb), text);
        for (const char* text :
             {"", "#12", "#12345", "#ggg", "#-12", "red blue", "rgb(1, 2)", "rgb(0, 50%, 0)", "rgb(1 2 3", "123"})
            QVERIFY2(!parseColor(text), text);
    }

    void lengths() {
        for (const char* text : {"96", "+9.6e1px", "1in", "25.4mm", "2.54CM", "72pt", "6pc", "4em", "8ex", " 48% "})
            QVERIFY2(parseLength(text, 24).value_or(Length{}).resolved(200) == 96, text);
        for (const char* text : {"", "px", "1 px", "1furlong", "nan", "1e99", "1 2"})
            QVERIFY2(!parseLength(text, 24), text);
    }

    void transforms() {
        const Transform expected{0, 2, -2, 0, 10, 20};
        for (const char* text :
             {"matrix(0 2-2 0,10,20)", " translate (10 20),scale(2) rotate(90)",
              "translateX(10px) translateY(15pt) rotate(0.25turn) scale(2, 2)", "rotate(90 -5 15)scale(2)"})
            QVERIFY2(parseTransform(text) == expected, text);
        QCOMPARE(parseTransform("skewX(45)").value_or(Transform{}).c, 1.0);
        for (const char* text : {"rotate(1 2)", "scale()", "scale(1", "spin(1)", "matrix(1 2 3 4 5 6 7)"})
            QVERIFY2(!parseTransform(text), text);
    }

    void declarations() {
        std::vector<Declaration> found;
        appendDeclarations(found,
                           ";/*a:b;*/ fill /**/: red /*;*/;odd;font:'a;b' ! important ;x:url(a;b:c);y:1!no;z:/*");
        std::string text;
        for (const Declaration& one : found)
            text.append(one.name).append("=").append(one.value).append(one.important ? "!|" : "|");
        QCOMPARE(text.c_str(), "fill=red|font='a;b'!|x=url(a;b:c)|z=|");
    }
};

const test::Suite<TestSvgValues> suite;

} // namespace

#include "test_svg_values.moc"
