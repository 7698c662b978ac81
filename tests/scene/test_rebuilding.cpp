#include "document/edit.h"
#include "document/selected.h"
#include "scene/build.h"
#include "scene/motion/motion_watch.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

constexpr Rect kArea{0, 0, 500, 500};

Style anyStyle(test::Random& random) {
    Style style{.font = {"DejaVu Sans", random.below(4) == 0 ? 20.0 : 12.0}};
    if (random.below(5) > 0)
        style.fill.paint = random.color();
    if (random.below(3) == 0)
        style.stroke.paint = random.color();
    style.stroke.alignment = static_cast<StrokeAlignment>(random.below(3));
    style.stroke.isBehindFill = random.below(2) == 0;
    style.opacity = random.below(6) == 0 ? 0.5 : 1;
    if (random.below(6) == 0)
        style.shadow.color = kBlack;
    return style;
}

std::vector<NodePtr> anyNodes(test::Random& random, int count) {
    std::vector<NodePtr> nodes;
    for (int i = 0; i < count; ++i) {
        Node node{.style = anyStyle(random)};
        switch (random.below(count > 10 ? 4 : 3)) {
        case 0: node.content = Polygon{random.points(4, kArea)}; break;
        case 1: node.content = Line{random.point(kArea), random.point(kArea)}; break;
        case 2: node.content = Text{QString::number(i), random.point(kArea)}; break;
        default: node.content = Group{Children(anyNodes(random, 3))};
        }
        nodes.push_back(share(std::move(node)));
    }
    return nodes;
}

Document anyDocument(test::Random& random) {
    const Document empty = newDocument();
    return inserted(empty, empty.layers[0]->id, anyNodes(random, 1200));
}

/// Each node within `group`, by that chance.
void pick(const Node& group, test::Random& random, double chance, std::vector<NodeId>& ids) {
    for (const NodePtr& node : group.children().nodes()) {
        if (random.number(0, 1) < chance)
            ids.push_back(node->id);
        pick(*node, random, chance, ids);
    }
}

Selection anySelection(const Document& document, test::Random& random) {
    std::vector<NodeId> ids;
    pick(*document.layers[0], random, std::array{0.002, 0.5, 1.0}[random.below(3)], ids);
    return Selection(std::move(ids));
}

void edit(Node& node, test::Random& random) {
    Style style = *node.style;
    switch (random.below(6)) {
    case 0: node.transform = Transform::translation({3, 4}) * node.transform; break;
    case 1: node.visible = !node.visible; break;
    case 2: style = anyStyle(random); break;
    case 3:
        if (auto* text = std::get_if<Text>(&node.content))
            text->characters += 'x';
        else if (auto* polygon = std::get_if<Polygon>(&node.content))
            polygon->points[0] = random.point(kArea);
        [[fallthrough]];
    default: style.fill.paint = random.color();
    }
    node.style = std::move(style);
}

bool areAlike(const scene::ItemPtr& a, const scene::ItemPtr& b) {
    if (a->content.index() != b->content.index() || a->transform != b->transform || a->bounds != b->bounds ||
        a->node != b->node || a->source != b->source)
        return false;
    if (const auto* shape = std::get_if<scene::Shape>(&a->content)) {
        const auto& other = std::get<scene::Shape>(b->content);
        return shape->path == other.path && shape->region == other.region &&
               std::get<Color>(shape->paint) == std::get<Color>(other.paint);
    }
    if (const auto* run = std::get_if<scene::Glyphs>(&a->content)) {
        const auto& other = std::get<scene::Glyphs>(b->content);
        return run->color == other.color && run->merged().path == other.merged().path;
    }
    const auto& group = std::get<scene::Group>(a->content);
    const auto& other = std::get<scene::Group>(b->content);
    return group.opacity == other.opacity && group.clip == other.clip && group.blur == other.blur &&
           std::ranges::equal(group.children, other.children, areAlike);
}

const scene::ItemPtr& childOf(const scene::ItemPtr& item, std::size_t index = 0) {
    return std::get<scene::Group>(item->content).children[index];
}

/// A layer and a group each hold their members in chunks.
const scene::ItemPtr& firstMemberOf(const scene::ItemPtr& group) { return childOf(childOf(group)); }

class TestRebuilding : public QObject {
    Q_OBJECT
private slots:
    void givesWhatAFreshBuildOnOneThreadGives() {
        test::Random random(1);
        Document document = anyDocument(random);
        scene::ItemPtr built = scene::build(document);
        for (int round = 0; round < 20; ++round) {
            document = changed(document, anySelection(document, random), [&](Node& node) { edit(node, random); });
            built = scene::build(document, built);
            QVERIFY(areAlike(firstMemberOf(built), scene::build(document.layers[0])));
        }
    }

    void aRecoloredShapeKeepsItsPath() {
        const NodePtr disc = share({Ellipse{{50, 50}, {20, 20}}, Style{.fill = {kBlack}}});
        Document document = newDocument();
        document = inserted(document, document.layers[0]->id, std::array{disc});
        const auto before = scene::build(document);
        const auto after = scene::build(
            changed(document, {disc->id}, [](Node& node) { node.style = Style{.fill = {kWhite}}; }), before);
        const auto pathIn = [](const scene::ItemPtr& root) {
            return std::get<scene::Shape>(firstMemberOf(firstMemberOf(root))->content).path.get();
        };
        QCOMPARE(pathIn(after), pathIn(before));
    }

    void groupingAndUngroupingKeepTheItems() {
        test::Random random(2);
        const Document loose = anyDocument(random);
        const Document grouped = changed(loose, {loose.layers[0]->id}, [](Node& layer) {
            layer.content = Group{Children(std::array{share({layer.content})})};
        });
        const auto first = scene::build(loose);
        const auto second = scene::build(grouped, first);
        const scene::ItemPtr& object = firstMemberOf(firstMemberOf(first));
        QCOMPARE(firstMemberOf(firstMemberOf(firstMemberOf(second))), object);
        QCOMPARE(firstMemberOf(firstMemberOf(scene::build(loose, second))), object);
    }

    void motionIsSeenAsItComesAndGoes() {
        test::Random random(4);
        const Document still = anyDocument(random);
        const Document moving = changed(still, {still.layers[0]->children()[700]->id},
                                        [](Node& node) { node.motion.velocity = {1, 0}; });
        scene::MotionWatch watch;
        for (const bool moves : {false, true, true, false, false, true})
            QCOMPARE(watch.moves(moves ? moving : still), moves);
        QVERIFY(!watch.moves(changed(moving, {still.layers[0]->id}, [](Node& layer) { layer.visible = false; })));
    }

    void theOutermostOfASelectionAreVisited() {
        test::Random random(3);
        const Document document = anyDocument(random);
        for (int round = 0; round < 20; ++round) {
            const Selection ids = anySelection(document, random);
            std::vector<NodeId> expected;
            for (const NodePtr& object : document.layers[0]->children().nodes()) {
                if (ids.contains(object->id)) {
                    expected.push_back(object->id);
                    continue;
                }
                for (const NodePtr& member : object->children().nodes()) {
                    if (ids.contains(member->id))
                        expected.push_back(member->id);
                }
            }
            std::vector<NodeId> visited;
            forEachSelected(document, ids, [&](const Node& node) { visited.push_back(node.id); });
            QCOMPARE(visited, expected);
        }
    }
};

const test::Suite<TestRebuilding> suite;

} // namespace

#include "test_rebuilding.moc"
