#include "editor/styling/pen_presets.h"

#include <array>

namespace burin {
namespace {

std::vector<Point> regular(int sides) {
    std::vector<Point> corners(sides);
    for (int i = 0; i < sides; ++i)
        corners[i] = Point{} + direction({360.0 * i / sides - 90}) / 2;
    return corners;
}

} // namespace

Pen reshaped(const Pen& pen, PenShape shape) {
    if (pen.shape == shape)
        return pen;
    Pen result{.shape = shape, .polygon = pen.polygon, .bitmap = pen.bitmap};
    if (shape == PenShape::Nib || shape == PenShape::Ellipse)
        result.tilt = {-45};
    if (shape == PenShape::Ellipse)
        result.aspect = 0.4;
    if (shape == PenShape::Diamond)
        result.aspect = 1.5;
    if (shape == PenShape::Polygon && pen.polygon.empty())
        result.polygon = penPolygons().front().corners;
    if (shape == PenShape::Bitmap && pen.bitmap == BitGrid{})
        result.bitmap = {5, {0b10001, 0, 0b00100, 0, 0b10001}};
    return result;
}

std::span<const PenPolygon> penPolygons() {
    static const auto all = std::to_array<PenPolygon>({
        {phrase("Pen", "Triangle"), regular(3)},
        {phrase("Pen", "Pentagon"), regular(5)},
        {phrase("Pen", "Hexagon"), regular(6)},
        {phrase("Pen", "Chisel"), {{-0.25, -0.25}, {0.5, -0.25}, {0.25, 0.25}, {-0.5, 0.25}}},
        {phrase("Pen", "Wedge"), {{-0.5, -0.25}, {0.5, 0}, {-0.5, 0.25}}},
    });
    return all;
}

} // namespace burin
