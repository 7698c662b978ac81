#include "document/dimension.h"
#include "document/edit.h"
#include "scene/build.h"
#include "scene/parts.h"
#include "scene/query.h"
#include "scene/text_item.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

const Arrowhead kHead{ArrowShape::Triangle, 10};
const Style kThin{.stroke = {{.startArrow = kHead, .endArrow = kHead}, kBlack}};

Dimension level(double span) { return {{}, {0, 50}, {span, 50}, {span / 2, 0}}; }

/// Of the parts that have arrowheads.
Rect arrowBounds(const Dimension& dimension) {
    Rect box;
    for (const scene::Part& part : scene::partsOf({dimension, kThin}, {})) {
        if (part.style->stroke.hasArrows())
            box = box.united(std::get<Shared<Path>>(part.content)->bounds());
    }
    return box;
}

Rect labelBounds(const Dimension& dimension) {
    const scene::Part label = scene::partsOf({dimension, kThin}, {}).back();
    return scene::inkBounds(*scene::build(share({std::get<Text>(label.content), label.style, label.transform})));
}

class TestParts : public QObject {
    Q_OBJECT
private slots:
    void labelGivesTheMeasure() {
        Dimension dimension = level(96);
        QCOMPARE(labelOf(dimension, {}), QString("96 px"));
        QCOMPARE(labelOf(dimension, {Unit::Millimeter}), QString("25.4 mm"));
        QCOMPARE(labelOf(dimension, {Unit::Inch, 100}), QString("100 in"));
        dimension.decimals = 0;
        QCOMPARE(labelOf(dimension, {Unit::Centimeter, 200}), QString("508 cm"));
        dimension.label = "Ø<> %1 (<>)";
        QCOMPARE(labelOf(dimension, {Unit::Inch, 100}), QString("Ø100 %1 (100)"));
    }

    void headsAndLabelGoOutsideWhereThereIsNoRoom() {
        QCOMPARE(arrowBounds(level(200)), (Rect{0, 0, 200, 0}));
        QCOMPARE_NEAR(labelBounds(level(200)).center().x, 100, 2);
        QCOMPARE_LT(labelBounds(level(200)).bottom, -0.5);
        QCOMPARE(arrowBounds(level(12)), (Rect{-20, 0, 32, 0}));
        QCOMPARE_GT(labelBounds(level(12)).left, 22);
        QCOMPARE_LT(labelBounds(placedThrough(level(12), {-1, 0})).right, -10);
    }

    void labelIsNeverUpsideDownOrMirrored() {
        test::Random random(5);
        for (int i = 0; i < 200; ++i) {
            const auto p = random.points(4, {0, 0, 300, 300});
            const Transform turn =
                Transform::rotation({random.number(0, 360)}) * Transform::scaling(i % 3 ? 1 : -1, 1);
            const Node node{Dimension{static_cast<DimensionKind>(i % 4), p[0], p[1], p[2], p[3]}, kThin, turn};
            const Transform writing = turn * scene::partsOf(node, {}).back().transform;
            QCOMPARE_NEAR(writing.determinant(), 1, 1e-9);
            QCOMPARE_GE(writing.a, i % 4 == 3 ? 1 - 1e-9 : 0);
        }
        const Node upright{Dimension{{}, {0, 0}, {0, 100}, {30, 50}}, kThin};
        QCOMPARE(scene::partsOf(upright, {}).back().transform(Vec2{1, 0}), (Vec2{0, -1}));
    }

    void angleKeepsItsSideAsAnArmMoves() {
        const Dimension right{DimensionKind::Angular, {100, 0}, {0, 100}, {30, 40}};
        const Dimension wider = withPoint(right, &Dimension::to, {-100, -100});
        QCOMPARE(labelOf(wider, {}), QString("225°"));
        QCOMPARE_NEAR(offsetOf(wider), 50, 1e-9);
        QCOMPARE(labelOf(withPoint(right, &Dimension::to, {100, -100}), {}), QString("45°"));
    }

    void pointsThatCoincideStillGiveFiniteBounds() {
        for (int kind = 0; kind < 4; ++kind) {
            const Rect box =
                scene::inkBounds(*scene::build(share({Dimension{static_cast<DimensionKind>(kind)}, kThin})));
            QVERIFY(Rect({-100, -100, 100, 100}).contains(box));
        }
    }

    void decomposedLooksTheSame() {
        const Units units{Unit::Millimeter, 1000};
        for (const Content& content : {Content(level(10)), Content(Mark{}), Content(Mark{{}, MarkShape::Cross})}) {
            const Node node{content, kThin, Transform::rotation({200})};
            const Node plain = scene::decomposed(node, units);
            QCOMPARE(plain.id, node.id);
            QVERIFY(plain.as<Group>() || plain.as<Shared<Path>>());
            QCOMPARE(scene::inkBounds(*scene::build(share(plain))),
                     scene::inkBounds(*scene::build(share(node), units)));
        }
    }

    void missingFontOfALabelIsReported() {
        Style style = kThin;
        style.font.family = "No Such Family";
        const Document empty = newDocument();
        QCOMPARE(scene::missingFonts(inserted(empty, empty.layers[0]->id, std::array{share({level(50), style})})),
                 QStringList{"No Such Family"});
    }
};

const test::Suite<TestParts> suite;

} // namespace

#include "test_parts.moc"
