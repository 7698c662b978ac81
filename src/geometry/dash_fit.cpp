#include "geometry/dash_fit.h"

namespace burin {
namespace {

/// Gentler turns are taken as part of a curve, such as a many-sided polygon or a traced outline.
bool isCorner(const Spine::Step& before, const Spine::Step& after) {
    constexpr double kCosineOf20Degrees = 0.94;
    return after.startsAtCorner && dot(before.endDirection, after.startDirection) < kCosineOf20Degrees;
}

} // namespace

double fitToDashes(Spine& spine, double period, double dash) {
    auto& steps = spine.steps;
    const auto sectionEnd = [&](auto first) {
        const auto last = std::adjacent_find(first, steps.end(), isCorner);
        return last == steps.end() ? last : last + 1;
    };
    if (spine.closed && !isCorner(steps.back(), steps.front()))
        std::ranges::rotate(steps, sectionEnd(steps.begin()));
    const bool isSmoothLoop = spine.closed && !isCorner(steps.back(), steps.front());

    for (auto first = steps.begin(); first != steps.end();) {
        const std::span section(first, sectionEnd(first));
        const int ends = spine.closed ? 0 : int{first == steps.begin()} + int{&section.back() == &steps.back()};
        double total = 0;
        for (const Spine::Step& step : section)
            total += step.length;
        // A section runs from the middle of one dash to the middle of another, and an end has the other half too.
        const double halves = ends * dash / 2;
        const double repeats = std::max(isSmoothLoop ? 1.0 : 0.0, std::round((total - halves) / period));
        for (Spine::Step& step : section)
            step.length *= total > 0 ? (repeats * period + halves) / total : 0;
        first += std::ssize(section);
    }
    return spine.closed ? dash / 2 : 0;
}

} // namespace burin
