#include "storage/drawing_file.h"
#include "support/random.h"
#include "ui/driver.h"

#include <QLineEdit>
#include <QTemporaryDir>

using namespace burin;
using test::Driver;

namespace {

constexpr Color kRed{255, 0, 0};
constexpr Color kBlue{0, 0, 255};

NodeId add(Driver& user, const Content& content, Color fill = kRed) {
    const Node node{content, Style{.stroke = {{.width = 2}, kBlack}, .fill = {fill}}};
    user.editor().apply({}, withObject(user.editor().committed(), node));
    return node.id;
}

NodeId addBox(Driver& user, const Rect& rect, Color fill = kRed) { return add(user, Rectangle{rect}, fill); }

void trigger(Driver& user, const char* name) { user.window().findChild<QAction*>(name)->trigger(); }

bool isAt(Driver& user, const Rect& wanted) {
    const Rect found = user.editor().selectionBounds();
    const bool is =
        distance(found.topLeft(), wanted.topLeft()) + distance(found.bottomRight(), wanted.bottomRight()) < 1e-5;
    if (!is)
        qWarning() << "The selection is at" << found.left << found.top << found.right << found.bottom;
    return is;
}

template <class Piece>
std::vector<Piece> shown(Driver& user) {
    std::vector<Piece> pieces;
    for (const auto& piece : user.editor().tool().furniture()) {
        if (const auto* each = std::get_if<Piece>(&piece))
            pieces.push_back(*each);
    }
    return pieces;
}

std::vector<NodeId> order(Driver& user) {
    std::vector<NodeId> ids;
    std::ranges::transform(user.objects(), std::back_inserter(ids), &Node::id);
    return ids;
}

QString textOf(Driver& user, const char* field) { return user.widget<QLineEdit>(field).text(); }

class TestSelecting : public QObject {
    Q_OBJECT
private slots:
    void objectsBeneathOthersAreReached() {
        Driver user;
        const NodeId back = addBox(user, {140, 140, 200, 200});
        const NodeId middle = addBox(user, {120, 120, 260, 260});
        const NodeId front = addBox(user, {100, 100, 300, 300});
        user.key(Qt::Key_Escape);
        user.moveTo({170, 170});
        QCOMPARE(shown<Trace>(user).at(0).path->bounds(), (Rect{100, 100, 300, 300}));
        for (const NodeId id : {front, middle, back, front}) {
            user.click({170, 170}, Qt::AltModifier);
            QCOMPARE(user.editor().selection(), Selection{id});
        }
        user.moveTo({500, 500});
        trigger(user, "selectBeneath");
        QCOMPARE(user.editor().selection(), Selection{middle});
        user.drag({170, 170}, {190, 170});
        QVERIFY(isAt(user, {140, 120, 280, 260}));
    }

    void theHoverOutlineGoesWithThePointer() {
        Driver user;
        addBox(user, {100, 100, 300, 300});
        user.key(Qt::Key_Escape);
        user.moveTo({170, 170});
        QVERIFY(!shown<Trace>(user).empty());
        const QWidget& panel = user.widget("sidePanel");
        QTest::mouseMove(user.window().windowHandle(), panel.mapTo(&user.window(), panel.rect().center()));
        QVERIFY(shown<Trace>(user).empty());
    }

    void theBoxHidesNoStroke() {
        Driver user;
        addBox(user, {100, 100, 300, 300});
        const auto isBlackAround = [&](Point point) {
            return user.pixel(point) == Qt::black && user.pixel(point - Vec2{0.5, 0.5}) == Qt::black;
        };
        for (const Point onSide : {Point{150, 100}, {300, 150}, {150, 300}, {100, 150}})
            QVERIFY(isBlackAround(onSide));

        // The gap does not grow with the object while it is scaled.
        user.press({304, 304});
        user.moveTo({504, 404});
        const std::vector<Point> corners = shown<Outline>(user).at(0).points;
        QCOMPARE(Rect::spanning(corners.at(0), corners.at(2)), (Rect{96, 96, 504, 404}));
        user.release({504, 404});
        QVERIFY(isAt(user, {100, 100, 500, 400}));
    }

