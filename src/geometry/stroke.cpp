#include "geometry/stroke.h"

#include "geometry/arrowheads.h"
#include "geometry/flatten.h"
#include "geometry/round_pen.h"
#include "geometry/shaped_pen.h"

namespace burin {
namespace {

double sweptWidth(const StrokeStyle& style) {
    return style.width * (style.alignment == StrokeAlignment::Center ? 1 : 2);
}

double reachOfShaft(const StrokeStyle& style) {
    if (style.pen->shape != PenShape::Round)
        return sweptWidth(style) * reachOf(*style.pen);
    const double atCaps = style.cap == Cap::Square ? std::numbers::sqrt2 : 1;
    return sweptWidth(style) / 2 * std::max(atCaps, style.join == Join::Miter ? style.miterLimit : 1);
}

} // namespace

double reachOf(const StrokeStyle& style) {
    const double heads = std::max(lengthOf(style.startArrow, style.width), lengthOf(style.endArrow, style.width));
    return std::max(reachOfShaft(style), heads * 1.5);
}

StrokeStyle hairlineAt(StrokeStyle style, double scale, double pixel) {
    for (double& size : style.dash.lengths)
        size *= scale;
    style.dash.offset *= scale;
    const auto scaled = [&](Arrowhead head) {
        head = {head.shape, lengthOf(head, style.width) * scale, false};
        return head.size < 3 * pixel ? Arrowhead{} : head; // It would have to be drawn larger than it is.
    };
    return {.width = pixel,
            .cap = style.cap,
            .join = style.join,
            .miterLimit = std::min(style.miterLimit, 4.0),
            .dash = std::move(style.dash),
            .startArrow = scaled(style.startArrow),
            .endArrow = scaled(style.endArrow)};
}

void Stroker::stroke(const Path& path, const StrokeStyle& style, const Precision& precision, Polygons& out) {
    if (!(style.width > 0))
        return;
    if (style.hasArrows()) {
        const Arrow arrow = withArrowheads(path, style);
        strokeShaft(arrow.shaft, style, precision, out);
        flatten(arrow.heads, precision, out);
    } else {
        strokeShaft(path, style, precision, out);
    }
}

void Stroker::strokeShaft(const Path& path, const StrokeStyle& style, const Precision& precision, Polygons& out) {
    // An absurd width would otherwise ask for endless chords.
    const double tolerance = std::max(precision.tolerance, style.width * 1e-8);
    const Rect visible = precision.visible.inflated(reachOfShaft(style));
    const bool dashed = period(style.dash) > 0;
    const auto sweepWith = [&](auto pen, double halfWidth) {
        const Dasher::Sink sweep = [&](const Spine& spine) { pen.sweep(spine); };
        if (dashed)
            m_dasher.start(style.dash, visible, pen.pointsPerImprint());
        forEachSpine(path, {{tolerance, visible}, halfWidth, dashed}, m_spine,
                     [&] { dashed ? m_dasher.cut(m_spine, sweep) : sweep(m_spine); });
    };
    const double width = sweptWidth(style);
    if (style.pen->shape == PenShape::Round)
        sweepWith(RoundPen(style, width / 2, tolerance, out), width / 2);
    else
        sweepWith(ShapedPen(*style.pen, width, tolerance, out), 0);
}

} // namespace burin
