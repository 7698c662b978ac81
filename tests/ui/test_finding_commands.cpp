#include "editor/tools.h"
#include "ui/driver.h"
#include "ui/theme.h"
#include "ui/window/command_list.h"
#include "ui/window/plain_text.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>

using namespace burin;
using test::Driver;

namespace {

constexpr QKeyCombination kSearch = Qt::CTRL | Qt::Key_K;

void drawBox(Driver& user, Point corner) {
    user.key(Qt::Key_R);
    user.click("swatch-c73838");
    user.drag(corner, corner + Vec2{100, 100});
    user.key(Qt::Key_S);
}

QStringList rightClick(Driver& user, Point point) {
    user.press(point, {}, Qt::RightButton);
    user.release(point, {}, Qt::RightButton);
    QStringList names;
    if (const QWidget* menu = QApplication::activePopupWidget()) {
        for (const QAction* action : menu->actions())
            names << action->objectName();
    }
    return names;
}

const std::vector<Command>& listed(const Driver& user) { return user.widget<CommandList>("commandList").shown(); }

class TestFindingCommands : public QObject {
    Q_OBJECT
private slots:
    void matchingForgives_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("best");
        const std::vector<std::pair<const char*, const char*>> rows{{"GROUP", "Group"},
                                                                    {"ungr", "Ungroup"},
                                                                    {" hor  flip ", "Flip Horizontal"},
                                                                    {"fh", "Flip Horizontal"},
                                                                    {"fliph", "Flip Horizontal"},
                                                                    {"gruop", "Group"},
                                                                    {"grup", "Group"},
                                                                    {"grooup", "Group"},
                                                                    {"color", "Page Colour"},
                                                                    {"center", "Centre"},
                                                                    {"bezier", "Bézier Pen"},
                                                                    {"align centre", "Centre"},
                                                                    {"ctrl+g", "Group"},
                                                                    {"zontal", "Flip Horizontal"},
                                                                    {"xyzzy", ""},
                                                                    {"flip group", ""},
                                                                    {"(", ""}};
        for (const auto& [query, best] : rows)
            QTest::newRow(query) << query << best;
    }

    void matchingForgives() {
        QFETCH(const QString, query);
        QFETCH(const QString, best);
        const std::vector<Command> commands{
            {"Ungroup", "Object", "Ctrl+Shift+G"}, {"Group", "Object", "Ctrl+G"}, {"Flip Horizontal", "Object"},
            {"Centre", "Object › Align"},          {"Page Colour", "File"},       {"Bézier Pen", "Tools", "B"}};
        const auto found = matching(commands, query);
        QCOMPARE(found.empty() ? QString() : found.front().title, best);
    }

    void mnemonicsAreStrippedInAnyLanguage() {
        QCOMPARE(mnemonicStripped("Save &As…"), QString("Save As…"));
        QCOMPARE(mnemonicStripped("打开(&O)…"), QString("打开…"));
        QCOMPARE(mnemonicStripped("열기 (&O)"), QString("열기"));
        QCOMPARE(mnemonicStripped(plainMenuText("R&D (&x)")), QString("R&D (&x)"));
    }

    void aTranslatedCommandIsFoundByItsEnglishName() {
        QAction flip;
        flip.setObjectName("flipHorizontal");
        const std::vector<Command> commands{{"编组", "对象"}, {"水平翻转", "对象", {}, &flip}};
        for (const char* query : {"horizontal flip", "翻转"}) {
            const auto found = matching(commands, query);
            QCOMPARE(found.size(), 1U);
            QCOMPARE(found.front().title, QString("水平翻转"));
        }
    }

    void everyCommandIsFoundByItsTitle() {
        Driver user;
        const auto commands = commandsOf(*user.window().menuBar());
        for (const Command& command : commands) {
            const auto found = matching(commands, command.title);
            QVERIFY2(std::ranges::count(found, command.action, &Command::action) == 1, qPrintable(command.title));
        }
    }

    void searchRunsACommandAndOffersItFirstNextTime() {
        Driver user;
        drawBox(user, {100, 100});
        user.key(kSearch);
        user.type("dupl");
        QCOMPARE(listed(user).front().place, QString("Edit"));
        QCOMPARE(listed(user).front().keys, QString("Ctrl+D"));
        user.key(Qt::Key_Return);
        QCOMPARE(user.objects().size(), 2U);
        QVERIFY(!QApplication::activePopupWidget() && user.canvas().hasFocus());

        user.click("searchCommands");
        user.key(Qt::Key_Return);
        QCOMPARE(user.objects().size(), 3U);

        user.key(kSearch);
        user.type("dark");
        QCOMPARE(listed(user).front().place, QString("View › Theme"));
        const auto& list = user.widget<QListWidget>("commands");
        user.click(*list.viewport(), {30, 10});
        QVERIFY(theme().isDark());
    }

    void searchReachesMenusThatAreFilledAsTheyOpen() {
        Driver user;
        drawBox(user, {100, 100});
        user.click("addLayer");
        user.key(Qt::CTRL | Qt::Key_A);
        user.key(kSearch);
        user.key(Qt::Key_Escape);
        user.key(kSearch);
        user.type("move layer 2");
        QTest::qWait(0);
        QCOMPARE(std::ranges::count(listed(user), QString("Layer 2"), &Command::title), 1);
        user.key(Qt::Key_Return);
        QCOMPARE(user.editor().document().layers[1]->children().size(), 1U);
    }

