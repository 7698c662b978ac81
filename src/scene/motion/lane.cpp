#include "scene/motion/lane.h"

namespace burin::scene {

double Lane::offsetAt(double velocity, double seconds) const {
    if (velocity == 0)
        return 0;
    if (high < 0 || (velocity < 0 && low <= 0))
        return -Lane{-high, -low}.offsetAt(std::abs(velocity), seconds);
    const double travel = std::abs(velocity) * seconds;
    if (travel <= high)
        return travel;
    if (room() < kRoundingSlack)
        return high;
    // Bouncing folds a straight run into a triangle wave, whose crests are at `high`.
    return high - std::abs(std::remainder(travel - high, 2 * room()));
}

std::array<Lane, 2> lanesOf(const Rect& box, Vec2 pageSize) {
    const auto between = [](double a, double b) { return Lane{std::min(a, b), std::max(a, b)}; };
    return {between(-box.left, pageSize.x - box.right), between(-box.top, pageSize.y - box.bottom)};
}

} // namespace burin::scene
