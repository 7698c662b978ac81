#include "document/attributes.h"
#include "document/edit.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "storage/drawing_file.h"
#include "ui/driver.h"

#include <QAction>
#include <QLineEdit>
#include <QListWidget>

#include <set>

using namespace burin;
using test::Driver;

namespace {

constexpr Color kRed{255, 0, 0};

/// Each letter is 20 px wide.
const Style kMono{.fill = {kBlack}, .font = {"DejaVu Sans Mono", 20 * 2048.0 / 1233}};

void add(Driver& user, Node node) {
    user.editor().apply("", withObject(user.editor().committed(), std::move(node)));
}
void choose(Driver& user, const char* action) { user.window().findChild<QAction*>(action)->trigger(); }
const Text& textOf(const Driver& user) { return *user.objects().front()->as<Text>(); }

void startText(Driver& user) {
    user.editor().setCurrentStyle(Text{}, kMono);
    user.key(Qt::Key_T);
    user.click(Point{100, 100});
}

/// A digit for each character: 1 where `has` holds for its font.
QString patternOf(const Driver& user, const std::function<bool(const Font&)>& has) {
    QString pattern;
    for (qsizetype i = 0; i < textOf(user).characters.size(); ++i)
        pattern += has(styleAt(*user.objects().front(), i)->font) ? '1' : '0';
    return pattern;
}

bool isBold(const Font& font) { return font.weight == 700; }

QImage pictureOf(const Document& document) {
    return render(*scene::build(document), {.paper = kWhite}, {500, 200}).value();
}

class TestTextAttributes : public QObject {
    Q_OBJECT
private slots:
    void eachIsSetThroughItsWidgetAndUndone() {
        struct Case {
            const char* attribute;
            AttributeValue expected;
            const char* typed = nullptr;
            const char* button = nullptr;
            int row = -1;
        };
        const auto cases = std::to_array<Case>({
            {"font", QString("serif"), nullptr, "font", 1},
            {"font-size", 32.0, "24pt"},
            {"font-weight", 300.0, nullptr, "font-weight", 2},
            {"font-weight", 700.0, nullptr, "bold"},
            {"italic", true},
            {"underline", true},
            {"strike-through", true},
            {"script", 1, nullptr, "subscript"},
            {"script", 2, nullptr, "superscript"},
            {"width-scale", 0.8, "80"},
            {"width-scale", 0.01, "-5"},
            {"slant", 15.0, "15"},
            {"slant", 80.0, "90"},
            {"letter-spacing", -2.0, "-2"},
            {"word-spacing", 3.0, "3"},
            {"baseline-shift", -4.0, "-4"},
            {"kerning", false},
            {"small-caps", true},
            {"language", QString("ja"), nullptr, "language", 4},
            {"text-align", 2, nullptr, "text-align-center"},
            {"text-anchor", 0, nullptr, "text-anchor-top"},
            {"line-spacing", 1.5, "150"},
            {"wrap-width", 96.0, "1in"},
            {"vertical", true},
            {"text-rotation", -30.0, "-30"},
            {"path-offset", 12.0, "12"},
            {"path-flip", true},
        });
        Driver user;
        std::set<const Attribute*> covered;
        for (const Case& one : cases) {
            const Attribute& attribute = **covered.insert(findAttribute(one.attribute)).first;
            const Path path = attribute.key.starts_with("path") ? Path::ellipse({200, 200}, {90, 90}) : Path();
            add(user, {Text{"ab\ncd", {100, 100}, {}, path}, kMono});
            QCoreApplication::processEvents();
            if (one.typed)
                user.enter(one.attribute, one.typed);
            else
                user.click(one.button ? one.button : one.attribute);
            if (one.row >= 0) {
                auto& list = user.widget<QListWidget>("choices");
                list.scrollToTop();
                user.click(*list.viewport(), list.visualItemRect(list.item(one.row)).center());
            }
            QVERIFY2(attribute.get(*user.objects().back()->style) == one.expected, one.attribute);
            QVERIFY(user.settle());
            user.key(Qt::CTRL | Qt::Key_Z);
            QVERIFY2(*user.objects().back()->style == kMono, one.attribute);
        }
        QCOMPARE(std::ssize(covered),
                 std::ranges::count(attributes(), Attribute::Section::Text, &Attribute::section));
    }

    void shortcutsStyleWhatIsTypedNext() {
        Driver user;
        startText(user);
        user.type("a");
        user.key(Qt::CTRL | Qt::Key_B);
        QVERIFY(user.widget<QAbstractButton>("bold").isChecked());
        user.type("b");
        user.key(Qt::CTRL | Qt::Key_I);
        user.type("c");
        user.key(Qt::CTRL | Qt::Key_B);
        user.key(Qt::CTRL | Qt::Key_U);
        user.type("d");
        QCOMPARE(patternOf(user, isBold), "0110");
        QCOMPARE(patternOf(user, &Font::isItalic), "0011");
        QCOMPARE(patternOf(user, &Font::isUnderlined), "0001");
        user.key(Qt::Key_Left);
        QVERIFY(user.widget<QAbstractButton>("bold").isChecked());
        QCOMPARE(*user.editor().currentStyle(Text{}), kMono);
    }

