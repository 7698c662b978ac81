#include "mesh/clipping.h"

namespace burin::mesh {

ClipPoint ViewVolume::Side::crossing(const ClipPoint& within, const ClipPoint& beyond) const {
    const double t = distanceTo(within) / (distanceTo(within) - distanceTo(beyond));
    return {std::lerp(within.x, beyond.x, t), std::lerp(within.y, beyond.y, t), std::lerp(within.z, beyond.z, t),
            std::lerp(within.w, beyond.w, t)};
}

std::pair<double, double> ViewVolume::Side::distancesTo(const Setting& setting, const Body& body) const {
    // The distance is an affine function of the body's own coordinates.
    const auto at = [&](Vec3 point) { return distanceTo(setting.project(body.transform(point))); };
    const double radius = body.mesh->radius;
    const double center = at({});
    const double reach =
        length(Vec3{at({radius, 0, 0}) - center, at({0, radius, 0}) - center, at({0, 0, radius}) - center});
    return {center - reach, center + reach};
}

bool ViewVolume::rejects(const Setting& setting, const Body& body) const {
    return !std::ranges::all_of(m_sides,
                                [&](const Side& side) { return side.distancesTo(setting, body).second >= 0; });
}

bool ViewVolume::cutsInto(const Setting& setting, const Body& body) const {
    return m_sides[0].distancesTo(setting, body).first < 0;
}

void ViewVolume::clip(std::vector<ClipPoint>& polygon) const {
    for (const Side& side : m_sides) {
        const std::size_t count = polygon.size();
        for (std::size_t i = 0; i < count; ++i) {
            const ClipPoint from = polygon[i];
            const ClipPoint to = polygon[(i + 1) % count];
            const bool startsWithin = side.distanceTo(from) >= 0;
            if (startsWithin)
                polygon.push_back(from);
            if (startsWithin != (side.distanceTo(to) >= 0))
                polygon.push_back(startsWithin ? side.crossing(from, to) : side.crossing(to, from));
        }
        polygon.erase(polygon.begin(), polygon.begin() + static_cast<std::ptrdiff_t>(count));
    }
}

bool ViewVolume::clip(ClipPoint& from, ClipPoint& to) const {
    for (const Side& side : m_sides) {
        const bool startsWithin = side.distanceTo(from) >= 0;
        const bool endsWithin = side.distanceTo(to) >= 0;
        if (!startsWithin && !endsWithin)
            return false;
        if (!startsWithin)
            from = side.crossing(to, from);
        else if (!endsWithin)
            to = side.crossing(from, to);
    }
    return std::isfinite(from.x + from.y + to.x + to.y);
}

} // namespace burin::mesh