    void searchRunsNothingThatCannotBeUsed() {
        Driver user;
        for (const char* query : {"duplicate edit ctrl+d", "convert to outlines", "xyzzy"}) {
            user.key(kSearch);
            user.type(query);
            QVERIFY(listed(user).empty() || !listed(user).front().isEnabled);
            user.key(Qt::Key_Return);
            QVERIFY(QApplication::activePopupWidget());
            user.key(Qt::Key_Escape);
            QVERIFY(!QApplication::activePopupWidget());
        }
    }

    void searchCanCloseItsOwnDrawing() {
        Driver user;
        user.key(Qt::CTRL | Qt::Key_N);
        user.key(kSearch);
        user.type("close");
        user.key(Qt::Key_Return);
        QTest::qWait(0);
        QCOMPARE(user.window().view().name(), QString("Untitled"));
        QVERIFY(user.canvas().hasFocus());
    }

    void shortcutsAreListedAndSearched() {
        Driver user;
        user.key(Qt::CTRL | Qt::Key_Slash);
        QVERIFY(std::ranges::none_of(listed(user), &QString::isEmpty, &Command::keys));
        auto& query = user.widget<QLineEdit>("commandQuery");
        QTest::keyClicks(&query, "nudge");
        QCOMPARE(listed(user).front().keys, QString("Arrow keys"));
        query.clear();
        QTest::keyClicks(&query, "Ctrl+Y");
        QCOMPARE(listed(user).front().title, QString("Redo"));
        QTest::keyClick(&query, Qt::Key_Escape);
        QVERIFY(!user.find("shortcutList"));
    }

    void aboutNamesTheProgram() {
        Driver user;
        QString text;
        user.willWork([&](QDialog& dialog) {
            text = dynamic_cast<QMessageBox&>(dialog).text();
            dialog.reject();
        });
        user.key(Qt::ALT | Qt::Key_H);
        user.key(Qt::Key_A);
        QVERIFY(text.startsWith("Burin"));
    }

    void aRightClickSelectsWhatIsUnderIt() {
        Driver user;
        drawBox(user, {100, 100});
        drawBox(user, {300, 100});
        QVERIFY(rightClick(user, {150, 150}).contains("duplicate"));
        QCOMPARE(user.editor().selection(), Selection{user.objects()[0]->id});
        user.key(Qt::Key_Escape);

        user.key(Qt::CTRL | Qt::Key_A);
        rightClick(user, {150, 150});
        user.key(Qt::Key_L);
        QCOMPARE(user.objects().size(), 4U);

        const QStringList onPage = rightClick(user, {600, 400});
        QVERIFY(onPage.contains("paste") && onPage.contains("undo") && !onPage.contains("redo"));
        QVERIFY(user.editor().selection().isEmpty());
        user.key(Qt::Key_Escape);
    }

    void aRightClickSparesWhatIsHalfDrawn() {
        Driver user;
        user.key(Qt::Key_R);
        user.press({100, 100});
        user.moveTo({200, 200});
        QVERIFY(rightClick(user, {200, 200}).isEmpty());
        user.release({200, 200});
        user.key(Qt::Key_G);
        user.click({300, 300});
        user.click({400, 300});
        QVERIFY(rightClick(user, {400, 400}).isEmpty());
        user.key(Qt::Key_Return);
        QCOMPARE(user.objects().size(), 2U);
    }

    void noTwoCommandsShareANameOrAKey() {
        Driver user;
        QStringList clashes;
        QHash<QString, QString> owners;
        const auto claim = [&](const QString& what, const QString& owner) {
            if (owners.contains(what))
                clashes << what + ": " + owners[what] + ", " + owner;
            owners[what] = owner;
        };
        claim("", "a command needs a name");
        for (const Command& command : commandsOf(*user.window().menuBar())) {
            claim(command.action->objectName(), command.title);
            for (const QKeySequence& keys : command.action->shortcuts())
                claim("key " + keys.toString(), command.title);
        }
        for (const QAction* heading : user.window().menuBar()->actions())
            claim("key " + QKeySequence::mnemonic(heading->text()).toString(), heading->text());
        for (const QMenu* menu : user.window().menuBar()->findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                if (const QKeySequence keys = QKeySequence::mnemonic(action->text()); !keys.isEmpty())
                    claim(menu->title() + ' ' + keys.toString(), action->text());
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void everyControlHasATooltipAndAnAccessibleName() {
        Driver user;
        QStringList lacking;
        const auto check = [&](const QWidget& root) {
            for (const QWidget* widget : root.findChildren<QWidget*>()) {
                const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QLineEdit") ||
                                       widget->inherits("QSlider") || widget->inherits("QComboBox");
                const auto* tabs = qobject_cast<QTabBar*>(widget->parent());
                const bool neverShows =
                    widget->objectName().startsWith("qt_") || (tabs && !tabs->usesScrollButtons());
                if (isControl && !neverShows && (widget->toolTip().isEmpty() || widget->accessibleName().isEmpty()))
                    lacking << widget->metaObject()->className() + (' ' + widget->objectName());
            }
        };
        user.key(Qt::CTRL | Qt::Key_N);
        for (const ToolKind& kind : toolKinds())
            user.editor().setTool(kind.key);
        drawBox(user, {100, 100});
        for (const char* kind : {"fill-hatch", "fill-tile", "fill-gradient"})
            user.click(kind);
        user.window().showStartScreen();
        user.key(kSearch);
        check(user.window());
        user.key(Qt::Key_Escape);
        user.willWork([&](QDialog& dialog) {
            check(dialog);
            dialog.reject();
        });
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QVERIFY2(lacking.isEmpty(), qPrintable(lacking.join('\n')));
    }
};

const test::Suite<TestFindingCommands> suite;

} // namespace

#include "test_finding_commands.moc"
