#include "document/edit.h"
#include "editor/commands.h"
#include "editor/layers.h"
#include "editor/layers/layer_commands.h"
#include "editor/styling/dash_presets.h"
#include "support/suite.h"

using namespace burin;

namespace {

const Attribute& width() { return *findAttribute("stroke-width"); }

NodeId add(Editor& editor, Node node) {
    const NodeId id = node.id;
    editor.apply("Add", withObject(editor.committed(), std::move(node)));
    return id;
}

class TestEditor : public QObject {
    Q_OBJECT
private slots:
    void noChangeIsNoStep() {
        Editor editor;
        add(editor, {Line{{0, 0}, {5, 5}}});
        commitAttribute(editor, width(), setting(width(), 1.0));
        Picking picking(editor);
        stepLayers(picking, true);
        stepLayers(picking, false);
        removeLayers(picking);
        editor.apply("Rename", withName(editor.committed(), editor.layer().id, "  "));
        editor.select({});
        deleteSelection(editor);
        nudge(editor, {1, 0}, 0);
        QCOMPARE(editor.history().count(), 1);
    }

    void repeatsMergeUntilTheSelectionChanges() {
        Editor editor;
        const NodeId first = add(editor, {Line{{0, 0}, {5, 5}}});
        add(editor, {Line{{0, 0}, {5, 5}}});
        editor.history().setClean();
        const MergeToken token = newMergeToken();
        nudge(editor, {1, 0}, token);
        nudge(editor, {-1, 0}, token);
        QVERIFY(editor.history().isClean());

        nudge(editor, {1, 0}, token);
        nudge(editor, {1, 0}, token);
        QCOMPARE(editor.history().count(), 3);
        editor.select({first});
        nudge(editor, {1, 0}, token);
        QCOMPARE(editor.history().count(), 4);
    }

    void restylingReachesIntoGroupsAndKeepsStylesShared() {
        const Shared<Style> style = Style{.stroke = {{.width = 3}, kBlack}};
        const NodePtr line = share({Line{}, style});
        const NodePtr box = share({Rectangle{}, style});
        Editor editor;
        const NodeId group = add(editor, {Group{Children(std::array{line, box})}});
        const auto styleOf = [&](NodeId id) { return find(editor.document(), id)->style; };

        commitAttribute(editor, width(), setting(width(), 7.0));
        QCOMPARE(styleOf(line->id)->stroke.width, 7);
        QCOMPARE(styleOf(line->id).get(), styleOf(box->id).get());
        QVERIFY(*styleOf(group) == Style{});

        const Attribute& fill = *findAttribute("fill");
        const Attribute& opacity = *findAttribute("opacity");
        commitAttribute(editor, fill, setting(fill, Paint(kWhite)));
        commitAttribute(editor, opacity, setting(opacity, 0.5));
        QVERIFY(isNone(styleOf(line->id)->fill.paint) && !isNone(styleOf(box->id)->fill.paint));
        QCOMPARE(styleOf(group)->opacity, 0.5);
        QCOMPARE(styleOf(box->id)->opacity, 1);
    }

    void currentAttributesFollowOnlyWhileDrawing() {
        Editor editor;
        add(editor, {Line{}});
        commitAttribute(editor, width(), setting(width(), 7.0));
        QCOMPARE(editor.currentStyle(Line{})->stroke.width, 2);
        editor.setTool("line");
        add(editor, {Line{}});
        commitAttribute(editor, width(), setting(width(), 9.0));
        QCOMPARE(editor.currentStyle(Line{})->stroke.width, 9);
    }

    void presetDashFollowsWidthAndCap() {
        Style style;
        style.stroke.dash = dashPresets()[3].dashFor(style.stroke);
        setting(width(), 5.0)(style);
        QCOMPARE(style.stroke.dash.lengths, (std::vector<double>{5, 10}));
        setting(*findAttribute("cap"), static_cast<int>(Cap::Round))(style);
        QCOMPARE(style.stroke.dash.lengths, (std::vector<double>{0, 15}));
        style.stroke.dash = {{7, 1}};
        setting(width(), 2.0)(style);
        QCOMPARE(style.stroke.dash.lengths, (std::vector<double>{7, 1}));
    }

    void newObjectLandsWhereDrawnInAScaledLayer() {
        const Document plain = newDocument();
        Editor editor(transformed(plain, {plain.layers[0]->id}, Transform::scaling(4)));
        add(editor, {Line{{8, 8}, {40, 16}}});
        QCOMPARE(editor.selectionBounds(), (Rect{8, 8, 40, 16}));
    }

    void removingALayerMakesItsNeighborCurrent() {
        Editor editor;
        Picking picking(editor);
        const NodeId back = editor.layer().id;
        addLayer(editor);
        const NodeId front = editor.layer().id;
        editor.setLayer(back);
        addLayer(editor);
        QCOMPARE(layerIndex(editor.document(), front), 2U);
        removeLayers(picking);
        QCOMPARE(editor.layer().id, back);
        removeLayers(picking);
        QCOMPARE(editor.layer().id, front);
    }

    void nothingIsMarkedOnceThePointerHasLeft() {
        for (const char* tool : {"select", "motion", "bucket"}) {
            Editor editor;
            add(editor, {Rectangle{{10, 10, 90, 90}}, Style{.fill = {kBlack}}});
            editor.select({});
            editor.setTool(tool);
            editor.tool().hover({{50, 50}});
            QVERIFY2(!editor.tool().furniture().empty(), tool);
            editor.tool().forgetHover();
            QVERIFY2(editor.tool().furniture().empty(), tool);
        }
    }
};

const test::Suite<TestEditor> suite;

} // namespace

#include "test_editor.moc"
