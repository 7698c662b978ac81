#include "base/limits.h"
#include "editor/styling/gradient_stops.h"
#include "editor/styling/paints.h"
#include "editor/styling/tile_patterns.h"
#include "editor/styling/vector_tiles.h"
#include "storage/drawing_file.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

Node boxWithin(int groups, const Paint& fill) {
    Node node{Rectangle{{0, 0, 10, 10}}, Style{.fill = {fill}}};
    for (int i = 0; i < groups; ++i)
        node = {Group{Children(std::array{share(node)})}};
    return node;
}

void add(Editor& editor, const Node& node) { editor.apply("", withObject(editor.committed(), node)); }

class TestPaintEdits : public QObject {
    Q_OBJECT
private slots:
    void patternsAreManyAndDistinct() {
        QCOMPARE_GE(tilePatterns().size(), 24U);
        for (const TilePattern& pattern : tilePatterns())
            QCOMPARE(patternOf(pattern.grid), &pattern);
    }

    void aPaleColorBecomesTheGroundOfAHatch() {
        const Hatch hatch = std::get<Hatch>(recolored(Hatch{}, Color{250, 240, 220}));
        QCOMPARE(hatch.background, (Color{250, 240, 220}));
        QCOMPARE_GT(weightOf(hatch.color), 0.5);
    }

    void anyKindBecomesAnyOtherAndSaves() {
        test::Random random(1);
        Editor editor;
        Paint paint;
        for (int i = 0; i < 300; ++i) {
            if (random.below(4) == 0)
                paint = random.color().faded(random.below(3) / 2.0);
            const auto kind = static_cast<PaintKind>(random.below(static_cast<int>(PaintKind::Image)));
            becoming(exampleOf(kind))(paint);
            QCOMPARE(kindOf(paint), kind);
            add(editor, boxWithin(0, paint));
        }
        QVERIFY(encodeDrawing(editor.document()));
    }

    void stopsStayInOrder() {
        test::Random random(2);
        Stops stops{{0.5, kBlack}};
        for (int i = 0; i < 200; ++i) {
            const std::size_t added = addStop(stops, random.number(-0.5, 1.5));
            const Color color = stops[added].color = random.color();
            const double offset = random.number(-0.5, 1.5);
            QCOMPARE(stops[moveStop(stops, added, offset)], (ColorStop{std::clamp(offset, 0.0, 1.0), color}));
            reverseStops(stops);
            QVERIFY(std::ranges::is_sorted(stops, {}, &ColorStop::offset));
        }
    }

    void aTileNeedsAnArea() {
        Editor editor;
        add(editor, {Line{{0, 0}, {10, 0}}});
        makeTile(editor);
        QVERIFY(!editor.newestTile());
    }

    void tilesAreRefusedJustWhereSavingWouldBe() {
        // The layer and the motif are two levels.
        Editor editor;
        add(editor, boxWithin(limits::kNesting - 1, kBlack));
        makeTile(editor);
        QVERIFY(offeredTiles(editor).empty());
        add(editor, boxWithin(limits::kNesting - 3, kBlack));
        makeTile(editor);
        const VectorTile tile = offeredTiles(editor).at(0);
        for (const int groups : {0, 1, 2}) {
            Editor other;
            add(other, boxWithin(groups, tile));
            QCOMPARE(encodeDrawing(other.document()).has_value(), groups < 2);
            QCOMPARE(requireRoomFor(other, tile), groups < 2);
            makeTile(other);
            QCOMPARE(other.newestTile().has_value(), groups == 0);

            // The groups round what is selected count as much as those within it.
            const auto isBox = [](const Node& node) { return !node.as<Group>(); };
            other.select(nodesWithin(other.document(), other.selection(), isBox));
            QCOMPARE(requireRoomFor(other, tile), groups < 2);
        }
    }
};

const test::Suite<TestPaintEdits> suite;

} // namespace

#include "test_paint_edits.moc"
