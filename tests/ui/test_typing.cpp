#include "exchange/open.h"
#include "ui/driver.h"

#include <QApplication>
#include <QTemporaryDir>

using namespace burin;
using test::Driver;

namespace {

QString charactersOf(const NodePtr& node) { return node->as<Text>()->characters; }

void startText(Driver& user, Point point) {
    user.key(Qt::Key_T);
    user.click(point);
}

class TestTyping : public QObject {
    Q_OBJECT
private slots:
    void aSymbolComesFromTheMenu() {
        Driver user;
        auto* alpha = user.window().findChild<QAction*>("symbol-α");
        QVERIFY(!alpha->isEnabled());
        user.key(Qt::Key_T);
        user.click({200, 200});
        user.type("2");
        alpha->trigger();
        QCOMPARE(user.objects().at(0)->as<Text>()->characters, QString("2α"));
    }

    void shortcutKeysAreTypedUntilEscape() {
        Driver user;
        startText(user, {100, 100});
        user.type("slr 135");
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Delete);
        user.key(Qt::Key_End);
        user.key(Qt::Key_Return);
        user.type("e");
        QCOMPARE(charactersOf(user.objects().at(0)), "lr 135\ne");
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Delete);
        QVERIFY(user.objects().empty());
    }

    void showsOnTheCanvasAndUndoesToNothing() {
        Driver user;
        user.editor().setCurrentStyle(Text{}, Style{.fill = {kBlack}, .font = {"DejaVu Sans", 204.8}});
        startText(user, {100, 300});
        user.type("I");
        // The bar of the "I" runs from 20.1 to 40.3, and is 149.3 high.
        QCOMPARE(user.pixel({130, 152}), QColor(Qt::black));
        QCOMPARE(user.pixel({142, 152}), QColor(Qt::white));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.objects().empty());
        QCOMPARE(user.pixel({130, 152}), QColor(Qt::white));
        user.type("s");
        QCOMPARE(charactersOf(user.objects().at(0)), "s");
    }

    void doubleClickFromTheSelectToolEdits() {
        Driver user;
        startText(user, {100, 100});
        user.type("bc");
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_S);
        user.doubleClick({101, 95});
        user.type("a");
        user.key(Qt::CTRL | Qt::Key_A);
        user.key(Qt::CTRL | Qt::Key_C);
        user.click({100, 300});
        user.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(user.objects().size(), 2);
        QCOMPARE(charactersOf(user.objects().at(1)), "abc");
    }

    void savingMissesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("note.burin");
        Driver user;
        startText(user, {100, 100});
        user.type("<a>");
        QVERIFY(user.canvas().testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent composing("字", {});
        QApplication::sendEvent(&user.canvas(), &composing);
        user.willChooseFile(path);
        user.key(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(openFile(path));
        QCOMPARE(charactersOf(openFile(path)->document.layers[0]->children()[0]), "<a>字");
    }
};

const test::Suite<TestTyping> suite;

} // namespace

#include "test_typing.moc"
