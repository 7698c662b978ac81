#include "document/edit.h"
#include "document/lineage.h"
#include "editor/layers.h"
#include "exchange/open.h"
#include "scene/build.h"
#include "storage/drawing_file.h"
#include "support/random.h"
#include "ui/driver.h"
#include "ui/history/history_list.h"
#include "ui/layers/layer_tree.h"
#include "ui/layers/layers_panel.h"

#include <QAccessible>
#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>
#include <QTemporaryDir>
#include <QWindow>

using namespace burin;
using Part = LayerTree::Part;

namespace {

constexpr Color kRed{255, 0, 0, 255};
constexpr Color kBlue{0, 0, 255, 255};

NodePtr box(const QString& name, Point corner, Color color = kRed) {
    return share(
        {.content = Rectangle{Rect::at(corner, {100, 100})}, .style = Style{.fill = {color}}, .name = name});
}

NodePtr group(const QString& name, const std::vector<NodePtr>& nodes, Transform transform = {}) {
    return share({.content = Group{Children(nodes)}, .transform = transform, .name = name});
}

/// Top(c G(b a)) Base(d). On the page a is at 200, 100; b at 400, 100; c at 250, 150; and d at 100, 300.
Document sample() {
    const NodePtr pair = group("G", {box("a", {100, 100}), box("b", {300, 100})}, Transform::translation({100, 0}));
    return {.layers = Children(std::array{group("Base", {box("d", {100, 250})}, Transform::translation({0, 50})),
                                          group("Top", {pair, box("c", {250, 150}, kBlue)})})};
}

Document crowd(int count) {
    std::vector<NodePtr> boxes;
    boxes.reserve(count);
    for (int i = 0; i < count; ++i)
        boxes.push_back(share({.content = Line{{1.0 * i, 0}, {1.0 * i, 9}}, .name = QString::number(i)}));
    return {.layers = Children(std::array{group("Crowd", boxes)})};
}

QString outlineOf(const Children& children) {
    QStringList names;
    for (const NodePtr& node : children.nodes())
        names.prepend(node->as<Group>() ? node->name + '(' + outlineOf(node->children()) + ')' : node->name);
    return names.join(' ');
}

/// Works the panel by its rows' names.
class User : public test::Driver {
public:
    explicit User(const Document& document = sample()) {
        if (saveDrawing(document, path()))
            window().open(path());
        key(Qt::Key_1);
        // Room for the whole sample.
        window().view().layers().setMinimumHeight(420);
        QTest::qWait(0);
    }

    QString path() const { return m_folder.filePath("drawing.burin"); }
    LayerTree& tree() const { return widget<LayerTree>("layerList"); }
    QString outline() const { return outlineOf(editor().document().layers); }

    int rowOf(const QString& name) const {
        for (int row = 0; row < tree().rowCount(); ++row) {
            if (tree().rows().name(row) == name)
                return row;
        }
        throw std::runtime_error("No row is named " + name.toStdString());
    }
    const Node& node(const QString& name) const { return tree().rows().node(rowOf(name)); }

    QString selected() const {
        QStringList names;
        for (const Placed& object : locate(editor().document(), editor().selection()))
            names.prepend(object.node->name);
        return names.join(' ');
    }

    void clickRow(const QString& name, Part part = Part::Name, Modifiers modifiers = {}) {
        click(*tree().viewport(), tree().rectOf(rowOf(name), part).center(), modifiers);
    }

    void expandAll() {
        for (const char* name : {"Base", "Top", "G"})
            clickRow(name, Part::Arrow);
    }

    void mouse(QTest::MouseAction action, QPoint inTree) {
        QTest::mouseEvent(action, window().windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          tree().viewport()->mapTo(&window(), inTree));
    }

    /// `part` is the share of the row's height that is above the point.
    QPoint pointOn(int row, double part = 0.5) const {
        const QRect rect = tree().rectOf(row, Part::Name);
        return {rect.center().x(), rect.top() + qRound(part * rect.height())};
    }

    void dragRow(const QString& name, const QString& target, double part) {
        const QPoint to = pointOn(rowOf(target), part);
        mouse(QTest::MousePress, pointOn(rowOf(name)));
        mouse(QTest::MouseMove, to);
        mouse(QTest::MouseRelease, to);
    }

