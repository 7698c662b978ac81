#include "geometry/stroke.h"

#include "geometry/round_pen.h"

namespace burin {

double reachOf(const StrokeStyle& style) {
    const double atCaps = style.cap == Cap::Square ? std::numbers::sqrt2 : 1;
    return style.width / 2 * std::max(atCaps, style.join == Join::Miter ? style.miterLimit : 1);
}

void Stroker::stroke(const Path& path, const StrokeStyle& style, const Precision& precision, Polygons& out) {
    if (!(style.width > 0))
        return;
    // An absurd width would otherwise ask for endless chords.
    const double tolerance = std::max(precision.tolerance, style.width * 1e-8);
    const Rect visible = precision.visible.inflated(reachOf(style));
    const bool dashed = period(style.dash) > 0;
    const SpineOptions options{{tolerance, visible}, style.width / 2, dashed};
    RoundPen pen(style, tolerance, out);
    if (dashed) {
        const Dasher::Sink sweep = [&](const Spine& dash) { pen.sweep(dash); };
        m_dasher.start(style.dash, visible);
        forEachSpine(path, options, m_spine, [&] { m_dasher.cut(m_spine, sweep); });
    } else {
        forEachSpine(path, options, m_spine, [&] { pen.sweep(m_spine); });
    }
}

} // namespace burin
