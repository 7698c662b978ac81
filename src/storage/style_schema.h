#pragma once

// The keys of the values that a style's attributes can have.

#include "document/style.h"
#include "storage/fields.h"

namespace burin::schema {

constexpr std::string_view kNoPaint = "none";
constexpr char kCellOn = '#';
constexpr char kCellOff = '.';

// clang-format off
template <> inline constexpr std::tuple kFields<Dash>{
    required("lengths", &Dash::lengths, ranges::kNotNegative),
    optional("offset", &Dash::offset),
    optional("fit", &Dash::fits)};

template <> inline constexpr std::tuple kFields<Pen>{
    required("shape", &Pen::shape),
    optional("aspect", &Pen::aspect, ranges::kAspect),
    optional("tilt", &Pen::tilt, ranges::kTurn),
    optional("polygon", &Pen::polygon, ranges::kPenCorner),
    optional("bitmap", &Pen::bitmap)};

template <> inline constexpr std::tuple kFields<Arrowhead>{
    required("shape", &Arrowhead::shape),
    optional("size", &Arrowhead::size, ranges::kSize),
    optional("in-widths", &Arrowhead::inWidths)};

template <> inline constexpr std::tuple kFields<Blur>{
    required("deviation", &Blur::deviation, ranges::kLength),
    optional("linear", &Blur::isLinear)};

template <> inline constexpr std::tuple kFields<Shadow>{
    required("color", &Shadow::color),
    required("offset", &Shadow::offset, ranges::kOffset),
    required("deviation", &Shadow::deviation, ranges::kLength)};

template <> inline constexpr std::tuple kFields<Tiling>{
    optional("scale", &Tiling::scale, ranges::kScale),
    optional("angle", &Tiling::angle, ranges::kTurn),
    optional("origin", &Tiling::origin)};

template <> inline constexpr std::tuple kFields<ColorStop>{
    required("offset", &ColorStop::offset, ranges::kFraction),
    required("color", &ColorStop::color)};

template <> inline constexpr std::string_view kType<Hatch> = "hatch";
template <> inline constexpr std::tuple kFields<Hatch>{
    optional("angle", &Hatch::angle, ranges::kTurn),
    optional("gap", &Hatch::gap, ranges::kSize),
    optional("line-width", &Hatch::lineWidth, ranges::kLength),
    optional("color", &Hatch::color),
    optional("background", &Hatch::background),
    optional("crossed", &Hatch::crossed)};

template <> inline constexpr std::string_view kType<BitmapTile> = "bitmap-tile";
template <> inline constexpr std::tuple kFields<BitmapTile>{
    required("bitmap", &BitmapTile::grid),
    optional("color", &BitmapTile::color),
    optional("background", &BitmapTile::background),
    optional("tiling", &BitmapTile::tiling)};

template <> inline constexpr std::string_view kType<VectorTile> = "vector-tile";
template <> inline constexpr std::tuple kFields<VectorTile>{
    required("motif", &VectorTile::motif),
    required("cell", &VectorTile::cell),
    optional("on-object", &VectorTile::onObject),
    optional("tiling", &VectorTile::tiling)};

template <> inline constexpr std::string_view kType<Gradient> = "gradient";
template <> inline constexpr std::tuple kFields<Gradient>{
    optional("radial", &Gradient::isRadial),
    optional("from", &Gradient::from),
    optional("to", &Gradient::to),
    required("stops", &Gradient::stops),
    optional("spread", &Gradient::spread),
    optional("aspect", &Gradient::aspect, ranges::kNotNegative),
    optional("focus", &Gradient::focus),
    optional("focus-radius", &Gradient::focusRadius, ranges::kNotNegative)};

template <> inline constexpr std::string_view kType<VertexColors> = "vertex-colors";
template <> inline constexpr std::tuple kFields<VertexColors>{
    required("colors", &VertexColors::colors)};

template <> inline constexpr std::string_view kType<ImagePaint> = "image";
template <> inline constexpr std::tuple kFields<ImagePaint>{
    required("image", &ImagePaint::file),
    optional("fit", &ImagePaint::fit),
    optional("smooth", &ImagePaint::isSmooth),
    optional("tiling", &ImagePaint::tiling),
    optional("key", &ImagePaint::key)};

template <> inline constexpr std::tuple kFields<ChromaKey>{
    required("color", &ChromaKey::color),
    required("tolerance", &ChromaKey::tolerance, ranges::kFraction),
    required("softness", &ChromaKey::softness, ranges::kFraction),
    required("spill", &ChromaKey::spill, ranges::kFraction)};
// clang-format on

inline Fault faultOf(const Pen& pen) {
    if (pen.polygon.size() > limits::kPenCorners)
        return Message(phrase("File", "a pen has at most %1 corners"), limits::kPenCorners);
    return faultIf(pen.shape == PenShape::Polygon && pen.polygon.empty(),
                   phrase("File", "a polygon pen needs its corners"));
}

inline Fault faultOf(const BitGrid& grid) {
    const auto fits = [](int side) { return side >= 1 && side <= BitGrid::kLargestSide; };
    return faultIf(!fits(grid.width) || !fits(grid.height()),
                   {phrase("File", "a bitmap has 1 to %1 rows, of 1 to %1 cells each"), BitGrid::kLargestSide});
}

inline Fault faultOf(const VectorTile& tile) {
    return faultIf(!(tile.cell.width() * tile.cell.height() > 0), phrase("File", "a tile's cell needs an area"));
}

inline Fault faultOf(const Gradient& gradient) {
    return faultIf(gradient.stops.empty() || !std::ranges::is_sorted(gradient.stops, {}, &ColorStop::offset),
                   phrase("File", "a gradient needs one or more stops, in the order of their offsets"));
}

inline Fault faultOf(const VertexColors& paint) {
    return faultIf(paint.colors.empty(), phrase("File", "there must be at least one colour"));
}

} // namespace burin::schema
