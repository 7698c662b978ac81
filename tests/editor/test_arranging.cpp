#include "base/limits.h"
#include "document/edit.h"
#include "document/lineage.h"
#include "document/mapping.h"
#include "document/reshape.h"
#include "editor/arranging/grouping.h"
#include "editor/arranging/transforming.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "storage/drawing_file.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

constexpr Rect kArea{30, 30, 90, 90};

Transform anyMap(test::Random& random) {
    const auto factor = [&] { return random.number(0.6, 1.4) * (random.below(3) == 0 ? -1 : 1); };
    const Transform turn =
        Transform::rotation({random.below(3) == 0 ? 90.0 * random.below(4) : random.number(-180, 180)});
    const std::array maps{turn, Transform::scaling(factor(), factor()), Transform::scaling(factor()) * turn,
                          skewed({random.number(-30, 30)}, {}), Transform::scaling(factor(), factor()) * turn};
    return maps[random.below(5)].about(kArea.center());
}

Content anyShape(test::Random& random) {
    const Vec2 radii{random.number(5, 30), random.number(5, 30)};
    const Angle angle{random.number(-180, 180)};
    const Point at = random.point(kArea);
    const std::array<Content, 9> shapes{
        Line{at, random.point(kArea)},
        Arc{at, radii, angle, {random.number(-350, 350)}, angle * 0.3, ArcClosure::Pie},
        Arc{at, {radii.x, radii.x}, angle, {200}},
        Polygon{random.points(5, kArea)},
        Rectangle{Rect::at(at, radii)},
        Rectangle{Rect::at(at, radii), radii / 4},
        Ellipse{at, radii},
        Star{at, radii.x, 5, angle, 0.4},
        Shared(random.path(4, kArea))};
    return shapes[random.below(9)];
}

State holding(const std::vector<Node>& nodes) {
    State state = opened(newDocument());
    for (const Node& node : nodes)
        state = withObject(state, node);
    state.selection = editableObjects(state.document);
    return state;
}

Node groupOf(const std::vector<Node>& nodes, const Transform& transform = {}) {
    std::vector<NodePtr> children;
    std::ranges::transform(nodes, std::back_inserter(children), share);
    return {.content = Group{Children(children)}, .transform = transform};
}

Placed placed(const Document& document, NodeId id) { return locate(document, {id}).at(0); }

/// The share of the pixels in which the two differ visibly.
double difference(const Document& a, const Document& b) {
    constexpr int kSide = 120;
    const QImage first = *render(*scene::build(a), {}, {kSide, kSide});
    const QImage second = *render(*scene::build(b), {}, {kSide, kSide});
    int differing = 0;
    for (int i = 0; i < 4 * kSide * kSide; ++i)
        differing += std::abs(first.constBits()[i] - second.constBits()[i]) > 16 ? 1 : 0;
    return differing / (4.0 * kSide * kSide);
}

class TestArranging : public QObject {
    Q_OBJECT
private slots:
    void reshapedGeometryIsTheMappedGeometry() {
        test::Random random(1);
        for (int i = 0; i < 1500; ++i) {
            const Node shape{anyShape(random), Style{.stroke = {{.width = 3}, kBlack}},
                             Transform::rotation({random.below(2) * random.number(-180, 180)})};
            const State state = holding({random.below(2) ? shape : groupOf({shape}, Transform::rotation({20}))});
            const Transform map = anyMap(random);
            const Placed before = placed(state.document, shape.id);
            const Placed after = placed(reshaped(state.document, state.selection, map), shape.id);
            // Equal extents in every direction.
            for (int degrees = 0; degrees < 90; degrees += 10) {
                const Transform view = Transform::rotation({1.0 * degrees});
                const Rect wanted = outlineOf(shape.content)->bounds(view * map * before.toDocument());
                const Rect found = outlineOf(after.node->content)->bounds(view * after.toDocument());
                QCOMPARE_LT(distance(wanted.topLeft(), found.topLeft()), 1e-6);
                QCOMPARE_LT(distance(wanted.bottomRight(), found.bottomRight()), 1e-6);
            }
            QVERIFY(keepsAngles(after.toDocument()) && after.node->style == shape.style);
            QCOMPARE_NEAR(after.toDocument().meanScale(), 1, 1e-9);
            if (shape.as<Arc>() || shape.as<Ellipse>() || keepsAngles(map))
                QCOMPARE(after.node->content.index(), shape.content.index());
        }
    }

    void paintsClipsAndTextFollow() {
        test::Random random(2);
        for (int i = 0; i < 120; ++i) {
            const Gradient gradient{.isRadial = random.below(2) == 0,
                                    .from = {0.3, 0.4},
                                    .to = {0.9, 0.7},
                                    .aspect = 0.6,
                                    .focus = {0.2, 0.3}};
            const Pixmap pixels{2, 2, {0xffff0000, 0xff00ff00, 0xff0000ff, 0xff000000}};
            const Transform map = anyMap(random);
            // Vertex colours are blended by angles, so between the corners only a map that keeps those is exact.
            const Paint corners =
                keepsAngles(map) ? Paint(VertexColors{{kBlack, kWhite, Color{255, 0, 0}}}) : gradient;
            const std::array<Paint, 3> paints{gradient, corners,
                                              ImagePaint{ImageFile{{}, std::make_shared<const Pixmap>(pixels)}}};
            Node group = groupOf({{anyShape(random), Style{.fill = {paints[random.below(3)]}}},
                                  {Text{"Fig", {40, 60}}, Style{.fill = {kBlack}, .font = {.size = 40}}}});
            std::get<Group>(group.content).clip = Clip{Path::ellipse(kArea.center(), {40, 30})};
            const State state = holding({group});
            QCOMPARE_LT(difference(reshaped(state.document, state.selection, map),
                                   transformed(state.document, state.selection, map)),
                        0.002);
        }
    }

