#include "base/limits.h"
#include "document/edit.h"
#include "editor/history.h"
#include "editor/layers.h"
#include "editor/layers/layer_commands.h"
#include "editor/layers/merging.h"
#include "editor/layers/rows.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "support/random.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace burin;

namespace {

Node named(const char* name, Content content = Line{{0, 0}, {9, 9}}) {
    return {.content = std::move(content), .name = name};
}

Node holding(const char* name, const std::vector<NodePtr>& nodes) { return named(name, Group{Children(nodes)}); }

Document drawingOf(const std::vector<NodePtr>& layers) { return {.layers = Children(layers)}; }

Document layersNamed(const QString& letters) {
    std::vector<NodePtr> layers;
    for (const QChar letter : letters)
        layers.push_back(share({.name = letter}));
    return drawingOf(layers);
}

Selection idsNamed(const Document& document, const QString& letters) {
    std::vector<NodeId> ids;
    for (const NodePtr& layer : document.layers.nodes()) {
        if (letters.contains(layer->name))
            ids.push_back(layer->id);
    }
    return Selection(ids);
}

QString namesIn(const State& state) {
    QString names;
    for (const NodePtr& layer : state.document.layers.nodes())
        names += layer->name;
    return names;
}

Node anyLayer(test::Random& random) {
    const Rect page{0, 0, 48, 48};
    const auto anyBlend = [&] {
        return random.below(3) == 0 ? static_cast<BlendMode>(random.below(16)) : BlendMode{};
    };
    std::vector<NodePtr> boxes(random.below(4));
    for (NodePtr& box : boxes) {
        box = share({Rectangle{Rect::spanning(random.point(page), random.point(page))},
                     Style{.blend = anyBlend(), .fill = {random.color()}}});
    }
    Group group{Children(boxes)};
    Style style;
    Node layer{.visible = random.below(4) > 0};
    switch (random.below(8)) {
    case 0: style.opacity = 0.5; break;
    case 1: style.blend = BlendMode::Multiply; break;
    case 2: style.isolates = true; break;
    case 3: style.blur.deviation = {2, 2}; break;
    case 4: style.shadow.color = kBlack; break;
    case 5: group.clip = Clip{Path::ellipse({24, 24}, {15, 9})}; break;
    default: break;
    }
    if (random.below(2) == 0)
        layer.transform = Transform::translation({4, -2}) * Transform::scaling(2, 0.5);
    layer.content = group;
    layer.style = style;
    return layer;
}

QImage pictureOf(const Document& document) {
    return render(*scene::build(document), {.paper = kWhite, .threads = 1}, {48, 48}).value();
}

class TestLayerEdits : public QObject {
    Q_OBJECT
private slots:
    void mergingKeepsTheLook() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            test::Random random(seed);
            const std::vector layers{share(anyLayer(random)), share(anyLayer(random)), share(anyLayer(random))};
            const bool isAll = seed % 3 == 0;
            const Selection ids =
                isAll ? Selection{layers[0]->id, layers[1]->id, layers[2]->id} : Selection{layers[2]->id};
            const State merged = withLayersMerged(opened(drawingOf(layers)), ids);
            QCOMPARE(merged.document.layers.size(), isAll ? 1U : 2U);
            QCOMPARE(merged.layer, layers[isAll ? 0 : 1]->id);
            QVERIFY2(pictureOf(merged.document) == pictureOf(drawingOf(layers)), qPrintable(QString::number(seed)));
        }
    }

    void onlyNeighborsMerge() {
        const Document document = layersNamed("abc");
        QVERIFY(layersToMerge(document, idsNamed(document, "a")).empty());
        QVERIFY(layersToMerge(document, idsNamed(document, "ac")).empty());
        QCOMPARE(namesIn(withLayersMerged(opened(document), idsNamed(document, "bc"))), "ab");
    }

    void severalLayersMoveTogether() {
        const State state = opened(layersNamed("abcde"));
        const auto ids = [&](const char* letters) { return idsNamed(state.document, letters); };
        QCOMPARE(namesIn(withLayersMoved(state, ids("ae"), 2)), "baecd");
        QCOMPARE(namesIn(withLayersStepped(state, ids("abe"), true)), "cabde");
        QCOMPARE(namesIn(withLayersStepped(state, ids("ace"), false)), "acbed");
        QCOMPARE(namesIn(withLayersDuplicated(withLayersDuplicated(state, ids("a")), ids("a"))),
                 "aa copy 2a copybcde");
        QCOMPARE(withRemoved(state, ids("de")).layer, *ids("c").begin());
        QCOMPARE(namesIn(withRemoved(state, ids("abcde"))), "Layer 1");
    }

    void objectsGoByTheirKindOrWords() {
        QCOMPARE(objectLabel({Ellipse{}}), "Ellipse");
        QCOMPARE(objectLabel({Text{"two\n lines"}}), "two lines");
        QCOMPARE(objectLabel({Text{" "}}), "Text");
        QCOMPARE(objectLabel(named("Title", Text{"words"})), "Title");
    }

    void dropsLandWhereThePointerIs() {
        // Rows: layer, top, outer, inner, leaf.
        const NodePtr inner = share(holding("inner", {share(named("leaf"))}));
        const NodePtr outer = share(holding("outer", {inner}));
        const NodePtr top = share(named("top"));
        const NodePtr layer = share(holding("layer", {outer, top}));
        const Rows rows(drawingOf({layer}), {layer->id, outer->id, inner->id});
        using Place = std::pair<NodeId, std::size_t>;
        const auto place = [&](double y, int depth) {
            const Rows::Drop drop = rows.dropOfObjects({top->id}, y, depth).value_or(Rows::Drop{});
            return Place(drop.parent, drop.index);
        };
        QCOMPARE(place(0.1, 9), Place(layer->id, 2));
        QCOMPARE(place(2.1, 9), Place(layer->id, 1));
        QCOMPARE(place(2.5, 9), Place(outer->id, 1));
        QCOMPARE(place(4.9, 9), Place(inner->id, 0));
        QCOMPARE(place(4.9, 2), Place(outer->id, 0));
        QCOMPARE(place(4.9, 0), Place(layer->id, 0));
        QCOMPARE(place(7, 9), Place(layer->id, 0));
        QVERIFY(!rows.dropOfObjects({outer->id}, 2.5, 9) && !rows.dropOfObjects({outer->id}, 4.1, 9));
        QVERIFY(rows.range(4, 1) == (Selection{top->id, outer->id}));
    }

    void nothingGoesDeeperThanCanBeSaved() {
        NodePtr tower = share(named("leaf"));
        for (int depth = 1; depth < limits::kNesting; ++depth)
            tower = share(holding("", {tower}));
        const NodePtr group = share(holding("group", {share(named("leaf"))}));
        Node faded = holding("faded", {tower, group});
        faded.style = Style{.opacity = 0.5};
        Editor editor(drawingOf({share(holding("back", {})), share(faded)}));
        Picking picking(editor);
        const QSignalSpy messages(&editor, &Editor::message);
        mergeLayers(picking);
        editor.select({tower->id});
        movePicked(picking, group->id, 0);
        QCOMPARE(messages.size(), 2);
        QCOMPARE(editor.history().count(), 0);
    }

    void aLongJumpSettlesOnce() {
        Editor editor;
        for (int step = 0; step < 1000; ++step)
            editor.apply("Rename", withName(editor.committed(), editor.layer().id, QString::number(step)));
        const QSignalSpy settles(&editor, &Editor::settled);
        const QSignalSpy changes(&editor, &Editor::changed);
        goToStep(editor, 1);
        QCOMPARE(editor.layer().name, "0");
        QCOMPARE(settles.size(), 1);
        QCOMPARE(changes.size(), 2); // The tool finishes first.
    }
};

const test::Suite<TestLayerEdits> suite;

} // namespace

#include "test_layer_edits.moc"
