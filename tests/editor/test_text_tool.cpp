#include "document/edit.h"
#include "editor/commands.h"
#include "editor/editor.h"
#include "support/suite.h"

#include <QClipboard>
#include <QGuiApplication>

#include <random>

using namespace burin;

namespace {

/// Types in DejaVu Sans Mono at a size where each letter is 10 px wide.
class Typist {
public:
    Typist() {
        editor.setCurrentStyle(Text{}, Style{.fill = {kBlack}, .font = {"DejaVu Sans Mono", 10 * 2048.0 / 1233}});
        editor.setTool("text");
        click({100, 100});
    }

    void click(Point point, Qt::KeyboardModifiers modifiers = {}) const {
        editor.tool().press({point, modifiers});
        editor.tool().release({point, modifiers});
    }

    bool key(QKeyCombination keys, const QString& text = {}) const {
        const QKeyEvent event(QEvent::KeyPress, keys.key(), keys.keyboardModifiers(), text);
        return editor.tool().claimsKey(event) && editor.tool().keyPress(event);
    }

    void type(const QString& characters) const {
        for (const QChar character : characters)
            key(character == u'\n' ? Qt::Key_Return : Qt::Key_unknown, character);
    }

    void compose(const QString& preedit, const QString& commit = {}, int replacedBefore = 0) const {
        QInputMethodEvent event(preedit, {});
        event.setCommitString(commit, -replacedBefore, replacedBefore);
        editor.tool().inputMethod(event);
    }

    const Children& objects() const { return editor.document().layers[0]->children(); }
    QString selected() const { return editor.tool().inputMethodQuery(Qt::ImCurrentSelection).toString(); }

    /// All the texts, back to front, with bars between them.
    QString texts() const { return textsOf(editor.document()); }
    QString shownTexts() const { return textsOf(editor.shown().document); }

    Editor editor;

private:
    static QString textsOf(const Document& document) {
        QStringList all;
        for (const NodePtr& node : document.layers[0]->children().nodes())
            all += node->as<Text>()->characters;
        return all.join(u'|');
    }
};

class TestTextTool : public QObject {
    Q_OBJECT
private slots:
    void commitsAsItGoesInAStepForEachLine() {
        Typist t;
        t.type("ab\ncd");
        QCOMPARE(*t.objects()[0]->as<Text>(), (Text{"ab\ncd", {100, 100}}));
        QVERIFY(!t.editor.hasPreview());
        t.editor.undo();
        QCOMPARE(t.texts(), "ab");
        t.editor.undo();
        QVERIFY(t.objects().isEmpty());
    }

    void typingGoesOnAfterUndoRedoAndSave() {
        Typist t;
        t.type("ad");
        t.key(Qt::Key_Left);
        t.type("xx");
        t.editor.undo();
        t.type("b");
        t.editor.undo();
        t.editor.redo();
        t.editor.finish();
        t.editor.history().setClean();
        t.type("c");
        QCOMPARE(t.texts(), "abcd");
        QVERIFY(!t.editor.history().isClean());
    }

    void emptyTextLeavesNothing() {
        Typist t;
        t.click({200, 200});
        t.type("a");
        t.key(Qt::Key_Backspace);
        t.key(Qt::Key_Backspace);
        t.key(Qt::Key_Escape);
        QVERIFY(t.objects().isEmpty() && t.editor.selection().isEmpty());
        QCOMPARE(t.editor.history().count(), 0);
    }

    void retypedTextKeepsItsPlace() {
        Typist t;
        t.type("a");
        t.click({100, 200});
        t.type("b");
        t.click({110, 98});
        t.key(Qt::Key_Backspace);
        QCOMPARE(t.texts(), "b");
        t.type("c");
        QCOMPARE(t.texts(), "c|b");
    }

    void endsWithEscapeAnotherToolOrAnotherSelection() {
        const std::vector<std::function<void(Typist&)>> endings{
            [](Typist& t) { t.key(Qt::Key_Escape); },
            [](Typist& t) { t.editor.select({}); },
            [](Typist& t) { t.editor.setTool("select"), t.editor.setTool("text"); },
            [](Typist& t) {
                t.editor.apply({}, changed(t.editor.document(), {t.editor.committed().layer},
                                           [](Node& layer) { layer.locked = true; }));
            },
        };
        for (const auto& end : endings) {
            Typist t;
            t.type("a");
            end(t);
            QVERIFY(!t.key(Qt::Key_B, "b"));
            QCOMPARE(t.texts(), "a");
        }
    }

    void neverBeginsOnALayerThatIsNoLongerCurrent() {
        Typist t;
        addLayer(t.editor);
        QVERIFY(!t.editor.tool().isTyping());
    }

    void leavesShortcutsToTheWindow() {
        const Typist t;
        QVERIFY(!t.key(Qt::CTRL | Qt::Key_S, "s"));
        QVERIFY(!t.key(Qt::ALT | Qt::Key_F, "f"));
        QVERIFY(t.key(Qt::CTRL | Qt::ALT | Qt::Key_Q, "@"));
    }

    void selectsByMouse() {
        const Typist t;
        t.type("one two\nthree");
        t.editor.tool().press({{111, 98}});
        t.editor.tool().drag({{149, 98}});
        QCOMPARE(t.selected(), "ne t");
        t.click({120, 118}, Qt::ShiftModifier);
        QCOMPARE(t.selected(), "ne two\nth");
        t.editor.tool().doubleClick({{129, 98}});
        QCOMPARE(t.selected(), "one");
        t.type("1");
        QCOMPARE(t.texts(), "1 two\nthree");
    }

