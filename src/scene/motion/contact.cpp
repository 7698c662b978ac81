#include "scene/motion/contact.h"

#include "scene/motion/lane.h"

namespace burin::scene {
namespace {

/// One interval on its way past another.
class Passage {
public:
    Passage(double from, double to, double velocity, double otherFrom, double otherTo)
        : m_speed(std::abs(velocity)), m_gap(velocity < 0 ? from - otherTo : otherFrom - to),
          m_span(velocity < 0 ? to - otherFrom : otherTo - from) {}

    /// When they come to overlap by `depth`, which may be in the past.
    double entry(double depth) const { return timeFor(m_gap + depth); }
    double exit(double depth) const { return timeFor(m_span - depth); }

    bool isMeetingAt(double time) const { return m_speed > 0 && m_gap - m_speed * time >= -kTouchingDepth; }

private:
    double timeFor(double distance) const {
        return m_speed > 0 ? distance / m_speed : std::copysign(Rect::kInfinity, distance);
    }

    double m_speed;
    double m_gap;  ///< To go before they touch.
    double m_span; ///< To go before they part.
};

} // namespace

std::optional<Contact> contactOf(const Rect& moving, Vec2 velocity, const Rect& still) {
    const Passage x(moving.left, moving.right, velocity.x, still.left, still.right);
    const Passage y(moving.top, moving.bottom, velocity.y, still.top, still.bottom);
    const auto entry = [&](double depth) { return std::max({0.0, x.entry(depth), y.entry(depth)}); };
    if (entry(kRoundingSlack) >= std::min(x.exit(kRoundingSlack), y.exit(kRoundingSlack)))
        return std::nullopt;
    const double delay = entry(0);
    const Contact contact{delay, {x.isMeetingAt(delay), y.isMeetingAt(delay)}};
    return contact.axes[0] || contact.axes[1] ? std::optional(contact) : std::nullopt;
}

} // namespace burin::scene
