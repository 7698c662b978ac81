#pragma once

// The keys of the .burin format, for its reader and its writer alike. Those of a style are in the attribute table.

#include "document/attributes.h"
#include "document/document.h"
#include "storage/solid_schema.h"
#include "storage/style_schema.h"

#include <QHash>

#include <functional>

namespace burin::schema {

constexpr std::string_view kVersionKey = "burin";

// What many objects can share is kept once, in these lists, and named by its index. A motif uses only earlier ones.
constexpr std::string_view kImagesKey = "images";
constexpr std::string_view kModelsKey = "models";
constexpr std::string_view kMotifsKey = "motifs";
constexpr std::string_view kPaletteKey = "palette";
/// Before the name of a palette entry, which a colour may give in place of its index.
constexpr char kEntrySign = '@';

// clang-format off
template <> inline constexpr std::tuple kFields<Document>{
    required("page", &Document::page),
    required("antialiasing", [](auto& document) -> auto& { return document.smoothing.method; }),
    optional("sample-grid", [](auto& document) -> auto& { return document.smoothing.grid; }, ranges::kSampleGrid),
    optional("linear", [](auto& document) -> auto& { return document.smoothing.isLinear; }),
    optional("colors", &Document::colors),
    optional("units", &Document::units),
    optional("grid", &Document::grid),
    optional("guides", &Document::guides),
    optional("animation", &Document::animation),
    required("layers", &Document::layers)};

template <> inline constexpr std::tuple kFields<ColorReduction>{
    required("set", &ColorReduction::set),
    optional("count", &ColorReduction::count, ranges::kBestColors),
    optional("bits", &ColorReduction::bits, ranges::kGrayBits),
    optional("dither", &ColorReduction::dither)};

template <> inline constexpr std::tuple kFields<PaletteEntry>{
    required("color", &PaletteEntry::color),
    optional("name", &PaletteEntry::name)};

template <> inline constexpr std::tuple kFields<Units>{
    required("unit", &Units::unit),
    optional("scale", &Units::scale, ranges::kDrawingScale)};

template <> inline constexpr std::tuple kFields<Grid>{
    required("spacing", &Grid::spacing, ranges::kSize),
    optional("major-every", &Grid::majorEvery, ranges::kGridMajors)};

template <> inline constexpr std::tuple kFields<Guide>{
    required("through", &Guide::through),
    required("angle", &Guide::angle)};

template <> inline constexpr std::tuple kFields<Page>{
    required("size", &Page::size, ranges::kPageSide),
    required("color", &Page::color)};

template <> inline constexpr std::tuple kFields<Node>{
    optional("name", &Node::name),
    optional("visible", &Node::visible),
    optional("locked", &Node::locked),
    optional("transform", &Node::transform),
    optional("style", &Node::style),
    optional("solid", &Node::solid),
    optional("velocity", [](auto& node) -> auto& { return node.motion.velocity; }, ranges::kVelocity),
    optional("collides", [](auto& node) -> auto& { return node.motion.collides; })};

template <> inline constexpr std::tuple kFields<Animation>{
    optional("duration", &Animation::duration, ranges::kDuration),
    optional("rate", &Animation::rate, ranges::kFrameRate)};

template <> inline constexpr std::tuple kFields<Clip>{
    required("data", &Clip::path),
    optional("rule", &Clip::rule),
    optional("inverted", &Clip::isInverted),
    optional("crisp", &Clip::isCrisp)};

template <> inline constexpr std::string_view kType<Group> = "group";
template <> inline constexpr std::tuple kFields<Group>{
    optional("clip", &Group::clip),
    optional("mask", &Group::mask),
    optional("mask-mode", &Group::maskMode),
    required("children", &Group::children)};

template <> inline constexpr std::string_view kType<Line> = "line";
template <> inline constexpr std::tuple kFields<Line>{
    required("from", &Line::from),
    required("to", &Line::to)};

template <> inline constexpr std::string_view kType<Arc> = "arc";
template <> inline constexpr std::tuple kFields<Arc>{
    required("center", &Arc::center),
    required("radii", &Arc::radii, ranges::kNotNegative),
    required("start", &Arc::start),
    required("sweep", &Arc::sweep, ranges::kTurn),
    optional("tilt", &Arc::tilt),
    optional("closure", &Arc::closure)};

template <> inline constexpr std::string_view kType<Polygon> = "polygon";
template <> inline constexpr std::tuple kFields<Polygon>{
    optional("closed", &Polygon::closed),
    required("points", &Polygon::points)};

template <> inline constexpr std::string_view kType<Rectangle> = "rectangle";
template <> inline constexpr std::tuple kFields<Rectangle>{
    required("box", &Rectangle::rect),
    optional("radii", &Rectangle::cornerRadii, ranges::kNotNegative)};

template <> inline constexpr std::string_view kType<Ellipse> = "ellipse";
template <> inline constexpr std::tuple kFields<Ellipse>{
    required("center", &Ellipse::center),
    required("radii", &Ellipse::radii, ranges::kNotNegative)};

template <> inline constexpr std::string_view kType<Star> = "star";
template <> inline constexpr std::tuple kFields<Star>{
    required("center", &Star::center),
    required("radius", &Star::radius, ranges::kNotNegative),
    required("points", &Star::points, ranges::kStarPoints),
    optional("start", &Star::start),
    optional("depth", &Star::depth, ranges::kFraction)};

template <> inline constexpr std::string_view kType<Mark> = "point";
template <> inline constexpr std::tuple kFields<Mark>{
    required("at", &Mark::position),
    optional("shape", &Mark::shape),
    optional("size", &Mark::size, ranges::kSize)};

template <> inline constexpr std::string_view kType<Dimension> = "dimension";
template <> inline constexpr std::tuple kFields<Dimension>{
    optional("kind", &Dimension::kind),
    required("from", &Dimension::from),
    required("to", &Dimension::to),
    required("through", &Dimension::through),
    optional("vertex", &Dimension::vertex),
    optional("decimals", &Dimension::decimals, ranges::kDecimals),
    optional("label", &Dimension::label)};

template <> inline constexpr std::string_view kType<Shared<Path>> = "path";
template <> inline constexpr std::tuple kFields<Shared<Path>>{
    required("data", std::identity{})};

template <> inline constexpr std::string_view kType<Text> = "text";
template <> inline constexpr std::tuple kFields<Text>{
    required("origin", &Text::origin),
    required("text", &Text::characters),
    optional("spans", &Text::spans),
    optional("path", &Text::path),
    optional("locale", &Text::locale)};

template <> inline constexpr std::tuple kFields<TextSpan>{
    required("begin", &TextSpan::begin, ranges::kIndex),
    required("end", &TextSpan::end, ranges::kIndex),
    required("style", &TextSpan::style)};
// clang-format on

inline Fault faultOf(const Palette& palette) {
    return faultIf(palette.size() > limits::kPaletteEntries,
                   {phrase("File", "a palette has at most %1 entries"), limits::kPaletteEntries});
}

/// The index of the entry that has each name, or -1 where several have it.
inline QHash<QString, qsizetype> indexesByName(const Palette& palette) {
    QHash<QString, qsizetype> indexes;
    for (qsizetype index = 0; const PaletteEntry& entry : palette) {
        if (!entry.name.isEmpty())
            indexes.insert(entry.name, indexes.contains(entry.name) ? -1 : index);
        ++index;
    }
    return indexes;
}

inline Fault faultOf(const Text& text) {
    qsizetype reached = 0;
    const auto follows = [&](const TextSpan& span) {
        return span.begin >= std::exchange(reached, span.end) && span.begin < span.end;
    };
    return faultIf(!std::ranges::all_of(text.spans, follows) || reached > text.characters.size(),
                   phrase("File", "a text's spans must lie within it, in order, and neither overlap nor be empty"));
}

/// The numbers of a value that is written as a list of fixed length.
template <class T>
    requires std::same_as<T, Point> || std::same_as<T, Vec2>
std::array<double*, 2> numbersOf(T& v) {
    return {&v.x, &v.y};
}
inline std::array<double*, 3> numbersOf(Vec3& v) { return {&v.x, &v.y, &v.z}; }
inline std::array<double*, 4> numbersOf(Rect& r) { return {&r.left, &r.top, &r.right, &r.bottom}; }
inline std::array<double*, 6> numbersOf(Transform& t) { return {&t.a, &t.b, &t.c, &t.d, &t.e, &t.f}; }

template <class T>
concept Numbers = requires(T value) { numbersOf(value); };

/// Any of the layers can be drawn on, and there is always one.
inline bool areLayers(const Children& layers) {
    return !layers.isEmpty() &&
           std::ranges::all_of(layers.nodes(), [](const NodePtr& layer) { return layer->as<Group>() != nullptr; });
}

constexpr Phrase kNotLayers = phrase("File", "a drawing needs at least one layer, and every layer must be a group");

} // namespace burin::schema