    void inspectorTakesSelectedCharactersOrElseAll() {
        Driver user;
        startText(user);
        user.type("abcd");
        user.drag({120, 95}, {160, 95});
        user.enter("font-size", "50");
        const auto isLarge = [](const Font& font) { return font.size == 50; };
        QCOMPARE(patternOf(user, isLarge), "0110");
        QCOMPARE(user.widget<QLineEdit>("font-size").text(), "50 px");
        user.type("x");
        QCOMPARE(patternOf(user, isLarge), "010");

        user.key(Qt::Key_Escape);
        QCOMPARE(user.widget<QLineEdit>("font-size").placeholderText(), "Mixed");
        user.click("bold");
        QCOMPARE(patternOf(user, isBold), "111");
        QCOMPARE(patternOf(user, isLarge), "010");
        user.enter("font-size", "50");
        QVERIFY(textOf(user).spans.empty());
    }

    void boxIsDraggedOutAndResized() {
        Driver user;
        startText(user);
        user.drag({300, 200}, {200, 260});
        user.type("abc def");
        const auto width = [&] { return user.objects()[0]->style->typesetting.wrapWidth; };
        QCOMPARE(width(), 100);
        // The font reaches 1901 of 2048 above its baseline.
        QVERIFY(distance(textOf(user).origin, {200, 200 + 20 * 1901.0 / 1233}) < 1e-9);
        const Furniture furniture = user.editor().tool().furniture();
        const Point handle = std::get<Handle>(furniture.rbegin()[1]).position;
        user.drag(handle, handle + Vec2{80, 0});
        QCOMPARE_NEAR(width(), 180, 1);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(width(), 100);
        QCOMPARE(textOf(user).characters, "abc def");
    }

    void goesOnAPathAndComesOff() {
        Driver user;
        add(user, {Text{"abcd", {100, 100}}, kMono});
        add(user, {Ellipse{{300, 300}, {100, 100}}});
        user.key(Qt::CTRL | Qt::Key_A);
        choose(user, "putOnPath");
        QCOMPARE(*textOf(user).path, Path::ellipse({300, 300}, {100, 100}));
        QCOMPARE_NEAR(user.editor().selectionBounds().center().x, 300, 0.01);
        user.doubleClick({300, 188});
        user.type("X");
        QCOMPARE(textOf(user).characters, "abXcd");
        choose(user, "takeOffPath");
        QCOMPARE(textOf(user), (Text{"abXcd", {100, 100}}));
    }

    void textInAGroupIsEdited() {
        Driver user;
        add(user, {Group{Children(std::array{share({Text{"abcd", {0, 100}}, kMono})})},
                   {},
                   Transform::translation({100, 0})});
        user.doubleClick({140, 95});
        user.type("X");
        QCOMPARE(user.objects().size(), 1);
        QCOMPARE(user.objects()[0]->children()[0]->as<Text>()->characters, "abXcd");
    }

    void typingHanRecordsTheLocale() {
        Driver user;
        startText(user);
        QInputMethodEvent event;
        event.setCommitString("直");
        QCoreApplication::sendEvent(&user.canvas(), &event);
        QCOMPARE(textOf(user).locale, "zh-cn");
    }

    void paintSpansTheTextAndOutlinesLookTheSame() {
        Style style = kMono;
        style.font.size = 100 * 2048.0 / 1233;
        style.fill.paint = Gradient{};
        Node node{Text{"█ █🦀", {0, 160}}, style};
        restyleCharacters(node, 2, 3, [](Style& s) { s.stroke = {{.width = 4, .cap = Cap::Round}, kRed}; });
        Driver user;
        add(user, node);
        const double width = user.editor().selectionBounds().width();
        const QImage before = pictureOf(user.editor().document());
        QCOMPARE_NEAR(before.pixelColor(50, 100).redF(), 50 / width, 0.02);
        QCOMPARE_NEAR(before.pixelColor(250, 100).redF(), 250 / width, 0.02);

        choose(user, "convertToOutlines");
        QCOMPARE(user.objects()[0]->children().size(), 3);
        QCOMPARE(pictureOf(user.editor().document()), before);
        QCOMPARE(pictureOf(decodeDrawing(encodeDrawing(user.editor().document()).value()).value()).pixel(250, 100),
                 before.pixel(250, 100));
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(*user.objects()[0], node);
    }
};

const test::Suite<TestTextAttributes> suite;

} // namespace

#include "test_text_attributes.moc"
