#include "document/edit.h"
#include "document/wording.h"
#include "scene/build.h"
#include "scene/query.h"
#include "scene/text_item.h"
#include "support/suite.h"

using namespace burin;

namespace {

NodePtr textIn(const QString& family, const QString& characters = "I I") {
    return share(Node{Text{characters}, Style{.fill = {kBlack}, .font = {family, 2048}}});
}

Document holding(const std::vector<NodePtr>& nodes) {
    const Document document = newDocument();
    return inserted(document, document.layers[0]->id, nodes);
}

class TestTextItem : public QObject {
    Q_OBJECT
private slots:
    // In DejaVu Sans, "I" is a bar from 201 to 403 of its 604 units, 1493 high, and a space takes 651.
    void boxIsHitButHasNoInk() {
        const NodePtr node = textIn("DejaVu Sans");
        const scene::ItemPtr root = scene::build(holding({node}));
        QCOMPARE(scene::objectAt(*root, {900, -500}, 1), node->id);
        QCOMPARE(scene::objectAt(*root, {900, 600}, 1), 0);
        QCOMPARE(scene::inkBounds(*root), (Rect{201, -1493, 604 + 651 + 403, 0}));
    }

    void strokeWidthIsInTheNodesUnits() {
        const Style style{.stroke = {{.width = 10}, kBlack}, .font = {"DejaVu Sans", 2048}};
        const Rect ink = scene::inkBounds(*scene::build(share(Node{Text{"I"}, style})));
        QCOMPARE_NEAR(ink.left, 196, 1e-3);
        QCOMPARE_NEAR(ink.bottom, 5, 1e-3);
    }

    void patternedGlyphsArePaintedOnce() {
        const auto items = scene::textItems({"بب"}, Style{.fill = {Hatch{}, FillRule::EvenOdd}});
        QCOMPARE(items.size(), 2);
        QCOMPARE(std::get<scene::Shape>(items[1]->content).rule(), FillRule::NonZero);
    }

    void listsEachMissingFamilyOnce() {
        const NodePtr group = share(Node{Group{Children(std::array{textIn("Absent Two")})}});
        const NodePtr line = share(Node{Line{}, Style{.font = {"Unused"}}});
        const Document document =
            holding({textIn("Absent One"), textIn("serif"), line, group, textIn("Absent One")});
        QCOMPARE(scene::missingFonts(document), (QStringList{"Absent One", "Absent Two"}));
        QVERIFY(
            translated(scene::fontWarnings(document).at(1)).startsWith("The font “Absent Two” is not installed"));
    }
};

const test::Suite<TestTextItem> suite;

} // namespace

#include "test_text_item.moc"
