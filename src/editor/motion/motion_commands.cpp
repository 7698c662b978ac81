#include "editor/motion/motion_commands.h"

#include "document/edit.h"
#include "document/lineage.h"
#include "document/selected.h"
#include "document/solid.h"
#include "editor/editor.h"
#include "scene/motion/cast.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct MotionCommands {
    Q_DECLARE_TR_FUNCTIONS(MotionCommands)
};

bool hasMotion(const Node& node) { return node.motion != Motion{} || scene::spins(node); }

void makeStill(Node& node) {
    node.motion = {};
    scene::changeSpinner(node, [](Solid& solid) { solid.spin = 0; });
}

} // namespace

MotionReading readMotion(const Editor& editor) {
    MotionReading reading;
    bool isFirst = true;
    forEachSelected(editor.document(), editor.selection(), [&](const Node& node) {
        const Motion& motion = node.motion;
        if (std::exchange(isFirst, false))
            reading.motion = motion;
        reading.isXMixed |= motion.velocity.x != reading.motion.velocity.x;
        reading.isYMixed |= motion.velocity.y != reading.motion.velocity.y;
        reading.isCollidingMixed |= motion.collides != reading.motion.collides;
        reading.isUsed |= hasMotion(node);
    });
    return reading;
}

NodeId carrierOf(const Document& document, NodeId id) {
    const std::vector<NodePtr> lineage = lineageOf(document, id);
    const auto objects = lineage | std::views::drop(1);
    const auto carrier = std::ranges::find_if(objects, [](const NodePtr& node) { return scene::carries(*node); });
    return carrier == objects.end() ? id : (*carrier)->id;
}

Document withMotion(Document document, const Selection& ids, const std::function<void(Motion&)>& change) {
    return changed(std::move(document), ids, [&](Node& node) {
        change(node.motion);
        Vec2& velocity = node.motion.velocity;
        const auto [least, most] = ranges::kVelocity;
        velocity = {std::clamp(velocity.x, least, most), std::clamp(velocity.y, least, most)};
    });
}

void setColliding(Editor& editor, bool collides) {
    editor.finish();
    editor.apply(
        collides ? MotionCommands::tr("Bounce off objects") : MotionCommands::tr("Pass through objects"),
        withMotion(editor.document(), editor.selection(), [=](Motion& motion) { motion.collides = collides; }));
}

void removeMotion(Editor& editor) {
    editor.finish();
    const Selection moving = nodesWithin(editor.document(), editor.selection(), hasMotion);
    editor.apply(MotionCommands::tr("Remove motion"), scene::withCastChanged(editor.document(), moving, makeStill));
}

} // namespace burin
