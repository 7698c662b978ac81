#include "document/edit.h"
#include "editor/arranging/grouping.h"
#include "editor/layers/merging.h"
#include "editor/paths/path_commands.h"
#include "editor/solids/members.h"
#include "editor/solids/solid_edits.h"
#include "editor/solids/turns.h"
#include "scene/query.h"
#include "support/random.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace burin;

namespace {

double gapBetween(const Transform3& a, const Transform3& b) {
    return length(a.x - b.x) + length(a.y - b.y) + length(a.z - b.z);
}

double gapBetween(const Rect& a, const Rect& b) {
    return distance(a.topLeft(), b.topLeft()) + distance(a.bottomRight(), b.bottomRight());
}

Turn anyTurn(test::Random& random) {
    const auto angle = [&] { return Angle{15.0 * (random.below(25) - 12)}; };
    return {angle(), angle(), angle()};
}

NodeId add(Editor& editor, const Node& node) {
    editor.apply({}, withObject(editor.committed(), node));
    return node.id;
}

Rect shownBounds(const Editor& editor, NodeId id) { return scene::geometryBounds(*editor.scene(), {id}); }

void selectAll(Editor& editor) { editor.select(editableObjects(editor.document())); }

const Node& onlyObject(const Editor& editor) { return *editor.layer().children()[0]; }

class TestSolidEdits : public QObject {
    Q_OBJECT
private slots:
    void anyRotationIsATurn() {
        test::Random random(1);
        for (int i = 0; i < 500; ++i) {
            const Transform3 rotation = anyTurn(random).transform();
            QCOMPARE_LT(gapBetween(turnOf(rotation).transform(), rotation), 1e-9);
        }
    }

    void theNearSideFollowsAPush() {
        test::Random random(2);
        for (int i = 0; i < 200; ++i) {
            Turn turn = anyTurn(random);
            if (std::abs(turn.pitch.degrees) == 90)
                continue;
            const Vec2 push = direction({45.0 * random.below(8)});
            const Vec3 near = transposed(turn.transform())({0, 0, 1});
            const Vec3 moved = pushed(turn, push, {0.001}).transform()(near);
            QCOMPARE_GT(dot(Vec2{moved.x, -moved.y}, push), 0);
        }
    }

    void combiningAndUngroupingLeaveSolidsWhereTheyShow() {
        test::Random random(3);
        for (int i = 0; i < 40; ++i) {
            Editor editor;
            const auto projection = i % 2 == 0 ? Projection::Orthographic : Projection::Isometric;
            std::map<NodeId, Rect> shown;
            Rect all;
            for (int k = 0; k < 3; ++k) {
                Node node{Rectangle{Rect::at({1.0 * random.below(300), 1.0 * random.below(300)}, {40, 70})},
                          Style{.fill = {kWhite}}};
                node.transform =
                    Transform::rotation({30.0 * random.below(12)}) * Transform::scaling(k == 1 ? -2 : 2, 2);
                node.solid = Solid{.form = static_cast<SolidForm>(k),
                                   .facets = 8,
                                   .turn = anyTurn(random),
                                   .projection = projection};
                const NodeId id = add(editor, node);
                all = all.united(shown[id] = shownBounds(editor, id));
            }
            selectAll(editor);
            combineSolids(editor);
            QVERIFY(editor.layer().children().size() == 1 && onlyObject(editor).solid);
            QCOMPARE_LT(gapBetween(editor.selectionBounds(), all), 0.01);
            ungroupSelection(editor);
            for (const auto& [id, bounds] : shown)
                QCOMPARE_LT(gapBetween(shownBounds(editor, id), bounds), 0.01);
        }
    }

    void theMemberThatShowsIsTheOnePicked() {
        Editor editor;
        const auto addForm = [&](SolidForm form, const Rect& box) {
            Node node{Rectangle{box}, Style{.fill = {kWhite}}};
            node.solid = Solid{.form = form, .depth = 60, .facets = 48};
            return add(editor, node);
        };
        const NodeId ball = addForm(SolidForm::Sphere, {-50, -50, 50, 50});
        const NodeId slab = addForm(SolidForm::Box, {-80, -20, 80, 20});
        selectAll(editor);
        combineSolids(editor);
        // The ball comes through the slab's face, 30 from the centre, within a radius of 40.
        QCOMPARE(innermostMemberAt(editor, {{37, 1}}), ball);
        QCOMPARE(innermostMemberAt(editor, {{43, 1}}), slab);
    }