    void groupsAreEnteredAndLeft() {
        Driver user;
        const NodeId first = addBox(user, {100, 100, 160, 160});
        const NodeId second = addBox(user, {200, 100, 260, 160});
        const NodeId outside = addBox(user, {300, 100, 360, 160});
        user.drag({80, 80}, {280, 180});
        user.key(Qt::CTRL | Qt::Key_G);
        const Selection group = user.editor().selection();
        QCOMPARE(order(user), (std::vector{*group.begin(), outside}));
        user.doubleClick({125, 135});
        QCOMPARE(user.editor().selection(), Selection{first});
        user.click({225, 135});
        QCOMPARE(user.editor().selection(), Selection{second});
        trigger(user, "invertSelection");
        QCOMPARE(user.editor().selection(), Selection{first});
        user.drag({60, 60}, {400, 200});
        QCOMPARE(user.editor().selection(), (Selection{first, second}));
        user.key(Qt::Key_Delete);
        QCOMPARE(order(user), std::vector{outside});
        user.key(Qt::CTRL | Qt::Key_Z);
        user.key(Qt::Key_Escape);
        QCOMPARE(user.editor().selection(), group);
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QCOMPARE(order(user), (std::vector{first, second, outside}));
    }

    void likeObjectsAreSelected() {
        Driver user;
        const NodeId blue = addBox(user, {100, 100, 160, 160}, kBlue);
        const NodeId red = addBox(user, {200, 100, 260, 160});
        const NodeId disc = add(user, Ellipse{{400, 130}, {30, 30}});
        for (const char* command : {"selectSameFill", "selectSameStyle"}) {
            user.editor().select({disc});
            trigger(user, command);
            QCOMPARE(user.editor().selection(), (Selection{red, disc}));
        }
        trigger(user, "selectSameStroke");
        QCOMPARE(user.editor().selection(), (Selection{blue, red, disc}));
    }

    void handlesScale() {
        Driver user;
        addBox(user, {100, 100, 200, 160});
        user.moveTo({200, 160});
        QCOMPARE(user.canvas().cursor().shape(), Qt::SizeFDiagCursor);
        user.press({202, 161});
        user.moveTo({302, 201});
        QCOMPARE(shown<Note>(user).at(0).text, QString("200 px × 100 px"));
        user.release({302, 201});
        QCOMPARE(*user.objects()[0]->as<Rectangle>(), (Rectangle{{100, 100, 300, 200}}));
        QCOMPARE(user.objects()[0]->transform, Transform{});
        user.drag({300, 200}, {400, 210}, Qt::ShiftModifier);
        QVERIFY(isAt(user, {100, 100, 400, 250}));
        user.drag({400, 175}, {350, 190}, Qt::AltModifier);
        QVERIFY(isAt(user, {150, 100, 350, 250}));
        user.drag({350, 175}, {100, 175});
        QVERIFY(isAt(user, {100, 100, 150, 250}));
        user.drag({125, 250}, {125, 100});
        QVERIFY(isAt(user, {100, 100, 150, 101}));
        QCOMPARE(user.undoSteps(), 6);

        user.key(Qt::CTRL | Qt::Key_Z);
        user.press({150, 250});
        user.moveTo({300, 300});
        user.key(Qt::Key_Escape);
        user.release({300, 300});
        QVERIFY(isAt(user, {100, 100, 150, 250}));

        trigger(user, "scaleStrokes");
        user.drag({150, 250}, {200, 400});
        trigger(user, "scaleStrokes");
        QCOMPARE(user.objects()[0]->style->stroke.width, 4);
    }

    void tinyAndFlatObjectsKeepRoomToBeHeld() {
        Driver user;
        addBox(user, {100, 100, 102, 102});
        user.drag({101, 101}, {201, 201});
        QVERIFY(isAt(user, {200, 200, 202, 202}));
        user.drag({212, 212}, {232, 222});
        QVERIFY(isAt(user, {200, 200, 222, 212}));
        add(user, Polygon{{{300, 300}, {400, 300}}, false});
        QCOMPARE(shown<Handle>(user).size(), 3U);
        user.drag({400, 300}, {450, 320});
        QVERIFY(isAt(user, {300, 300, 450, 300}));
        add(user, Line{{300, 400}, {400, 450}});
        QCOMPARE(shown<Handle>(user).size(), 2U);
        user.drag({400, 450}, {420, 380});
        QCOMPARE(user.objects()[2]->as<Line>()->to, (Point{420, 380}));
    }

