#include "editor/shaping/shape_fields.h"

#include "base/match.h"
#include "document/dimension.h"
#include "editor/shaping/sweeps.h"

namespace burin {
namespace {

using Rows = std::vector<ShapeRow>;
using Kind = ShapeField::Kind;

struct Naming {
    std::string_view key;
    Phrase label;
    Phrase prefix;
};

/// Few keyboards have these symbols, so they take the codes that users of CAD programs know.
QString withSymbols(QString typed) {
    return typed.replace("%%c", "Ø", Qt::CaseInsensitive)
        .replace("%%p", "±", Qt::CaseInsensitive)
        .replace("%%d", "°", Qt::CaseInsensitive);
}

/// What a length along `angle` is multiplied by.
double stretchOf(const Transform& transform, Angle angle) {
    const double stretch = length(transform(direction(angle)));
    return std::isnormal(stretch) && std::abs(stretch - 1) > 1e-12 ? stretch : 1;
}

Angle mapped(const Transform& transform, Angle angle) { return tidied(angleOf(transform(direction(angle)))); }

/// From `get(shape, toDocument)` and `set(shape, toDocument, value)`.
template <class Shape, class Value = double>
ShapeField field(const Naming& naming, Measure measure, Range range, auto get, auto set) {
    return {naming.key,
            naming.label,
            naming.prefix,
            measure,
            range,
            [get](const Content& content, const Transform& toDocument) {
                return ShapeValue(get(std::get<Shape>(content), toDocument));
            },
            [set](Content& content, const Transform& toDocument, const ShapeValue& value) {
                set(std::get<Shape>(content), toDocument, std::get<Value>(value));
            }};
}

/// A member that no transform changes.
template <class Shape, class Member>
ShapeField plain(const Naming& naming, Member Shape::* member, Kind kind, Measure measure = {}, Range range = {}) {
    using Value = std::conditional_t<std::same_as<Member, QString>, QString, double>;
    ShapeField made = field<Shape, Value>(
        naming, measure, range, [member](const Shape& shape, const Transform&) { return Value(shape.*member); },
        [member](Shape& shape, const Transform&, const Value& value) {
            if constexpr (std::same_as<Member, Value>)
                shape.*member = value;
            else
                shape.*member = static_cast<Member>(std::lround(value));
        });
    made.kind = kind;
    return made;
}

template <class Shape, class Member>
ShapeField choice(const Naming& naming, Member Shape::* member, std::span<const Choice> choices) {
    ShapeField made = plain(naming, member, Kind::Choice);
    made.choices = choices;
    return made;
}

template <class Shape>
ShapeRow pointRow(Phrase caption, std::string_view xKey, std::string_view yKey, Point Shape::* member) {
    const auto coordinate = [&](const Naming& naming, double Point::* axis) {
        return field<Shape>(
            naming, Measure::Length, ranges::kOffset,
            [=](const Shape& shape, const Transform& toDocument) { return toDocument(shape.*member).*axis; },
            [=](Shape& shape, const Transform& toDocument, double value) {
                Point place = toDocument(shape.*member);
                place.*axis = value;
                if constexpr (std::same_as<Shape, Dimension>)
                    shape = withPoint(shape, member, inverseOf(toDocument)(place));
                else
                    shape.*member = inverseOf(toDocument)(place);
            });
    };
    return {caption,
            {coordinate({xKey, phrase("Shape", "From the page's left edge"), phrase("Shape", "X")}, &Point::x),
             coordinate({yKey, phrase("Shape", "From the page's top edge"), phrase("Shape", "Y")}, &Point::y)}};
}

template <class Shape>
ShapeRow centerRow() {
    return pointRow(phrase("Shape", "Centre"), "center-x", "center-y", &Shape::center);
}

/// A length that does not lie in any one direction.
template <class Shape>
ShapeField sizeField(const Naming& naming, double Shape::* member) {
    return field<Shape>(
        naming, Measure::Length, ranges::kSize,
        [=](const Shape& shape, const Transform& toDocument) { return shape.*member * stretchOf(toDocument, {}); },
        [=](Shape& shape, const Transform& toDocument, double value) {
            shape.*member = ranges::kSize.clamp(value / stretchOf(toDocument, {}));
        });
}

/// One of two radii. With `leads`, the other stays equal to it if it was.
template <class Shape>
ShapeField radiusField(const Naming& naming, Vec2 Shape::* radii, double Vec2::* axis, bool leads, Range range) {
    const auto stretch = [](const Shape& shape, const Transform& toDocument, double Vec2::* along) {
        Angle angle{along == &Vec2::x ? 0.0 : 90.0};
        if constexpr (std::same_as<Shape, Arc>)
            angle = angle + shape.tilt;
        return stretchOf(toDocument, angle);
    };
    return field<Shape>(
        naming, Measure::Length, range,
        [=](const Shape& shape, const Transform& toDocument) {
            return shape.*radii.*axis * stretch(shape, toDocument, axis);
        },
        [=](Shape& shape, const Transform& toDocument, double value) {
            Vec2& both = shape.*radii;
            const double radius = value / stretch(shape, toDocument, axis);
            // A corner with one radius of zero would stay sharp.
            if ((leads && both.x == both.y) || both == Vec2{})
                both = {radius, radius};
            both.*axis = radius;
        });
}

template <class Shape>
std::vector<ShapeField> radiusFields(Vec2 Shape::* radii, Range range) {
    return {radiusField({"radius", phrase("Shape", "Radius; both, while they are equal"), phrase("Shape", "R")},
                        radii, &Vec2::x, true, range),
            radiusField({"radius-y", phrase("Shape", "The second radius alone"), phrase("Shape", "Ry")}, radii,
                        &Vec2::y, false, range)};
}

Rows lineRows() {
    const auto span = [](const Line& line, const Transform& toDocument) { return toDocument(line.to - line.from); };
    const ShapeField lengthField = field<Line>(
        {"length", phrase("Shape", "Length")}, Measure::Length, ranges::kLength,
        [=](const Line& line, const Transform& toDocument) { return length(span(line, toDocument)); },
        [=](Line& line, const Transform& toDocument, double value) {
            line.to = line.from + inverseOf(toDocument)(direction(tidied(angleOf(span(line, toDocument)))) * value);
        });
    const ShapeField angleField = field<Line>(
        {"angle", phrase("Shape", "Angle, clockwise"), phrase("Shape", "∠")}, Measure::Angle, ranges::kTurn,
        [=](const Line& line, const Transform& toDocument) { return angleOf(span(line, toDocument)).degrees; },
        [=](Line& line, const Transform& toDocument, double value) {
            line.to = line.from + inverseOf(toDocument)(direction({value}) * length(span(line, toDocument)));
        });
    return {pointRow(phrase("Shape", "From"), "from-x", "from-y", &Line::from),
            pointRow(phrase("Shape", "To"), "to-x", "to-y", &Line::to),
            {phrase("Shape", "Length"), {lengthField, angleField}}};
}

Rows arcRows() {
    // These are the angles that a protractor at the centre would read, also on an ellipse.
    const auto sweepOf = [](const Arc& arc, const Transform& toDocument) {
        return mappedSweep(toDocument * arc.frame(), arc.start, arc.sweep).degrees;
    };
    const auto setSweep = [](Arc& arc, const Transform& toDocument, double value) {
        const Transform frame = toDocument * arc.frame();
        const Angle sweep = mappedSweep(inverseOf(frame), mapped(frame, arc.start), {value});
        arc.sweep = {std::clamp(sweep.degrees, -360.0, 360.0)};
    };
    const ShapeField start = field<Arc>(
        {"start", phrase("Shape", "Where it starts, clockwise"), phrase("Shape", "Start")}, Measure::Angle,
        ranges::kTurn,
        [](const Arc& arc, const Transform& toDocument) {
            return mapped(toDocument * arc.frame(), arc.start).degrees;
        },
        [=](Arc& arc, const Transform& toDocument, double value) {
            const double sweep = sweepOf(arc, toDocument);
            arc.start = mapped(inverseOf(toDocument * arc.frame()), {value});
            setSweep(arc, toDocument, sweep);
        });
    const ShapeField sweep =
        field<Arc>({"sweep", phrase("Shape", "How far it runs, clockwise"), phrase("Shape", "Sweep")},
                   Measure::Angle, ranges::kTurn, sweepOf, setSweep);
    return {centerRow<Arc>(),
            {phrase("Shape", "Radius"), radiusFields(&Arc::radii, ranges::kSize)},
            {{}, {start, sweep}},
            {phrase("Shape", "Ends"), {choice({"closure"}, &Arc::closure, choicesOf(ArcClosure{}))}, true}};
}

Rows polygonRows() {
    static constexpr auto kEnds =
        std::to_array<Choice>({{"open", phrase("Shape", "Open")}, {"closed", phrase("Shape", "Closed")}});
    return {{phrase("Shape", "Ends"), {choice({"ends"}, &Polygon::closed, kEnds)}}};
}

Rows starRows() {
    const ShapeField start = field<Star>(
        {"start", phrase("Shape", "The first point's angle, clockwise"), phrase("Shape", "∠")}, Measure::Angle,
        ranges::kTurn,
        [](const Star& star, const Transform& toDocument) { return mapped(toDocument, star.start).degrees; },
        [](Star& star, const Transform& toDocument, double value) {
            star.start = mapped(inverseOf(toDocument), {value});
        });
    return {centerRow<Star>(),
            {phrase("Shape", "Radius"), {sizeField({"radius", phrase("Shape", "Radius")}, &Star::radius), start}},
            {phrase("Shape", "Points"),
             {plain({"points", phrase("Shape", "Number of points")}, &Star::points, Kind::Number, Measure::Number,
                    ranges::kStarPoints),
              plain({"depth", phrase("Shape", "How far the sides are drawn in"), phrase("Shape", "Depth")},
                    &Star::depth, Kind::Number, Measure::Fraction, ranges::kFraction)},
             true}};
}

Rows markRows() {
    return {pointRow(phrase("Shape", "At"), "at-x", "at-y", &Mark::position),
            {phrase("Shape", "Mark"), {choice({"mark"}, &Mark::shape, choicesOf(MarkShape{}))}, true},
            {phrase("Shape", "Size"), {sizeField({"size", phrase("Shape", "Size across")}, &Mark::size)}, true}};
}

Rows dimensionRows(bool angular) {
    ShapeField offset = field<Dimension>(
        {"offset", angular ? phrase("Shape", "The radius of its arc")
                           : phrase("Shape", "From the first point to the line; negative for the other side")},
        Measure::Length, angular ? ranges::kSize : ranges::kOffset,
        [](const Dimension& dimension, const Transform& toDocument) {
            return std::abs(offsetOf(dimension)) * stretchOf(toDocument, {});
        },
        [](Dimension& dimension, const Transform& toDocument, double value) {
            dimension =
                withOffset(dimension, (offsetOf(dimension) < 0 ? -value : value) / stretchOf(toDocument, {}));
        });
    const ShapeField decimals = plain({"decimals", phrase("Shape", "The most decimals shown")},
                                      &Dimension::decimals, Kind::Number, Measure::Number, ranges::kDecimals);
    ShapeField label = field<Dimension, QString>(
        {"label",
         phrase("Shape", "A label of your own: <> stands for the measure, %%c for Ø, %%p for ± and %%d for °")},
        {}, {}, [](const Dimension& dimension, const Transform&) { return dimension.label; },
        [](Dimension& dimension, const Transform&, const QString& typed) { dimension.label = withSymbols(typed); });
    label.kind = Kind::Text;
    Rows rows{{phrase("Shape", "Label"), {label}, true}, {phrase("Shape", "Decimals"), {decimals}, true}};
    if (angular)
        rows.push_back(pointRow(phrase("Shape", "Vertex"), "vertex-x", "vertex-y", &Dimension::vertex));
    else
        rows.push_back({{}, {choice({"kind"}, &Dimension::kind, choicesOf(DimensionKind{}).first(3))}});
    rows.push_back(pointRow(phrase("Shape", "From"), "from-x", "from-y", &Dimension::from));
    rows.push_back(pointRow(phrase("Shape", "To"), "to-x", "to-y", &Dimension::to));
    rows.push_back({angular ? phrase("Shape", "Radius") : phrase("Shape", "Offset"), {std::move(offset)}});
    return rows;
}

} // namespace

const std::vector<ShapeRow>& shapeRowsOf(const Content& content) {
    static const Rows none;
    static const Rows line = lineRows();
    static const Rows arc = arcRows();
    static const Rows polygon = polygonRows();
    static const Rows rectangle{
        {phrase("Shape", "Corners"), radiusFields(&Rectangle::cornerRadii, ranges::kLength), true}};
    static const Rows ellipse{centerRow<Ellipse>(),
                              {phrase("Shape", "Radius"), radiusFields(&Ellipse::radii, ranges::kSize)}};
    static const Rows star = starRows();
    static const Rows mark = markRows();
    static const Rows linear = dimensionRows(false);
    static const Rows angular = dimensionRows(true);
    return *match(
        content, [](const Line&) { return &line; }, [](const Arc&) { return &arc; },
        [](const Polygon&) { return &polygon; }, [](const Rectangle&) { return &rectangle; },
        [](const Ellipse&) { return &ellipse; }, [](const Star&) { return &star; },
        [](const Mark&) { return &mark; },
        [](const Dimension& dimension) { return isAngular(dimension) ? &angular : &linear; },
        [](const auto&) { return &none; });
}

} // namespace burin