    void combinedSolidsGoOnMoving() {
        Editor editor;
        for (const Vec2 velocity : {Vec2{}, Vec2{30, 0}, Vec2{0, 9}}) {
            Node node = newPrimitive(SolidForm::Box, {0, 0, 50, 50}, {});
            node.motion.velocity = velocity;
            add(editor, node);
        }
        selectAll(editor);
        combineSolids(editor);
        QVERIFY(onlyObject(editor).motion.velocity == (Vec2{30, 0}));
    }

    void makingFlatLosesNeitherAModelNorAStroke() {
        Editor editor;
        Node model{Rectangle{{0, 0, 9, 9}}};
        model.solid = Solid{.form = SolidForm::Model, .model = Shared<Model>()};
        editor.select({add(editor, model)});
        makeFlat(editor);
        QVERIFY(onlyObject(editor).solid);

        Style style;
        style.stroke.paint = Color{255, 0, 0};
        const NodeId bend =
            add(editor, madeSolid({Polygon{{{0, 0}, {9, 0}, {9, 9}}, false}, style}, SolidForm::Extrusion));
        editor.select({bend});
        makeFlat(editor);
        QVERIFY(*find(editor.document(), bend)->style == style);
    }

    void aFlatObjectGetsAFillThatShowsShading() {
        constexpr Color kRed{255, 0, 0};
        const auto styleOf = [](const Content& content, const Paint& stroke, const Paint& fill) {
            Style style;
            style.stroke.paint = stroke;
            style.fill.paint = fill;
            return *madeSolid({content, style}, SolidForm::Revolution).style;
        };
        const Rectangle square{{0, 0, 9, 9}};
        QVERIFY(styleOf(square, kRed, {}).fill.paint == Paint(kRed) &&
                isNone(styleOf(square, kRed, {}).stroke.paint));
        QVERIFY(styleOf(square, kBlack, kRed).stroke.paint == Paint(kBlack));
        QVERIFY(styleOf(Line{{0, 0}, {9, 9}}, kRed, kWhite).fill.paint == Paint(kRed));
        QCOMPARE_GT(std::get<Color>(styleOf(Text{.characters = "A"}, {}, kBlack).fill.paint).blue, 200);
    }

    void pathCommandsKeepTheSolidAndTheMotion() {
        Editor editor;
        add(editor, {Rectangle{{0, 0, 40, 40}}, Style{.fill = {kWhite}}});
        Node front = madeSolid({Rectangle{{100, 0, 140, 40}}}, SolidForm::Extrusion);
        front.motion.velocity = {5, 0};
        add(editor, front);
        selectAll(editor);
        combineRegions(editor, SetOperation::Union);
        QVERIFY(onlyObject(editor).solid == front.solid && onlyObject(editor).motion == front.motion);

        const Rect whole = editor.selectionBounds();
        breakApart(editor);
        QCOMPARE(editor.selection().size(), 2u);
        QCOMPARE_LT(gapBetween(editor.selectionBounds(), whole), 0.01);
        QVERIFY(onlyObject(editor).solid && onlyObject(editor).motion == front.motion);
    }

    void aSphereHasNoOutlineToWorkOn() {
        Editor editor;
        add(editor, newPrimitive(SolidForm::Sphere, {0, 0, 40, 40}, {}));
        const QSignalSpy messages(&editor, &Editor::message);
        convertToPath(editor);
        combineRegions(editor, SetOperation::Union);
        QCOMPARE(messages.size(), 2);
        QCOMPARE(editor.history().index(), 1);
    }

    void ungroupingAndMergingKeepMotion() {
        Editor editor;
        Node group{Group{Children(std::array{share({Line{{0, 0}, {9, 9}}})})}};
        group.motion = {{5, 7}, true};
        add(editor, group);
        ungroupSelection(editor);
        QVERIFY(onlyObject(editor).as<Line>() && onlyObject(editor).motion == group.motion);

        group.solid.emplace();
        group.id = newNodeId();
        const State merged =
            withLayersMerged(opened(inserted(newDocument(), 0, std::array{share(group)})), {group.id});
        QVERIFY(merged.document.layers[0]->children()[0]->solid);
    }
};

const test::Suite<TestSolidEdits> suite;

} // namespace

#include "test_solid_edits.moc"
