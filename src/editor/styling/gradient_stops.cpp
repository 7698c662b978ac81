#include "editor/styling/gradient_stops.h"

#include <algorithm>
#include <cmath>

namespace burin {

Color blended(Color from, Color to, double share) {
    const auto mix = [&](std::uint8_t Color::* channel) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(from.*channel, to.*channel, share)));
    };
    return {mix(&Color::red), mix(&Color::green), mix(&Color::blue), mix(&Color::alpha)};
}

std::size_t addStop(Stops& stops, double offset) {
    offset = std::clamp(offset, 0.0, 1.0);
    const auto next = std::ranges::upper_bound(stops, offset, {}, &ColorStop::offset);
    const ColorStop before = next == stops.begin() ? *next : next[-1];
    const ColorStop after = next == stops.end() ? before : *next;
    const double span = after.offset - before.offset;
    const Color color = blended(before.color, after.color, span > 0 ? (offset - before.offset) / span : 0);
    const auto added = stops.insert(next, {offset, color});
    return added - stops.begin();
}

std::size_t moveStop(Stops& stops, std::size_t index, double offset) {
    stops[index].offset = std::clamp(offset, 0.0, 1.0);
    for (; index > 0 && stops[index - 1].offset > stops[index].offset; --index)
        std::swap(stops[index - 1], stops[index]);
    for (; index + 1 < stops.size() && stops[index + 1].offset < stops[index].offset; ++index)
        std::swap(stops[index + 1], stops[index]);
    return index;
}

void reverseStops(Stops& stops) {
    std::ranges::reverse(stops);
    for (ColorStop& stop : stops)
        stop.offset = 1 - stop.offset;
}

double draggedOffset(double offset, bool constrained) {
    const double steps = constrained ? 20 : 100;
    return std::round(std::clamp(offset, 0.0, 1.0) * steps) / steps;
}

} // namespace burin