    void handlesTurnAndSkew() {
        Driver user;
        addBox(user, {200, 200, 400, 300});
        user.drag({300, 174}, {400, 255}, Qt::ShiftModifier);
        QCOMPARE(textOf(user, "place-angle"), QString("90°"));
        QVERIFY(isAt(user, {250, 150, 350, 350}));
        // Its own right side now lies at the bottom.
        user.drag({300, 350}, {300, 400});
        QCOMPARE(textOf(user, "place-width"), QString("250"));
        QVERIFY(user.objects()[0]->as<Rectangle>());
        user.editor().history().setIndex(1);

        user.click({260, 260});
        user.drag({300, 250}, {200, 300});
        QCOMPARE(user.undoSteps(), 1);
        user.drag({400, 300}, {200, 500});
        QVERIFY(isAt(user, {200, 300, 300, 500}));
        user.key(Qt::CTRL | Qt::Key_Z);
        user.key(Qt::SHIFT | Qt::Key_H);
        QVERIFY(isAt(user, {0, 200, 200, 300}));
        user.drag({100, 200}, {150, 200});
        QVERIFY(isAt(user, {0, 200, 250, 300}) && user.objects()[0]->as<Polygon>());
    }

    void fieldsPlaceAndSize() {
        Driver user;
        addBox(user, {100, 100, 200, 150});
        user.enter("place-x", "1in");
        user.enter("place-y", "20");
        user.enter("place-width", "50");
        QVERIFY(isAt(user, {96, 20, 146, 70}));
        user.click("keep-proportions");
        user.enter("place-height", "100");
        QVERIFY(isAt(user, {96, 20, 196, 120}));
        user.enter("place-width", "0");
        QVERIFY(user.banner().contains("smaller than") && isAt(user, {96, 20, 196, 120}));
        user.enter("place-angle", "30");
        QCOMPARE(textOf(user, "place-angle"), QString("30°"));
        QCOMPARE(textOf(user, "place-width"), QString("100"));
        QCOMPARE(user.undoSteps(), 6);

        // Points keep their size, and the width is still the one typed.
        user.editor().select({add(user, Mark{{303, 303}}), add(user, Mark{{397, 303}})});
        user.enter("place-width", "200");
        QVERIFY(isAt(user, {300, 300, 500, 306}));
    }

    void numbersTransformInOneStep() {
        Driver user;
        addBox(user, {100, 100, 200, 150});
        user.key(Qt::CTRL | Qt::Key_M);
        user.enter("transform-width", "200");
        user.enter("transform-angle", "90");
        user.enter("transform-x", "10");
        user.enter("transform-height", "0");
        QVERIFY(isAt(user, {135, 25, 185, 225}));
        QCOMPARE(user.undoSteps(), 2);
        user.click("transform-again");
        QVERIFY(isAt(user, {-30, 100, 370, 150}));
        user.click("transform-cancel");
        QVERIFY(isAt(user, {135, 25, 185, 225}) && !user.find("transform-panel"));
        QCOMPARE(user.undoSteps(), 2);
    }

    void copiesAreDraggedAndRepeated() {
        Driver user;
        addBox(user, {100, 100, 140, 140});
        user.drag({115, 125}, {315, 125}, Qt::AltModifier);
        QCOMPARE(user.objects().size(), 2U);
        QVERIFY(isAt(user, {300, 100, 340, 140}));

        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        user.type("5");
        QCOMPARE(user.editor().shown().selection.size(), 5U);
        user.key(Qt::Key_Return);
        user.enter("repeat-x", "60");
        QVERIFY(isAt(user, {300, 100, 580, 140}));
        user.click("repeat-grid");
        user.enter("repeat-rows", "50000");
        QVERIFY(user.banner().contains("at most"));
        QCOMPARE(user.editor().selection().size(), 9U);
        user.click("repeat-circle");
        user.enter("repeat-count", "4");
        user.enter("repeat-center-y", "200");
        QVERIFY(isAt(user, {220, 100, 420, 300}));
        user.drag({320, 200}, {320, 220});
        QTRY_COMPARE(textOf(user, "repeat-center-y"), QString("220 px"));
        QVERIFY(isAt(user, {200, 100, 440, 340}));
        QCOMPARE(user.undoSteps(), 3);
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.objects().size() == 2 && !user.find("repeat-panel"));
    }

