#include "document/edit.h"
#include "scene/build.h"
#include "scene/damage.h"
#include "scene/query.h"
#include "support/suite.h"

using namespace burin;

namespace {

const Style kFilled{.fill = {kBlack}};
const Style kHollow{.stroke = {{.width = 2, .join = Join::Round, .dash = {{1, 20}}}, kBlack}};

Document holding(const std::vector<NodePtr>& nodes) {
    const Document empty = newDocument();
    return inserted(empty, empty.layers[0]->id, nodes);
}

Rect cell(int index) { return Rect::at({10.0 * index, 0}, {8, 8}); }

std::vector<NodePtr> row(int count) {
    std::vector<NodePtr> nodes(count);
    for (int i = 0; i < count; ++i)
        nodes[i] = share({Rectangle{cell(i)}, kFilled});
    return nodes;
}

std::vector<Rect> damageBetween(const Document& before, const Document& after) {
    const auto old = scene::build(before);
    return scene::damage(*old, *scene::build(after, old));
}

class TestScene : public QObject {
    Q_OBJECT
private slots:
    void damageIsOnlyWhatChanged() {
        const auto nodes = row(1000);
        const Document document = holding(nodes);
        QVERIFY(damageBetween(document, document).empty());
        QCOMPARE(damageBetween(document, removed(document, {nodes[400]->id})), std::vector{cell(400)});
        QCOMPARE(damageBetween(document, inserted(document, document.layers[0]->id, row(1), 300)),
                 std::vector{cell(0)});
        QCOMPARE(damageBetween(document, transformed(document, {nodes[7]->id}, Transform::translation({20, 0}))),
                 (std::vector{cell(7), cell(9)}));
    }

    void restackingIsDamage() {
        const auto nodes = row(2);
        const Document document = holding(nodes);
        const Document swapped =
            inserted(removed(document, {nodes[0]->id}), document.layers[0]->id, std::array{nodes[0]});
        QVERIFY(!damageBetween(document, swapped).empty());
    }

    void aClickFindsTheTrueShape() {
        const NodePtr disc = share({Ellipse{{50, 50}, {20, 20}}, kFilled});
        const NodePtr ring = share({Ellipse{{50, 50}, {10, 10}}, kHollow});
        const auto root = scene::build(holding({disc, ring}));
        QCOMPARE(scene::objectAt(*root, {50, 50}, 3), disc->id);
        QCOMPARE(scene::objectAt(*root, {50, 63.5}, 3), ring->id); // Beside a gap between dashes.
        QCOMPARE(scene::objectAt(*root, {68, 68}, 3), 0u);
    }

    void lockedAndHiddenLayersAreNotFound() {
        const Document document = holding(row(1));
        const Selection layer{document.layers[0]->id};
        QCOMPARE(scene::objectAt(*scene::build(changed(document, layer, [](Node& node) { node.locked = true; })),
                                 {4, 4}, 1),
                 0u);
        QCOMPARE(scene::objectAt(*scene::build(changed(document, layer, [](Node& node) { node.visible = false; })),
                                 {4, 4}, 1),
                 0u);
    }

    void aBandFindsWhatItEncloses() {
        const auto nodes = row(300);
        const auto root = scene::build(holding(nodes));
        const Selection found = scene::objectsWithin(*root, {1995, -1, 2025, 9});
        QCOMPARE(found, (Selection{nodes[200]->id, nodes[201]->id}));
        QCOMPARE(scene::geometryBounds(*root, found), (Rect{2000, 0, 2018, 8}));
    }

    void inkIncludesTheStroke() {
        const NodePtr line =
            share({Line{{10, 10}, {20, 10}}, Style{.stroke = {{.width = 4}, kBlack}}, Transform::scaling(2)});
        QCOMPARE(scene::inkBounds(*scene::build(line)), (Rect{20, 16, 40, 24}));
    }
};

const test::Suite<TestScene> suite;

} // namespace

#include "test_scene.moc"