    void openMenuOn(const QString& name) const {
        const QPoint at = pointOn(rowOf(name));
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, tree().viewport()->mapToGlobal(at));
        QApplication::sendEvent(tree().viewport(), &event);
    }

    /// Clicks the entry of the open menu that has this name or text.
    void choose(const QString& entry) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (action->objectName() == entry || action->text() == entry) {
                QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {}, menu->actionGeometry(action).center());
                // No window manager is here to give the window its focus back.
                if (!QApplication::activePopupWidget())
                    window().windowHandle()->requestActivate();
                QTest::qWait(0);
                return;
            }
        }
        throw std::runtime_error("No menu offers " + entry.toStdString());
    }

    HistoryList& showHistory() {
        auto& tabs = widget<QTabBar>("panelTabs");
        click(tabs, tabs.tabRect(1).center());
        return widget<HistoryList>("historyList");
    }

private:
    QTemporaryDir m_folder;
};

/// Checks the rows from `row` on against `children`, and returns the row after them; or -1.
int mirrored(const Rows& rows, const Children& children, int row, int depth) {
    for (std::size_t i = children.size(); i > 0 && row >= 0; --i) {
        if (row >= rows.size() || *rows[row].node != children[i - 1] || rows[row].depth != depth)
            return -1;
        row = rows.isExpanded(row) ? mirrored(rows, children[i - 1]->children(), row + 1, depth + 1) : row + 1;
    }
    return row;
}

class TestLayers : public QObject {
    Q_OBJECT
private slots:
    void aScreenReaderFindsEachRow() {
        User user;
        user.expandAll();
        user.clickRow("c", Part::Eye);
        user.clickRow("G");
        const QAccessibleInterface* tree = QAccessible::queryAccessibleInterface(&user.tree());
        QCOMPARE(tree->role(), QAccessible::Tree);
        QStringList names;
        for (int row = 0; row < tree->childCount(); ++row)
            names << tree->child(row)->text(QAccessible::Name);
        QCOMPARE(names.join(' '), QString("Top c G b a Base d"));
        QCOMPARE(tree->child(1)->text(QAccessible::Description), QString("Level 2, Hidden"));
        QCOMPARE(tree->indexOfChild(tree->focusChild()), 2);
        const QAccessible::State state = tree->child(2)->state();
        QVERIFY(state.focused && state.selected && state.expanded);
        QVERIFY(!tree->child(1)->state().selected && !tree->child(1)->state().expandable);
    }

    void aNewLayerIsWhatF2Renames() {
        User user;
        user.expandAll();
        user.clickRow("c");
        user.click("addLayer");
        user.key(Qt::Key_F2);
        user.type("Words");
        user.key(Qt::Key_Return);
        QCOMPARE(user.outline(), "Words() Top(c G(b a)) Base(d)");
    }

    void aSmallScreenShowsFourLayers() {
        test::Driver user;
        user.window().resize(1280, 680);
        const auto& tree = user.widget<LayerTree>("layerList");
        QTRY_VERIFY(user.widget("sidePanel").height() < 680);
        QVERIFY(tree.viewport()->height() >= 4 * 32);
    }

    void selectionIsInStepBothWays() {
        User user;
        QCOMPARE(user.tree().rowCount(), 2);
        user.clickRow("Top", Part::Arrow);
        user.click({210, 110}, Qt::ControlModifier);
        QVERIFY(user.window().view().layers().picking().ids() == Selection{user.node("a").id});
        user.clickRow("Base", Part::Arrow);
        user.clickRow("d", Part::Name, Qt::ControlModifier);
        QCOMPARE(user.selected(), "a d");
        QCOMPARE(user.editor().layer().name, "Base");
        user.clickRow("c", Part::Name, Qt::ShiftModifier);
        QCOMPARE(user.selected(), "c G d");
        user.clickRow("b", Part::Name, Qt::ControlModifier);
        QCOMPARE(user.selected(), "c b d");
        user.clickRow("c");
        QCOMPARE(user.selected(), "c");
        user.clickRow("Base");
        QCOMPARE(user.selected(), "");
        QCOMPARE(user.undoSteps(), 0);
    }