    void objectsAreRestacked() {
        Driver user;
        const NodeId low = addBox(user, {100, 100, 160, 160});
        const NodeId apart = addBox(user, {400, 100, 460, 160});
        const NodeId high = addBox(user, {140, 140, 200, 200});
        user.editor().select({low});
        user.key(Qt::Key_PageUp);
        QCOMPARE(order(user), (std::vector{apart, high, low}));
        user.key(Qt::Key_PageDown);
        QCOMPARE(order(user), (std::vector{apart, low, high}));
        user.key(Qt::Key_End);
        QCOMPARE(order(user), (std::vector{low, apart, high}));
        user.editor().select({low, apart});
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Home);
        QCOMPARE(order(user), (std::vector{high, low, apart}));
        QCOMPARE(user.undoSteps(), 7);
    }

    void objectsAreLinedUp() {
        Driver user;
        addBox(user, {100, 100, 120, 120});
        const NodeId middle = addBox(user, {130, 150, 190, 160});
        addBox(user, {300, 200, 400, 260});
        user.key(Qt::CTRL | Qt::Key_A);
        user.click("alignBottom");
        user.click("spaceAcross");
        user.editor().select({middle});
        QVERIFY(isAt(user, {180, 250, 240, 260}));
        user.key(Qt::CTRL | Qt::Key_A);
        user.click("spreadAcross");
        user.editor().select({middle});
        QVERIFY(isAt(user, {200, 250, 260, 260}));
        trigger(user, "alignCenter");
        QVERIFY(isAt(user, {450, 250, 510, 260}));
    }

    void objectsAreLockedAndHidden() {
        Driver user;
        const NodeId box = addBox(user, {100, 100, 200, 200});
        for (const auto& [away, back] : {std::pair{"lock", "unlockAll"}, std::pair{"hide", "showAll"}}) {
            trigger(user, away);
            user.click({150, 150});
            QVERIFY(user.editor().selection().isEmpty());
            trigger(user, back);
            QCOMPARE(user.editor().selection(), Selection{box});
        }
        trigger(user, "showAll");
        QCOMPARE(user.banner(), QString("No object is hidden."));
    }

    void anyRunOfHandlesAndCommandsCanBeSavedAndUndone() {
        constexpr std::array kCommands{"selectAll",       "group",       "ungroup", "flipVertical", "rotateLeft",
                                       "clipToShape",     "releaseClip", "raise",   "alignLeft",    "selectBeneath",
                                       "invertSelection", "transform",   "undo"};
        constexpr std::array kModifiers{Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier, Qt::ControlModifier};
        constexpr Rect kArea{100, 100, 400, 400};
        test::Random random(4);
        Driver user;
        for (const Content& content : std::initializer_list<Content>{
                 Rectangle{kArea, {9, 9}}, Ellipse{{200, 200}, {80, 40}}, Star{{300, 300}, 70},
                 Text{"Text", {150, 350}}, Arc{{250, 250}, {90, 90}, {}, {200}}, Mark{{120, 120}},
                 Dimension{{}, {100, 100}, {300, 100}, {200, 140}}})
            add(user, content);
        const Document first = user.editor().document();
        const int firstStep = user.undoSteps();
        for (int step = 0; step < 400; ++step) {
            const std::vector<Handle> handles = shown<Handle>(user);
            const Point handle =
                handles.empty() ? Point{} : handles[random.below(static_cast<int>(handles.size()))].position;
            const Point from =
                kArea.inflated(60).contains(handle) && random.below(3) > 0 ? handle : random.point(kArea);
            switch (random.below(4)) {
            case 0:
                trigger(user, kCommands[random.below(kCommands.size() - (user.undoSteps() > firstStep ? 0 : 1))]);
                break;
            case 1: user.click(from, kModifiers[random.below(4)]); break;
            default: user.drag(from, random.point(kArea), kModifiers[random.below(4)]);
            }
        }
        QCOMPARE_GT(user.undoSteps(), 50);
        QVERIFY(encodeDrawing(user.editor().document()) && user.settle());
        user.editor().history().setIndex(firstStep);
        QVERIFY(isSameDrawing(user.editor().document(), first));
    }

    void aClipIsSavedAndGivenBack() {
        const QTemporaryDir folder;
        Driver user;
        addBox(user, {100, 100, 300, 300});
        add(user, Ellipse{{200, 200}, {50, 40}}, kBlue);
        user.key(Qt::CTRL | Qt::Key_A);
        trigger(user, "clipToShape");
        user.enter("place-width", "200");
        user.willChooseFile(folder.filePath("clip.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        const QByteArray saved = *encodeDrawing(user.editor().document());
        user.key(Qt::CTRL | Qt::Key_N);

        user.willChooseFile(folder.filePath("clip.burin"));
        user.key(Qt::CTRL | Qt::Key_O);
        QCOMPARE(*encodeDrawing(user.editor().document()), saved);
        QCOMPARE(user.pixel({330, 200}), QColor(Qt::red));
        user.click({250, 120});
        QVERIFY(user.editor().selection().isEmpty());
        user.click({250, 200});
        trigger(user, "releaseClip");
        QCOMPARE(user.pixel({200, 120}), QColor(Qt::red));
        QCOMPARE(*user.objects().at(1)->as<Ellipse>(), (Ellipse{{250, 200}, {100, 40}}));
    }
};

const test::Suite<TestSelecting> suite;

} // namespace

#include "test_selecting.moc"
