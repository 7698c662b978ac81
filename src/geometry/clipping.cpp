#include "geometry/clipping.h"

#include "geometry/box_tree.h"
#include "geometry/finite.h"

#include <clipper.hpp>

namespace burin {
namespace {

using ClipperLib::Paths;

/// The step of Clipper's whole numbers. It is a power of two, so that round coordinates stay as they are.
double gridFor(const Rect& bounds) {
    constexpr int kBits = 44; // Clipper finds crossings in doubles, which must have bits to spare.
    const double reach = std::max({-bounds.left, -bounds.top, bounds.right, bounds.bottom, 1e-200});
    return std::ldexp(1.0, std::ilogb(reach) - kBits);
}

Point pointOf(ClipperLib::IntPoint point, double grid) {
    return {static_cast<double>(point.X) * grid, static_cast<double>(point.Y) * grid};
}

Paths executed(ClipperLib::ClipType type, const Paths& subject, const Paths& clip, FillRule rule = {}) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(subject, ClipperLib::ptSubject, true);
    clipper.AddPaths(clip, ClipperLib::ptClip, true);
    Paths result;
    clipper.Execute(type, result, rule == FillRule::NonZero ? ClipperLib::pftNonZero : ClipperLib::pftEvenOdd);
    return result;
}

Paths untangled(const FilledPolygons& operand, double grid) {
    Paths contours;
    operand.polygons.forEachContour([&](std::span<const Point> contour) {
        ClipperLib::Path& rounded = contours.emplace_back();
        for (const Point point : contour)
            rounded.emplace_back(std::llround(point.x / grid), std::llround(point.y / grid));
    });
    return executed(ClipperLib::ctUnion, contours, {}, operand.rule);
}

/// Combines neighbours first, two at a time, so that no sweep crosses edges that are already hidden.
class Reduction {
public:
    Reduction(ClipperLib::ClipType type, std::span<const FilledPolygons> operands, double grid)
        : m_type(type), m_operands(operands), m_grid(grid) {
        for (const FilledPolygons& operand : operands)
            m_boxes.push_back(operand.polygons.bounds());
    }

    Paths result() const { return m_operands.empty() ? Paths() : reduced(BoxTree(m_boxes).order()).first; }

private:
    std::pair<Paths, Rect> reduced(std::span<const std::size_t> indexes) const {
        if (indexes.size() == 1)
            return {untangled(m_operands[indexes[0]], m_grid), m_boxes[indexes[0]].inflated(m_grid)};
        auto [first, firstBox] = reduced(indexes.first(indexes.size() / 2));
        auto [second, secondBox] = reduced(indexes.subspan(indexes.size() / 2));
        Paths result;
        if (m_type != ClipperLib::ctIntersection) {
            setAside(first, secondBox, result);
            setAside(second, firstBox, result);
        }
        std::ranges::move(executed(m_type, first, second), std::back_inserter(result));
        return {std::move(result), firstBox.united(secondBox)};
    }

    /// Moves to `aside` the contours that lie clear of `box`. Whatever such a one encloses goes with it.
    void setAside(Paths& contours, const Rect& box, Paths& aside) const {
        const auto clear = std::ranges::partition(contours, [&](const ClipperLib::Path& contour) {
            Rect own;
            for (const ClipperLib::IntPoint& point : contour)
                own = own.united(pointOf(point, m_grid));
            return own.intersects(box);
        });
        std::ranges::move(clear, std::back_inserter(aside));
        contours.erase(clear.begin(), clear.end());
    }

    ClipperLib::ClipType m_type;
    std::span<const FilledPolygons> m_operands;
    double m_grid;
    std::vector<Rect> m_boxes;
};

} // namespace

Polygons clipped(SetOperation operation, std::span<const FilledPolygons> operands) {
    using enum ClipperLib::ClipType;
    Rect bounds;
    for (const FilledPolygons& operand : operands) {
        if (!isFinite(operand.polygons.points))
            return {};
        bounds = bounds.united(operand.polygons.bounds());
    }
    if (bounds.isNull())
        return {};
    const double grid = gridFor(bounds);
    const auto type = std::array{ctUnion, ctDifference, ctIntersection, ctXor}[static_cast<std::size_t>(operation)];
    const Paths contours = type == ctDifference ? executed(type, untangled(operands[0], grid),
                                                           Reduction(ctUnion, operands.subspan(1), grid).result())
                                                : Reduction(type, operands, grid).result();
    Polygons result;
    for (const ClipperLib::Path& contour : contours) {
        for (const ClipperLib::IntPoint& point : contour)
            result.points.push_back(pointOf(point, grid));
        result.endContour();
    }
    return result;
}

double clippingError(const Rect& bounds) { return 32 * gridFor(bounds); }

} // namespace burin
