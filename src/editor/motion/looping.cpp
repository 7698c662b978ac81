#include "editor/motion/looping.h"

#include "document/lineage.h"
#include "document/solid.h"
#include "editor/editor.h"
#include "scene/motion/cast.h"
#include "scene/motion/extent.h"
#include "scene/motion/lane.h"

#include <QCoreApplication>

#include <unordered_map>

namespace burin {
namespace {

struct Looping {
    Q_DECLARE_TR_FUNCTIONS(Looping)
};

/// The multiple of `step` that is nearest to `speed`: at least `fewest` steps, but within `range`.
double inWholeSteps(double speed, double step, double fewest, Range range) {
    if (step < scene::kRoundingSlack)
        return speed;
    const double steps =
        std::min(std::max(std::round(std::abs(speed) / step), fewest), std::floor(range.maximum / step));
    return steps > 0 ? std::copysign(steps * step, speed) : 0;
}

/// Nothing where there is none.
std::optional<Vec2> loopingVelocity(const Placed& object, const Document& document) {
    const Vec2 velocity = object.node->motion.velocity;
    const Rect box = scene::bouncingBox(object, document.units);
    if (box.isNull())
        return velocity;
    const auto [x, y] = scene::lanesOf(box, document.page.size);
    if ((velocity.x != 0 && !x.holdsStart()) || (velocity.y != 0 && !y.holdsStart()))
        return std::nullopt;
    // The speeds that make one round trip in a loop. The axis with more trips keeps at least one.
    const Vec2 step = Vec2{x.room(), y.room()} * 2 / document.animation.duration;
    const auto trips = [](double speed, double each) {
        return each < scene::kRoundingSlack ? 0 : std::abs(speed) / each;
    };
    const Vec2 count{trips(velocity.x, step.x), trips(velocity.y, step.y)};
    const Vec2 nearest{
        inWholeSteps(velocity.x, step.x, count.x > 0 && count.x >= count.y ? 1 : 0, ranges::kVelocity),
        inWholeSteps(velocity.y, step.y, count.y > count.x ? 1 : 0, ranges::kVelocity)};
    return nearest == Vec2{} ? std::nullopt : std::optional(nearest);
}

struct Looped {
    Document document;
    int strays = 0; ///< Objects that collide or start off the page, and so were left as they were.
};

Looped looped(const Document& document) {
    const scene::Cast cast = scene::castOf(document);
    const auto collides = [](const Placed& object) { return object.node->motion.collides; };
    const bool hasCollisions = std::ssize(cast.walls) + std::ranges::count_if(cast.travellers, collides) > 1;
    Looped result;
    std::unordered_map<NodeId, Vec2> velocities;
    for (const Placed& object : cast.travellers) {
        const auto velocity = hasCollisions && collides(object) ? std::nullopt : loopingVelocity(object, document);
        velocities[object.node->id] = velocity.value_or(object.node->motion.velocity);
        result.strays += velocity ? 0 : 1;
    }
    result.document =
        scene::withCastChanged(document, idsOf(cast.travellers).united(idsOf(cast.spinners)), [&](Node& node) {
            if (const auto found = velocities.find(node.id); found != velocities.end())
                node.motion.velocity = found->second;
            scene::changeSpinner(node, [&](Solid& solid) {
                if (const double spin =
                        inWholeSteps(solid.spin, 360 / document.animation.duration, 1, ranges::kSpin);
                    spin != 0)
                    solid.spin = spin;
                else
                    ++result.strays;
            });
        });
    return result;
}

} // namespace

void makeLoopSeamless(Editor& editor) {
    editor.finish();
    Looped result = looped(editor.document());
    const bool isSame = result.document == editor.document();
    editor.apply(Looping::tr("Make loop seamless"), std::move(result.document));
    if (result.strays > 0) {
        emit editor.message(
            Looping::tr(
                "Some objects may jump when the loop starts again (%L1 in all). One that collides or starts off "
                "the page keeps its velocity, and so does one that cannot go round in so short a loop.")
                .arg(result.strays));
    } else if (isSame) {
        emit editor.message(Looping::tr("The loop is already seamless."));
    }
}

} // namespace burin
