#include "document/edit.h"
#include "document/reshape.h"
#include "document/solid.h"
#include "scene/build.h"
#include "scene/query.h"
#include "scene/solid.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

constexpr Color kRed{255, 0, 0};
constexpr Color kBlue{0, 0, 255};
constexpr Rect kBox{100, 200, 180, 260};
const Style kFilled{.fill = {kRed}};

NodePtr solidOf(Content content, const Solid& solid, const Style& style = kFilled) {
    return share({.content = std::move(content), .style = style, .solid = solid});
}

NodePtr turned(Node node, Turn turn) {
    Solid solid = *node.solid.value_or(Solid());
    solid.turn = turn;
    node.solid = solid;
    return share(std::move(node));
}

Document holding(const std::vector<NodePtr>& nodes) {
    const Document empty = newDocument();
    return inserted(empty, empty.layers[0]->id, nodes);
}

/// The first in `item`.
const scene::Solid& solidIn(const scene::ItemPtr& item) {
    const auto* shape = std::get_if<scene::Shape>(&item->content);
    return shape ? *shape->solid : solidIn(std::get<scene::Group>(item->content).children.at(0));
}

Rect boundsOf(const NodePtr& node) { return scene::geometryBounds(*scene::build(node), {node->id}); }

double gapBetween(const Rect& a, const Rect& b) {
    return distance(a.topLeft(), b.topLeft()) + distance(a.bottomRight(), b.bottomRight());
}

/// A right-angled sheet, 2 wide and 1 high, far from its origin.
Model wedge() {
    return {{.positions = {{50, 7, 3}, {52, 7, 3}, {50, 8, 3}, {999, 0, 0}},
             .corners = {{0}, {1}, {2}},
             .faces = {{3}}}};
}

class TestSolidItem : public QObject {
    Q_OBJECT
private slots:
    void liesOverItsOutlineAtNoTurn() {
        using enum SolidForm;
        for (const SolidForm form : {Extrusion, Box, Sphere, Cylinder, Cone, Torus})
            QCOMPARE_NEAR(gapBetween(boundsOf(solidOf(Rectangle{kBox}, {form})), kBox), 0, 1e-4);
        const NodePtr ring = solidOf(Rectangle{kBox}, {.form = Revolution, .gap = 10});
        QCOMPARE_NEAR(gapBetween(boundsOf(ring), {0, 200, 180, 260}), 0, 1e-4);
    }

    void showsItsDepthFromTheSide() {
        const auto widthOf = [](const Solid& solid) {
            return boundsOf(turned(*solidOf(Rectangle{kBox}, solid), {{90}})).width();
        };
        QCOMPARE_NEAR(widthOf({.depth = 25}), 25, 1e-4);
        QCOMPARE_NEAR(widthOf({.form = SolidForm::Box, .depth = 25}), 25, 1e-4);
        QCOMPARE_NEAR(widthOf({SolidForm::Sphere}), 80, 1e-4);
        QCOMPARE_NEAR(widthOf({.form = SolidForm::Torus, .tube = 0.25}), 20, 1e-4);
    }

    void viewsHaveTheirProportions() {
        const auto cube = [](Projection projection, double distance) {
            return boundsOf(solidOf(Rectangle{{-20, -20, 20, 20}},
                                    {.form = SolidForm::Box, .projection = projection, .distance = distance}));
        };
        QCOMPARE_NEAR(cube(Projection::Isometric, 4).height(), 80, 1e-4);
        QCOMPARE_NEAR(cube(Projection::Isometric, 4).width(), 40 * std::sqrt(3), 1e-4);
        QCOMPARE_NEAR(cube(Projection::Perspective, 2).width(), 40 / (1 - 1 / (2 * std::sqrt(3))), 1e-4);
        // The eye is inside, so the walls run on to the near plane.
        QCOMPARE_NEAR(cube(Projection::Perspective, 0.5).width(), 40 * mesh::World::kMostEnlargement, 1e-3);
    }