    void hidingOrLockingAnAncestorDeselects() {
        User user;
        user.expandAll();
        for (const Part part : {Part::Eye, Part::Lock}) {
            user.clickRow("a");
            user.clickRow("d", Part::Name, Qt::ControlModifier);
            user.clickRow("G", part);
            QCOMPARE(user.selected(), "d");
            QCOMPARE(user.pixel({230, 130}), QColor(part == Part::Eye ? Qt::white : Qt::red));
            user.clickRow("b");
            QCOMPARE(user.selected(), "");
            user.key(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(user.selected(), "a d");
        }
    }

    void draggingKeepsPlacesOnThePage() {
        User user;
        user.expandAll();
        user.dragRow("c", "a", 0.9);
        QCOMPARE(user.outline(), "Top(G(b a c)) Base(d)");
        QCOMPARE(user.pixel({275, 175}), QColor(Qt::red));
        QCOMPARE(user.pixel({325, 225}), QColor(Qt::blue));
        user.clickRow("b", Part::Name, Qt::ControlModifier);
        user.dragRow("c", "Base", 0.5);
        QCOMPARE(user.outline(), "Top(G(a)) Base(b c d)");
        QCOMPARE(user.editor().selectionBounds(), (Rect{250, 100, 500, 250}));
        user.dragRow("d", "G", 0.5);
        user.dragRow("Base", "Top", 0.1);
        QCOMPARE(user.outline(), "Base(b c) Top(G(d a))");
        QCOMPARE(user.undoSteps(), 4);

        user.dragRow("G", "a", 0.1);
        user.clickRow("Base", Part::Lock);
        user.dragRow("a", "Base", 0.5);
        QVERIFY(user.banner().contains("“Base” is locked"));
        user.mouse(QTest::MousePress, user.pointOn(user.rowOf("a")));
        user.mouse(QTest::MouseMove, user.pointOn(user.rowOf("G"), 0.1));
        user.key(Qt::Key_Escape);
        user.mouse(QTest::MouseRelease, user.pointOn(user.rowOf("G"), 0.1));
        QCOMPARE(user.undoSteps(), 5);

        user.key(Qt::CTRL | Qt::Key_S);
        User reader(openFile(user.path()).value().document);
        QCOMPARE(reader.outline(), "Base(b c) Top(G(d a))");
        QVERIFY(reader.node("Base").locked);
        QCOMPARE(reader.pixel({150, 350}), QColor(Qt::red));
    }

    void rowsAreRenamed() {
        User user;
        user.expandAll();
        user.mouse(QTest::MouseDClick, user.pointOn(user.rowOf("Top")));
        user.type("<b>Labels");
        user.key(Qt::Key_Return);
        QCOMPARE(user.editor().layer().name, "<b>Labels");
        QVERIFY(user.tree().hasFocus());
        user.key(Qt::Key_F2);
        user.type("other");
        user.key(Qt::Key_Escape);
        QCOMPARE(user.undoSteps(), 1);
        user.click({150, 350});
        user.key(Qt::Key_F2);
        user.key(Qt::Key_Backspace);
        user.key(Qt::Key_Return);
        QVERIFY(user.node("Rectangle").name.isEmpty() && user.canvas().hasFocus());
    }

    void theKeyboardDoesEverything() {
        User user;
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right, Qt::Key_Down})
            user.key(key);
        user.key(Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(user.selected(), "b a");
        user.key(Qt::CTRL | Qt::Key_H);
        QVERIFY(!user.node("a").visible && !user.node("b").visible && user.selected().isEmpty());
        user.key(Qt::CTRL | Qt::Key_H);
        QCOMPARE(user.selected(), "b a");
        user.key(Qt::SHIFT | Qt::Key_PageDown);
        QCOMPARE(user.outline(), "Top(c G()) Base(b a d)");
        user.key(Qt::Key_Delete);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.outline(), "Top(c G()) Base(d)");
        user.key(Qt::Key_End);
        user.key(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.outline(), "Top(c G()) Base copy(d) Base(d)");
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.outline(), "Base copy(d) Base(d)");
        user.key(Qt::Key_Escape);
        QVERIFY(user.canvas().hasFocus());
    }

    void severalLayersAreBlendedAndMerged() {
        User user;
        user.clickRow("Base", Part::Name, Qt::ShiftModifier);
        user.enter("layer-opacity", "80");
        user.click("layer-blend");
        const auto& list = user.widget<QListWidget>("choices");
        QCOMPARE(list.count(), 19);
        user.click(*list.viewport(), list.visualItemRect(list.item(1)).center());
        QCOMPARE(user.tree().noteOf(0), "Multiply 80%");
        QCOMPARE(user.tree().noteOf(1), "Multiply 80%");
        user.openMenuOn("Top");
        user.choose("mergeLayers");
        QCOMPARE(user.outline(), "Base(Top(c G(b a)) Base(d))");
        QCOMPARE(user.pixel({150, 350}), QColor(255, 51, 51));
        QCOMPARE(user.undoSteps(), 3);
    }

    void theMenuMovesObjectsToALayer() {
        User user;
        user.expandAll();
        user.openMenuOn("a");
        user.choose("moveToLayer");
        user.choose("Base");
        QCOMPARE(user.outline(), "Top(c G(b)) Base(a d)");
        user.openMenuOn("a");
        user.choose("moveToLayer");
        user.choose("moveToNewLayer");
        QCOMPARE(user.outline(), "Top(c G(b)) Layer 1(a) Base(d)");
        user.clickRow("Top", Part::Lock);
        user.key(Qt::SHIFT | Qt::Key_PageUp);
        QVERIFY(user.banner().contains("No layer above"));
        user.openMenuOn("d");
        user.choose("row-hide");
        QVERIFY(!user.node("d").visible);
    }

    void aCrowdKeepsItsPlaceThroughEditsAndUndo() {
        User user(crowd(3000));
        LayerTree& tree = user.tree();
        user.clickRow("Crowd", Part::Arrow);
        tree.scrollTo(1500);
        const QRect place = tree.rectOf(user.rowOf("1503"));
        user.key(Qt::Key_R);
        user.drag({100, 100}, {200, 200});
        QCOMPARE(tree.rectOf(user.rowOf("1503")), place);
        user.key(Qt::CTRL | Qt::Key_A);
        user.key(Qt::Key_Delete);
        QCOMPARE(tree.rowCount(), 1);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(tree.rectOf(user.rowOf("1503")), place);

        user.key(Qt::Key_S);
        const QSignalSpy rebuilds(&tree, &LayerTree::rebuilt);
        user.press({100, 130});
        user.moveTo({150, 180});
        QVERIFY(user.editor().hasPreview() && rebuilds.isEmpty());
        user.release({150, 180});
        tree.viewport()->repaint();
        QTRY_VERIFY(tree.thumbnails().isIdle());
        QVERIFY(tree.thumbnails().keptCount() > 5 && tree.thumbnails().keptCount() < 50);
    }

    void aDragPastTheEdgeScrolls() {
        User user(crowd(40));
        user.clickRow("Crowd", Part::Arrow);
        const QScrollBar& bar = *user.tree().verticalScrollBar();
        const QPoint below(150, user.tree().height() + 20);
        user.mouse(QTest::MousePress, user.pointOn(user.rowOf("39")));
        user.mouse(QTest::MouseMove, below);
        QTRY_COMPARE_WITH_TIMEOUT(bar.value(), bar.maximum(), 30'000);
        user.mouse(QTest::MouseRelease, below);
        QCOMPARE(user.objects().front()->name, "39");
    }

    void undoingAwayARowDropsItsTypedName() {
        User user;
        user.clickRow("Top", Part::Arrow);
        user.click({150, 350});
        user.key(Qt::SHIFT | Qt::Key_PageUp);
        user.key(Qt::Key_F2);
        user.type("new");
        user.editor().undo();
        QCOMPARE(user.outline(), "Top(c G(b a)) Base(d)");
        QVERIFY(user.editor().history().canRedo() && !user.find("rowName"));
    }

    void thumbnailsShowFaintAndPaleInk() {
        const auto middleOf = [](const NodePtr& node) {
            return thumbnailOf(*scene::build(node), {}, {36, 25}).pixelColor(18, 12);
        };
        QCOMPARE(middleOf(box("", {5000, 5000})), QColor(Qt::red));
        QCOMPARE(middleOf(share({Line{{0, 0}, {900, 0}}, Style{.stroke = {{.width = 1}, kBlack}}})),
                 QColor(Qt::black));
        QCOMPARE(middleOf(group("", {})), QColor(Qt::white));
        const QImage pale = thumbnailOf(*scene::build(box("", {}, kWhite)), {}, {36, 24});
        QVERIFY(pale.pixelColor(18, 12) == Qt::white && pale.pixelColor(1, 1).lightness() < 180);
    }

    void historyGoesToAnyStep() {
        User user;
        user.clickRow("Top", Part::Eye);
        user.key(Qt::CTRL | Qt::Key_S);
        user.click("addLayer");
        user.key(Qt::Key_T);
        user.click({500, 400});
        user.type("kept");
        HistoryList& history = user.showHistory();
        user.click(*history.viewport(), history.rectOf(0).center());
        QVERIFY(user.editor().layer().visible && user.window().isWindowModified());
        QCOMPARE(history.rowCount(), 4);
        QCOMPARE(history.nameOf(2), "Add layer");
        QCOMPARE(history.noteOf(0) + history.noteOf(2), "");
        QCOMPARE(history.noteOf(1), "Saved");
        user.key(Qt::Key_Down);
        QVERIFY(!user.window().isWindowModified());
        user.click(*history.viewport(), history.rectOf(3).center());
        QCOMPARE(objectLabel(*user.objects().at(0)), "kept");
    }

    void theTreeAlwaysMirrorsTheDocument() {
        constexpr auto kKeys = std::to_array<QKeyCombination>(
            {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::SHIFT | Qt::Key_Down, Qt::Key_Delete,
             Qt::Key_Escape, Qt::Key_F2, Qt::Key_X, Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_H,
             Qt::CTRL | Qt::Key_G, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y,
             Qt::CTRL | Qt::Key_A, Qt::SHIFT | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_N,
             Qt::CTRL | Qt::SHIFT | Qt::Key_M});
        constexpr std::array kModifiers{Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier};
        test::Random random(5);
        User user;
        user.expandAll();
        const LayerTree& tree = user.tree();
        Editor& editor = user.editor();
        const Document first = editor.document();
        const auto anyKey = [&] { return kKeys[random.below(kKeys.size())]; };
        const auto anyRow = [&] { return random.below(std::min(tree.rowCount(), 10)); };
        for (int step = 0; step < 800; ++step) {
            tree.verticalScrollBar()->setValue(0);
            const QPoint part = tree.rectOf(anyRow(), static_cast<Part>(random.below(5))).center();
            const QPoint target = user.pointOn(anyRow(), random.number(0, 1));
            switch (random.below(5)) {
            case 0: user.key(anyKey()); break;
            case 1: user.click(*tree.viewport(), part, kModifiers[random.below(3)]); break;
            case 2: user.click(random.point({100, 100, 500, 400})); break;
            default:
                user.mouse(QTest::MousePress, user.pointOn(anyRow()));
                user.mouse(QTest::MouseMove, target);
                if (random.below(3) == 0)
                    user.key(anyKey());
                user.mouse(QTest::MouseRelease, target);
            }
            const Picking& picking = user.window().view().layers().picking();
            QCOMPARE(mirrored(tree.rows(), editor.document().layers, 0, 0), tree.rowCount());
            QVERIFY(selectable(editor.document(), picking.objects()) == editor.selection());
            QCOMPARE(locate(editor.document(), picking.ids()).size(), picking.ids().size());
            QVERIFY(picking.layers().contains(editor.layer().id));
        }
        QCOMPARE_GT(user.undoSteps(), 30);
        HistoryList& history = user.showHistory();
        history.scrollTo(0);
        user.click(*history.viewport(), history.rectOf(0).center());
        QVERIFY(editor.document() == first);
    }
};

const test::Suite<TestLayers> suite;

} // namespace

#include "test_layers.moc"
