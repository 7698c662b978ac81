#include "render/pixel_fit.h"

#include "raster/pixel_snap.h"
#include "text/face.h"

namespace burin {
namespace {

using raster::isAlongAxis;
using raster::wholeNearest;

constexpr double kLargestHintedEm = 96; ///< In pixels.

/// The whole pixels most like `box`: at least one each way, and as many wherever it lies.
Rect wholeBox(const Rect& box) {
    return Rect::at({wholeNearest(box.left), wholeNearest(box.top)},
                    {std::max(1.0, wholeNearest(box.width())), std::max(1.0, wholeNearest(box.height()))});
}

std::optional<FittedGlyph> fittedRule(const Path& rule, const Transform& toPixels) {
    bool isUpright = true;
    rule.forEachSegment(
        [&](const Segment& side) { isUpright &= isAlongAxis(toPixels(side.end() - side.start())); });
    if (!isUpright)
        return std::nullopt;
    return FittedGlyph{Path::rectangle(wholeBox(rule.bounds(toPixels))), {}};
}

} // namespace

std::optional<FittedGlyph> GlyphFitter::fit(const text::Glyph& glyph, const Transform& toPixels) {
    if (!glyph.face)
        return fittedRule(*glyph.outline, toPixels);
    const Vec2 baseline{toPixels.a, toPixels.b};
    const Vec2 stem{toPixels.c, toPixels.d};
    if (!isAlongAxis(baseline) || !(toPixels.largestScale() <= kLargestHintedEm) || toPixels.meanScale() < 1)
        return std::nullopt;
    const Vec2 along{wholeNearest(normalized(baseline).x), wholeNearest(normalized(baseline).y)};
    const Vec2 down = perpendicular(along) * std::copysign(1.0, toPixels.determinant());
    const bool isThickened = glyph.face->outline(glyph.id).get() != glyph.outline.get();
    auto pixels = glyph.face->hinted(glyph.id, isThickened, {dot(baseline, along), dot(stem, down)},
                                     -dot(stem, along) / dot(stem, down));
    if (!pixels)
        return std::nullopt;
    const Transform placed{along.x, along.y, down.x, down.y, wholeNearest(toPixels.e), wholeNearest(toPixels.f)};
    const Transform toLine{along.x, down.x, along.y, down.y};
    const double shift = shiftFor(glyph.outline->bounds(toLine * toPixels), (*pixels)->bounds(toLine * placed));
    return FittedGlyph{std::move(*pixels), Transform::translation(along * shift) * placed};
}

double GlyphFitter::shiftFor(const Rect& exact, const Rect& hinted) {
    constexpr double kLeastGap = 0.2; // In pixels. Letters that are closer are meant to join.
    constexpr double kWidestGap = 3;  // A pixel more or less does not show in it.
    const double gap = exact.left - m_exactEnd;
    if (hinted.isNull())
        return 0;
    double shift = 0;
    if (gap > -1 && gap < kWidestGap) {
        const double wanted = gap > kLeastGap ? std::max(1.0, wholeNearest(gap)) : wholeNearest(gap);
        // It stays within a pixel of its true place, so that no error builds up along the line.
        const double off = exact.center().x - hinted.center().x;
        shift = std::clamp(m_hintedEnd + wanted - hinted.left, -raster::wholeBelow(1 - off),
                           raster::wholeBelow(off + 1));
    }
    m_exactEnd = exact.right;
    m_hintedEnd = hinted.right + shift;
    return shift;
}

Transform fitted(const Rect& cell, const Transform& toPixels) {
    const Rect box = toPixels(cell);
    if (!isAlongAxis({toPixels.a, toPixels.b}) || !isAlongAxis({toPixels.c, toPixels.d}))
        return toPixels;
    const Rect whole = wholeBox(box);
    return Transform::translation(whole.topLeft() - box.topLeft()) *
           Transform::scaling(whole.width() / box.width(), whole.height() / box.height()).about(box.topLeft()) *
           toPixels;
}

} // namespace burin
