#include "editor/aiming/steps.h"

namespace burin {
namespace {

double powerBelow(double number) { return std::pow(10.0, std::floor(std::log10(number))); }

} // namespace

double roundStep(double least) {
    const double power = powerBelow(least);
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least)
            return power * factor;
    }
    return power * 10;
}

double handStep(Units units, double pixel) {
    const double step = powerBelow(3.99 * pixel / units.size()) * units.size();
    return units == Units{} ? std::min(step, 1.0) : step;
}

double gridStep(const Grid& grid, double pixel) {
    constexpr double kLeastGap = 6;
    double step = grid.spacing;
    while (step < kLeastGap * pixel)
        step *= static_cast<double>(std::max<qsizetype>(grid.majorEvery, 2));
    return step;
}

double roundedTo(double step, double length) {
    // Three steps of 0.1 are not 0.3, but three over ten is.
    const double steps = std::round(length / step);
    return step < 1 ? steps / (1 / step) : steps * step;
}

Vec2 roundedTo(double step, Vec2 offset) { return {roundedTo(step, offset.x), roundedTo(step, offset.y)}; }

Point roundedTo(double step, Point point) { return Point{} + roundedTo(step, point - Point{}); }

} // namespace burin