    void movesByKeys_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected"); // After typing an asterisk.
        QTest::newRow("line start") << "ab\ncd" << "Home" << "ab\n*cd";
        QTest::newRow("text start") << "ab\ncd" << "Ctrl+Home End" << "ab*\ncd";
        QTest::newRow("column lasts") << "abcd\nx\nefg" << "Up Up" << "abc*d\nx\nefg";
        QTest::newRow("past the last line") << "ab" << "Home Down" << "ab*";
        QTest::newRow("words") << "ab cd, ef" << "Ctrl+Left Ctrl+Left Ctrl+Left Ctrl+Right" << "ab *cd, ef";
        QTest::newRow("select") << "abc" << "Shift+Left Shift+Left" << "a*";
        QTest::newRow("collapse") << "abc" << "Shift+Left Shift+Left Left" << "a*bc";
        QTest::newRow("select all") << "a\nb" << "Ctrl+A" << "*";
        QTest::newRow("erase a grapheme") << "ae\u0301" << "Backspace" << "a*";
        QTest::newRow("erase a word") << "ab cd" << "Ctrl+Backspace" << "ab *";
        QTest::newRow("join lines") << "a\nb" << "Up Del" << "a*b";
        QTest::newRow("right to left") << "אבג" << "Right" << "אב*ג";
        QTest::newRow("clipboard") << "ab" << "Shift+Left Ctrl+X Home Ctrl+V Ctrl+V" << "bb*a";
    }

    void movesByKeys() {
        QFETCH(QString, typed);
        QFETCH(QString, keys);
        const Typist t;
        t.type(typed);
        for (const QString& name : keys.split(u' '))
            QVERIFY2(t.key(QKeySequence(name)[0]), qPrintable(name));
        t.type("*");
        QTEST(t.texts(), "expected");
    }

    void pastesAnyLineEndsAsOneStep() {
        Typist t;
        t.type("x");
        QGuiApplication::clipboard()->setText("a\r\nb\rc\u2028d\x01\te");
        t.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(t.texts(), "xa\nb\nc\nd\te");
        t.editor.undo();
        QCOMPARE(t.texts(), "x");
    }

    void showsPreeditWithoutCommittingIt() {
        Typist t;
        t.type("a");
        t.compose("ni");
        QCOMPARE(t.texts(), "a");
        QCOMPARE(t.shownTexts(), "ani");
        QCOMPARE_NEAR(std::get<Caret>(t.editor.tool().furniture().back()).top.x, 130, 1e-9);
        t.compose({}, "你");
        QCOMPARE(t.shownTexts(), "a你");
        t.compose("x");
        t.compose({});
        t.compose({}, "好", 1);
        QCOMPARE(t.texts(), "a好");
        QCOMPARE(t.editor.history().count(), 1);
        t.compose("か");
        t.editor.finish();
        QCOMPARE(t.texts(), "a好か");
    }

    void takesTheStrokesPaintWhereThereIsNoFill() {
        constexpr Color kRed{255, 0, 0};
        Typist t;
        t.editor.setCurrentStyle(Text{}, Style{.stroke = {{}, kRed}});
        t.type("a");
        QCOMPARE(t.objects()[0]->style->fill.paint, Paint(kRed));
        QVERIFY(isNone(t.objects()[0]->style->stroke.paint));
    }

    void followsAMovedAndRestyledText() {
        Typist t;
        t.type("ab");
        t.editor.apply({}, transformed(t.editor.document(), t.editor.selection(), Transform::scaling(2)));
        t.editor.apply({},
                       changed(t.editor.document(), t.editor.selection(), [](Node& node) { node.name = "label"; }));
        t.click({219, 198});
        t.type("x");
        QCOMPARE(t.texts(), "axb");
        QCOMPARE(t.objects()[0]->name, "label");
        QCOMPARE_NEAR(std::get<Caret>(t.editor.tool().furniture().back()).top.x, 240, 1e-9);
    }

    void anySequenceUndoesToNothing() {
        std::mt19937 random(1);
        const auto somewhere = [&] {
            return Point{90.0 + static_cast<int>(random() % 60), 90.0 + static_cast<int>(random() % 40)};
        };
        Typist t;
        const std::vector<std::function<void()>> acts{
            [&] { t.type("aא"); },
            [&] { t.type("\n"); },
            [&] { t.click(somewhere()); },
            [&] { t.editor.tool().doubleClick({somewhere()}); },
            [&] { t.key(Qt::Key_Backspace); },
            [&] { t.key(Qt::SHIFT | Qt::Key_Up); },
            [&] { t.key(Qt::CTRL | Qt::Key_X); },
            [&] { t.key(Qt::Key_Escape); },
            [&] { t.compose("ka"); },
            [&] { t.compose({}, "か", 3); },
            [&] { t.editor.undo(); },
            [&] { t.editor.redo(); },
        };
        for (int step = 0; step < 3000; ++step) {
            acts[random() % acts.size()]();
            QVERIFY(t.objects().isEmpty() || !t.texts().split(u'|').contains(""));
            QCOMPARE(locate(t.editor.document(), t.editor.selection()).size(), t.editor.selection().size());
            QVERIFY(!t.editor.tool().isTyping() ||
                    std::holds_alternative<Caret>(t.editor.tool().furniture().back()));
        }
        t.editor.finish();
        t.editor.history().setIndex(0);
        QVERIFY(t.objects().isEmpty());
    }
};

const test::Suite<TestTextTool> suite;

} // namespace

#include "test_text_tool.moc"