    void hullHoldsEveryVertexAndTheInk() {
        test::Random random(1);
        Style style = kFilled;
        style.stroke = {{.width = 6}, kBlack};
        const NodePtr torus =
            solidOf(Rectangle{kBox},
                    {.form = SolidForm::Torus, .facets = 72, .projection = Projection::Perspective}, style);
        for (int round = 0; round < 5; ++round) {
            const auto item = scene::build(turned(*torus, {{random.number(0, 360)}, {random.number(0, 360)}}));
            const mesh::World& world = solidIn(item).world;
            Rect box;
            for (const auto& vertex : world.bodies[0].mesh->vertices)
                box =
                    box.united(world.project(world.bodies[0].transform(widened(vertex.position))) + Vec2{140, 230});
            QCOMPARE_NEAR(gapBetween(item->bounds, box.inflated(3)), 0, 1e-9);
            QCOMPARE_NEAR(gapBetween(scene::geometryBounds(*item, {torus->id}), box), 0, 1e-9);
        }
    }

    void turningKeepsTheMeshAndTheSkin() {
        const Style shaded{.fill = {Gradient{}}};
        const NodePtr member = share({Ellipse{{5, 5}, {4, 3}}, shaded});
        for (const NodePtr& node :
             {solidOf(Star{{}, 9}, {}, shaded), solidOf(Text{"Bo"}, {}, shaded),
              solidOf(Group{Children({&member, 1})}, {SolidForm::Revolution}),
              solidOf(Rectangle{kBox}, {.form = SolidForm::Model, .model = wedge()}, shaded)}) {
            const Document document = holding({node});
            const auto before = scene::build(document);
            const auto after = scene::build(
                changed(document, {node->id}, [](Node& each, const Transform&) { each = *turned(each, {{30}}); }),
                before);
            QVERIFY(after->bounds != before->bounds);
            QVERIFY(solidIn(after).world.bodies[0].mesh == solidIn(before).world.bodies[0].mesh);
            QVERIFY(solidIn(after).skins[0].value_or(scene::Solid::Skin()).tile.content);
            QVERIFY(solidIn(after).skins[0].value_or(scene::Solid::Skin()).tile.content ==
                    solidIn(before).skins[0].value_or(scene::Solid::Skin()).tile.content);
        }
    }

    void aClickThroughAHoleMisses() {
        const NodePtr torus =
            solidOf(Rectangle{{-50, -50, 50, 50}}, {.form = SolidForm::Torus, .tube = 0.25, .facets = 48});
        const auto root = scene::build(holding({torus}));
        QCOMPARE(scene::objectAt(*root, {0, 0}, 2), 0);
        QCOMPARE(scene::objectAt(*root, {22, 0}, 2), 0);
        QCOMPARE(scene::objectAt(*root, {24, 0}, 2), torus->id);
        QCOMPARE(scene::objectAt(*root, {0, 40}, 0), torus->id);
        QCOMPARE(scene::objectAt(*root, {45, 45}, 2), 0);
    }

    void membersBecomeBodies() {
        Style faint{.opacity = 0.5, .fill = {kBlue}};
        const std::vector members{share({Rectangle{{0, 0, 40, 40}}, kFilled}),
                                  solidOf(Ellipse{{70, 20}, {10, 10}},
                                          {.form = SolidForm::Sphere, .lift = 50, .shading = Shading::Flat},
                                          faint)};
        const NodePtr group = solidOf(Group{Children(members)}, {.depth = 10});
        const auto root = scene::build(holding({group}));
        const auto& bodies = solidIn(root).world.bodies;
        QCOMPARE(bodies.size(), 2);
        QCOMPARE_LT(bodies[0].rank, bodies[1].rank);
        QCOMPARE(bodies[0].materials[0].color, kRed);
        QCOMPARE(bodies[1].materials[0].color, (Color{0, 0, 255, 128}));
        QCOMPARE(bodies[1].shading, Shading::Flat);
        QCOMPARE(scene::innermostAt(*root, {70, 20}, 1), group->id);
        QCOMPARE(scene::innermostAt(*root, {50, 20}, 1), 0);
        // Its front moves to the right, about the middle of both.
        QCOMPARE_NEAR(gapBetween(boundsOf(turned(*group, {{90}})), {35, 0, 100, 40}), 0, 1e-4);
    }

