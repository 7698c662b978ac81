#include "document/edit.h"
#include "document/finite.h"
#include "document/solid.h"
#include "support/suite.h"

#include <random>

using namespace burin;

namespace {

std::vector<NodePtr> newLines(std::size_t count) {
    std::vector<NodePtr> nodes(count);
    std::ranges::generate(nodes, [] { return share({Line{}}); });
    return nodes;
}

class TestEdit : public QObject {
    Q_OBJECT
private slots:
    void behavesAsAPlainList() {
        std::mt19937 random(1);
        Document document = newDocument();
        const NodeId layer = document.layers[0]->id;
        std::vector<NodePtr> expected;
        for (int step = 0; step < 200; ++step) {
            const auto added = newLines(random() % 40);
            const std::size_t index = random() % (expected.size() + 1);
            document = inserted(document, layer, added, index);
            expected.insert(expected.begin() + static_cast<int>(index), added.begin(), added.end());

            const NodePtr victim = expected[random() % expected.size()];
            QCOMPARE(find(document, victim->id), victim);
            document = removed(document, {victim->id});
            std::erase(expected, victim);
            QVERIFY(std::ranges::equal(document.layers[0]->children().nodes(), expected));
        }
        QCOMPARE(document.layers[0]->children().size(), expected.size());
        QCOMPARE(document.layers[0]->children()[777], expected[777]);
    }

    void copiesOneChunk() {
        const auto nodes = newLines(5000);
        const Document empty = newDocument();
        const Document before = inserted(empty, empty.layers[0]->id, nodes);
        const Document after = transformed(before, {nodes[2500]->id}, Transform::translation({1, 0}));
        const auto& old = before.layers[0]->children().chunks();
        QCOMPARE(std::ranges::count_if(after.layers[0]->children().chunks(),
                                       [&](const auto& chunk) { return std::ranges::count(old, chunk) == 0; }),
                 1);
    }

    void changingNothingGivesAnEqualDocument() {
        const Document document = newDocument();
        QVERIFY(changed(document, {document.layers[0]->id}, [](Node& node) { node.style = Style{}; }) == document);
        QVERIFY(removed(document, {newNodeId()}) == document);
    }

    void infinityIsFoundDeepInAGroup() {
        constexpr double kEndless = Rect::kInfinity;
        const auto lines = newLines(500);
        const Document empty = newDocument();
        const Document before = inserted(empty, empty.layers[0]->id, std::array{share({Group{Children(lines)}})});
        const auto staysFiniteWith = [&](const Node& values) {
            return staysFinite(before, changed(before, {lines[300]->id}, [&](Node& node) {
                                   node = values;
                                   node.id = lines[300]->id;
                               }));
        };
        QVERIFY(staysFiniteWith({Line{{1e300, 0}}}));
        QVERIFY(!staysFiniteWith({Line{{kEndless, 0}}}));
        QVERIFY(!staysFiniteWith({Line{}, Style{.fill = {BitmapTile{.tiling = {kEndless}}}}}));
        QVERIFY(!staysFiniteWith({.content = Line{}, .solid = Solid{.depth = kEndless}}));
    }

    void movesInDocumentCoordinates() {
        const NodePtr line = share({Line{}});
        const NodePtr layer =
            share({.content = Group{Children(std::array{line})}, .transform = Transform::scaling(2)});
        const Document document{.layers = Children(std::array{layer})};
        const Document moved = transformed(document, {line->id}, Transform::translation({10, 4}));
        QCOMPARE(find(moved, line->id)->transform, Transform::translation({5, 2}));
    }
};

const test::Suite<TestEdit> suite;

} // namespace

#include "test_edit.moc"