    void textChangesItsFontSize() {
        const Node text{Text{"A", {10, 20}}, Style{.font = {.size = 12}}};
        const NodePtr scaled = find(reshaped(holding({text}).document, {text.id}, Transform::scaling(2)), text.id);
        QCOMPARE(scaled->style->font.size, 24);
        QCOMPARE(scaled->as<Text>()->origin, (Point{20, 40}));
        QCOMPARE(scaled->transform, Transform{});
    }

    void aDimensionStaysTrueAndUpright() {
        const Node dimension{Dimension{DimensionKind::Horizontal, {0, 0}, {30, 5}, {10, 20}}};
        const State state = holding({groupOf({dimension})});
        const auto after = [&](const Transform& map) {
            return placed(reshaped(state.document, state.selection, map), dimension.id);
        };
        for (const Transform& map :
             {Transform::scaling(-2, 1), Transform::rotation({180}), Transform::rotation({90})}) {
            const Placed result = after(map);
            QCOMPARE(unmoved(result.toDocument()), Transform{});
            QCOMPARE(result.toDocument()(result.node->as<Dimension>()->to), map(Point{30, 5}));
        }
        QCOMPARE(after(Transform::rotation({90})).node->as<Dimension>()->kind, DimensionKind::Vertical);
        const Placed slanted = after(Transform::rotation({150}));
        QCOMPARE_NEAR(turnOf(slanted.toDocument()).degrees, -30, 1e-9);
        QCOMPARE_NEAR(slanted.node->as<Dimension>()->from.x - slanted.node->as<Dimension>()->to.x, 30, 1e-9);
    }

    void extremeScalesCanBeSaved() {
        const Style style{
            .stroke = {{.width = 9, .dash = {{4, 2}}, .endArrow = {ArrowShape::Dot, 5, false}}, kBlack}};
        const State state = holding(
            {{Text{"A"}, style}, {Mark{}, style}, {Star{{}, 5}, style}, {Arc{{}, {3, 2}, {}, {360}}, style}});
        for (const double factor : {1e-9, 1e9})
            QVERIFY(encodeDrawing(reshaped(state.document, state.selection, Transform::scaling(factor), factor)));
        QCOMPARE(reshaped(state.document, state.selection, Transform::scaling(0, 1)), state.document);
    }

    void groupingAndUngroupingDrawTheSame() {
        test::Random random(3);
        for (int i = 0; i < 40; ++i) {
            const auto object = [&] {
                return Node{anyShape(random), Style{.stroke = {{}, kBlack}, .fill = {random.color()}},
                            anyMap(random)};
            };
            Node clipped = groupOf({object(), object()}, anyMap(random));
            std::get<Group>(clipped.content).clip = Clip{Path::rectangle(kArea)};
            Node faded = groupOf({object()}, anyMap(random));
            faded.style = Style{.opacity = 0.5};
            const State state = holding({object(), clipped, faded});
            const State together = grouped(state).value_or(State{});
            QCOMPARE(together.document.layers[0]->children().size(), 1U);
            QCOMPARE(difference(together.document, state.document), 0);
            QVERIFY(isSameDrawing(ungrouped(together).document, state.document));
            const State apart = ungrouped(state);
            QCOMPARE(apart.selection.size(), 4U);
            QCOMPARE_LT(difference(apart.document, state.document), 0.002);
        }
    }

    void reparentingKeepsPlaces() {
        const Node first{Line{{0, 0}, {10, 0}}};
        const Node inner{Line{}};
        const Node group = groupOf({inner}, Transform{0, 2, -2, 0, 8, 4});
        const State state = holding({first, group});
        const State moved = withMoved(state, {first.id}, group.id, 0);
        QCOMPARE(find(moved.document, group.id)->children()[0]->id, first.id);
        QCOMPARE(placed(moved.document, first.id).toDocument(), Transform{});
        QCOMPARE(withMoved(state, {group.id}, group.id, 0), state);
        QCOMPARE(withMoved(state, {first.id}, state.layer, 2).document.layers[0]->children()[1]->id, first.id);

        Editor editor(moved.document);
        editor.select({first.id, group.id, newNodeId()});
        QCOMPARE(editor.selection(), Selection{group.id});
    }

    void groupsNestNoDeeperThanCanBeSaved() {
        State state = holding({{Line{}}});
        int groups = 0;
        for (; const auto next = grouped(state); ++groups)
            state = *next;
        QCOMPARE(groups, limits::kNesting - 1);
        QVERIFY(encodeDrawing(state.document));
    }
};

const test::Suite<TestArranging> suite;

} // namespace

#include "test_arranging.moc"
