#include "editor/tools.h"
#include "ui/driver.h"

#include <random>

using namespace burin;
using test::Driver;

namespace {

class TestGestures : public QObject {
    Q_OBJECT
private slots:
    void anyRunOfGesturesUndoesAndRedoes() {
        constexpr auto kKeys = std::to_array<QKeyCombination>(
            {Qt::Key_Escape, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Left, Qt::CTRL | Qt::Key_A,
             Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_N});
        constexpr std::array kButtons{"swatch-c73838", "swatch-none", "hairline", "removeLayer", "layerList"};
        std::mt19937 random(11);
        const auto anyOf = [&](const auto& things) { return things[random() % things.size()]; };
        const auto anywhere = [&] {
            return Point{100 + 9.0 * static_cast<int>(random() % 40), 100 + 9.0 * static_cast<int>(random() % 30)};
        };

        Driver user;
        const Document first = user.editor().document();
        for (int step = 0; step < 1500; ++step) {
            const Qt::KeyboardModifier modifier =
                anyOf(std::array{Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier});
            switch (random() % 8) {
            case 0: user.editor().setTool(anyOf(toolKinds()).key); break;
            case 1: user.key(anyOf(kKeys)); break;
            case 2:
                // A point has no stroke to make a hairline of.
                if (const char* name = anyOf(kButtons); user.find(name))
                    user.click(name);
                break;
            case 3: user.doubleClick(anywhere()); break;
            case 4: user.click(anywhere(), modifier); break;
            case 5:
                user.press(anywhere(), modifier);
                user.moveTo(anywhere(), modifier);
                user.key(anyOf(kKeys));
                user.release(anywhere(), modifier);
                break;
            default: user.drag(anywhere(), anywhere(), modifier);
            }
            const State& state = user.editor().committed();
            QCOMPARE(locate(state.document, state.selection).size(), state.selection.size());
        }
        user.editor().finish();
        QVERIFY(user.settle());

        const Document last = user.editor().document();
        const int steps = user.undoSteps();
        QCOMPARE_GT(steps, 100);
        user.editor().history().setIndex(0);
        QVERIFY(isSameDrawing(user.editor().document(), first) && user.settle());
        user.editor().history().setIndex(steps);
        QVERIFY(isSameDrawing(user.editor().document(), last) && user.settle());
    }
};

const test::Suite<TestGestures> suite;

} // namespace

#include "test_gestures.moc"
