#include "editor/stale_colors.h"
#include "editor/tools.h"
#include "storage/drawing_file.h"
#include "support/random.h"
#include "support/results.h"
#include "ui/driver.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QTimer>

using namespace burin;
using test::Driver;

namespace {

/// Works a window at random, with whatever tools, commands and fields it finds there.
class Monkey {
public:
    explicit Monkey(unsigned seed) : m_random(seed) {
        for (const char* name :
             {"selectAll", "group", "convertToPath", "putOnPath", "addLayer", "addEntry", "snap"}) {
            const auto* menu = qobject_cast<QMenu*>(m_user.window().findChild<QAction*>(name)->parent());
            for (QAction* action : menu->findChildren<QAction*>()) {
                // Those that ask a question, or change other tests' windows, are left out.
                if (!action->menu() && !action->objectName().isEmpty() && !action->text().endsWith(u'…') &&
                    !QStringList{"rulers", "showSidePanel", "scaleStrokes"}.contains(action->objectName()))
                    m_commands << action->objectName();
            }
        }
    }

    Driver& user() { return m_user; }

    void act() {
        const auto modifier = anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                               Qt::AltModifier, Qt::ControlModifier});
        switch (m_random.below(12)) {
        case 0: m_user.doubleClick(anywhere()); break;
        case 1:
        case 2: m_user.click(anywhere(), modifier); break;
        case 3:
        case 4:
        case 5: m_user.drag(anywhere(), anywhere(), modifier); break;
        case 6:
        case 7:
            m_user.press(anywhere(), modifier);
            m_user.moveTo(anywhere(), modifier);
            interrupt();
            m_user.moveTo(anywhere(), modifier);
            m_user.release(anywhere(), modifier);
            break;
        case 8: m_random.below(4) == 0 ? useStrip(modifier) : usePanel(); break;
        default: interrupt();
        }
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        keepSmall();
    }

private:
    template <class Things>
    std::ranges::range_value_t<Things> anyOf(const Things& things) {
        return things[m_random.below(static_cast<int>(std::size(things)))];
    }

    /// Often on a handle, which chance alone would seldom hit.
    Point anywhere() {
        const Rect seen = m_user.editor().sight().area;
        const Furniture furniture = m_user.editor().tool().furniture();
        if (!furniture.empty() && m_random.below(2) == 0) {
            const auto piece = anyOf(furniture);
            if (const auto* handle = std::get_if<Handle>(&piece);
                handle && seen.inflated(-seen.height() / 4).contains(handle->position))
                return handle->position;
        }
        return seen.center() + Vec2{m_random.below(21) - 10.0, m_random.below(21) - 10.0} * (seen.height() / 50);
    }

    void interrupt() {
        constexpr auto kKeys = std::to_array<QKeyCombination>(
            {Qt::Key_Escape, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Left, Qt::Key_7, Qt::Key_0,
             Qt::CTRL | Qt::Key_A, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        switch (m_random.below(6)) {
        case 0: m_user.editor().setTool(anyOf(toolKinds()).key); break;
        case 1: m_user.editor().setTool(anyOf(std::array{"select", "points", "pen", "box"})); break;
        case 2:
        case 3: m_user.key(anyOf(kKeys)); break;
        default:
            if (auto* action = m_user.window().findChild<QAction*>(anyOf(m_commands)))
                action->trigger();
        }
    }

    void useStrip(Qt::KeyboardModifiers modifiers) {
        m_user.click(m_user.widget("swatches"), {40 + m_random.below(80), 12}, modifiers);
    }

    void usePanel() {
        std::vector<QWidget*> controls;
        for (QWidget* widget : m_user.widget("sidePanel").findChildren<QWidget*>()) {
            const bool isControl = qobject_cast<QLineEdit*>(widget) || qobject_cast<QAbstractButton*>(widget);
            // An image or a palette is chosen in a dialog or a menu, which waits; and a fold is remembered.
            const QString name = widget->objectName();
            if (isControl && widget->isEnabled() && !widget->visibleRegion().isEmpty() && !name.contains("image") &&
                !name.contains("palette", Qt::CaseInsensitive) && !name.startsWith("section-"))
                controls.push_back(widget);
        }
        QWidget* control = anyOf(controls);
        const bool isField = qobject_cast<QLineEdit*>(control) != nullptr;
        m_user.click(*control, control->visibleRegion().boundingRect().center());
        if (isField) {
            m_user.type(anyOf(std::array{"0", "3", "45", "-20", "120", "0.01", "nan"}));
            m_user.key(Qt::Key_Return);
        }
        m_user.canvas().setFocus();
    }

    /// Duplicating everything again and again would otherwise take all the time.
    void keepSmall() {
        constexpr qsizetype kLargestFile = 30'000;
        const auto file = encodeDrawing(m_user.editor().document());
        QCOMPARE(test::errorOf(file), QString());
        if (file->size() > kLargestFile) {
            m_user.editor().finish();
            m_user.editor().apply({}, opened(newDocument()));
        }
    }

    test::Random m_random;
    Driver m_user;
    QStringList m_commands;
};

class TestMonkey : public QObject {
    Q_OBJECT
private slots:
    void anyRunOfGesturesUndoesAndRedoes_data() {
        QTest::addColumn<unsigned>("seed");
        // A longer hunt for faults takes more seeds.
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("BURIN_MONKEYS"), 3); ++seed)
            QTest::addRow("%d", seed) << static_cast<unsigned>(seed);
    }
    void anyRunOfGesturesUndoesAndRedoes() {
        QFETCH(unsigned, seed);
        // A button's menu waits until it is closed.
        QTimer impatience;
        impatience.callOnTimeout([] {
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
                menu->close();
        });
        impatience.start(1000);
        Monkey monkey(seed);
        Driver& user = monkey.user();
        Editor& editor = user.editor();
        user.click("snap");
        const Document first = editor.document();
        for (int step = 0; step < 1000 && !QTest::currentTestFailed(); ++step) {
            monkey.act();
            QCOMPARE(locate(editor.document(), editor.selection()).size(), editor.selection().size());
            QVERIFY(find(editor.document(), editor.committed().layer));
            QCOMPARE(test::staleColors(editor), 0);
        }
        editor.finish();
        QVERIFY(user.settle());

        const Document last = editor.document();
        const int steps = user.undoSteps();
        QCOMPARE_GT(steps, 50);
        for (int step = 0; step < steps; ++step)
            editor.undo();
        QVERIFY(isSameDrawing(editor.document(), first) && user.settle());
        for (int step = 0; step < steps; ++step)
            editor.redo();
        QVERIFY(isSameDrawing(editor.document(), last) && user.settle());
    }

    void aDrawingClosesInMidDragWithAnyTool() {
        Monkey monkey(1);
        Driver& user = monkey.user();
        for (const ToolKind& tool : toolKinds()) {
            user.editor().setTool("ellipse");
            user.drag({200, 200}, {400, 400});
            for (int step = 0; step < 10; ++step)
                monkey.act();
            user.canvas().fitPage();
            user.editor().setTool(tool.key);
            user.press({300, 200});
            user.moveTo({350, 260});
            user.willAnswer(QMessageBox::Discard);
            user.editor().history().resetClean();
            user.key(Qt::CTRL | Qt::Key_W);
            user.moveTo({360, 270});
            user.release({360, 270});
            QCOMPARE(user.undoSteps(), 0);
            QVERIFY(!user.editor().hasPreview() && user.settle());
        }
    }
};

const test::Suite<TestMonkey> suite;

} // namespace

#include "test_monkey.moc"