    void spansKeepTheirFills() {
        const Style blue{.fill = {kBlue}};
        const Text text{"AB", {}, {{1, 2, blue}}};
        const auto item = scene::build(solidOf(text, {}));
        QCOMPARE(solidIn(item).world.bodies.size(), 2);
        QCOMPARE(solidIn(item).world.bodies[1].materials[0].color, kBlue);
        QCOMPARE_NEAR(gapBetween(item->bounds, scene::inkBounds(*scene::build(share({text, kFilled})))), 0, 0.01);
    }

    void inkFollowsTheStrokeOrTheFill() {
        const auto inkOf = [](SolidLook look, const Style& style) {
            return solidIn(scene::build(solidOf(Rectangle{kBox}, {.look = look}, style))).world.bodies[0].ink;
        };
        const Style hollow{.stroke = {{.width = 2}, kBlue}};
        QCOMPARE(inkOf(SolidLook::Faces, kFilled).color, kTransparent);
        QCOMPARE(inkOf(SolidLook::Wireframe, kFilled).color, kRed);
        QCOMPARE(inkOf(SolidLook::Faces, hollow).color, kBlue);
        QCOMPARE(inkOf(SolidLook::Points, hollow).width, 8);
    }

    void aModelIsFittedAndKeepsItsMaterials() {
        Model model = wedge();
        model.materials = {{}, {.color = kBlue, .highlight = kRed, .shininess = 7}};
        const NodePtr node = solidOf(Rectangle{kBox}, {.form = SolidForm::Model, .model = model});
        QCOMPARE_NEAR(gapBetween(boundsOf(node), {100, 210, 180, 250}), 0, 1e-4);
        const auto materials = solidIn(scene::build(node)).world.bodies[0].materials;
        QCOMPARE(materials[0].color, kRed);
        QCOMPARE(materials[1].color, kBlue);
        QCOMPARE(materials[1].highlight, kRed);
        QCOMPARE(materials[1].finish, (Finish{.specular = 1, .shininess = 7}));
    }

    void whatHasNoFacesCanStillBeFound() {
        const NodePtr line = solidOf(Line{{0, 0}, {10, 0}}, {.depth = 0});
        QCOMPARE(boundsOf(line), (Rect{0, 0, 10, 0}));
        QVERIFY(scene::build(solidOf(Group{}, {}))->bounds.isNull());
        QVERIFY(scene::build(solidOf(Text{" "}, {}))->bounds.isNull());
    }

    void tooManyTrianglesAreCoarsened() {
        const std::vector members(64, solidOf(Rectangle{kBox}, {.form = SolidForm::Torus, .facets = 720}));
        const auto item = scene::build(solidOf(Group{Children(members)}, {}));
        QCOMPARE_LE(64 * solidIn(item).world.bodies[0].mesh->triangles.size(), limits::kTriangles);
    }

    void scalingFollowsTheHandles() {
        const Solid solid{
            .gap = 5, .facets = 12, .turn = {{30}, {20}, {10}}, .projection = Projection::Perspective};
        Solid vase = solid;
        vase.form = SolidForm::Revolution;
        const std::vector members{share({Rectangle{kBox}, kFilled}), solidOf(Star{{}, 30}, {.lift = 60})};
        for (const NodePtr& node : {solidOf(Rectangle{kBox}, solid), solidOf(Star{{9, 9}, 30}, vase),
                                    solidOf(Text{"Hi"}, solid), solidOf(Group{Children(members)}, solid)}) {
            for (const Transform& map :
                 {Transform::scaling(2).about({3, 4}), Transform::scaling(4, 1), Transform::scaling(-2, 2)}) {
                const NodePtr after = share(reshaped(*node, {}, map));
                QCOMPARE_NEAR(gapBetween(boundsOf(after), map(boundsOf(node))), 0, 1e-2);
                QCOMPARE_NEAR(after->solid.value_or(Solid())->depth, 80, 1e-9);
            }
            QCOMPARE(reshaped(*node, {}, Transform::scaling(3).about({1, 2})).transform, Transform{});
        }
    }
};

const test::Suite<TestSolidItem> kSuite;

} // namespace

#include "test_solid_item.moc"
