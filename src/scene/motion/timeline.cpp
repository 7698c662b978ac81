#include "scene/motion/timeline.h"

#include "document/lineage.h"
#include "document/solid.h"
#include "scene/motion/arena.h"
#include "scene/motion/cast.h"
#include "scene/motion/extent.h"

#include <unordered_map>

namespace burin::scene {
namespace {

struct Traveller {
    Transform toParent; ///< From the page.
    std::array<Lane, 2> lanes;
    std::optional<std::size_t> entrant; ///< Its place in the arena, where it collides.
};

} // namespace

bool moves(const Document& document) {
    const Cast cast = castOf(document);
    return !cast.travellers.empty() || !cast.spinners.empty();
}

struct Timeline::Parts {
    Document document;
    Selection changing;
    std::unordered_map<NodeId, Traveller> travellers;
    std::optional<Arena> arena;

    Vec2 offsetOf(const Traveller& traveller, Vec2 velocity, double seconds) const {
        if (traveller.entrant && arena)
            return arena->offsetOf(*traveller.entrant);
        return {traveller.lanes[0].offsetAt(velocity.x, seconds), traveller.lanes[1].offsetAt(velocity.y, seconds)};
    }

    void advance(Node& node, double seconds) const {
        if (const auto found = travellers.find(node.id); found != travellers.end()) {
            const Vec2 offset = offsetOf(found->second, node.motion.velocity, seconds);
            node.transform = Transform::translation(found->second.toParent(offset)) * node.transform;
        }
        changeSpinner(node, [seconds](burin::Solid& solid) {
            if (const double turned = std::fmod(solid.spin * seconds, 360); turned != 0)
                solid.turn.yaw.degrees = std::remainder(solid.turn.yaw.degrees + turned, 360);
        });
    }
};

Timeline::Timeline(Document document) : m_parts(std::make_unique<Parts>()) {
    const Cast cast = castOf(document);
    std::vector<Arena::Entrant> entrants;
    for (const Placed& object : cast.travellers) {
        const Rect box = bouncingBox(object, document.units);
        if (!std::isfinite(box.width() + box.height()))
            continue;
        Traveller& traveller = m_parts->travellers[object.node->id];
        traveller = {inverseOf(object.parentToDocument), lanesOf(box, document.page.size)};
        if (object.node->motion.collides) {
            traveller.entrant = entrants.size();
            entrants.push_back({box, object.node->motion.velocity});
        }
    }
    if (!entrants.empty()) {
        for (const Placed& wall : cast.walls) {
            if (const Rect box = bouncingBox(wall, document.units); std::isfinite(box.width() + box.height()))
                entrants.push_back({box});
        }
    }
    if (entrants.size() > 1)
        m_parts->arena.emplace(entrants, document.page.size);
    m_parts->changing = idsOf(cast.travellers).united(idsOf(cast.spinners));
    m_parts->document = std::move(document);
}

Timeline::Timeline(Timeline&&) noexcept = default;
Timeline& Timeline::operator=(Timeline&&) noexcept = default;
Timeline::~Timeline() = default;

Document Timeline::at(double seconds) {
    if (seconds <= 0)
        return m_parts->document;
    if (m_parts->arena)
        m_parts->arena->runTo(seconds);
    return withCastChanged(m_parts->document, m_parts->changing,
                           [&](Node& node) { m_parts->advance(node, seconds); });
}

} // namespace burin::scene
