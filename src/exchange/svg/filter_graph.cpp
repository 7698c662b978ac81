#include "exchange/svg/filter_graph.h"

#include <QColor>
#include <QColorSpace>
#include <QColorTransform>

namespace burin::svg {
namespace {

/// A primitive's result: copies of the source, or else a colour everywhere.
struct Value {
    CopyStack copies;
    std::optional<Color> flood;
};

using Outcome = std::optional<Value>;

std::vector<double> numbersIn(const Element& element, std::string_view attribute) {
    std::vector<double> numbers;
    for (Scanner scanner(element.attribute(attribute).value_or("")); const auto number = scanDimension(scanner);)
        numbers.push_back(number->value);
    return numbers;
}

double numberIn(const Element& element, std::string_view attribute, double otherwise) {
    return parseNumber(element.attribute(attribute).value_or("")).value_or(otherwise);
}

Color floodOf(const Properties& properties) {
    return properties.floodColor.value_or(properties.color).faded(properties.floodOpacity);
}

Outcome stacked(const Outcome& back, const Outcome& front) {
    constexpr std::size_t kMostCopies = 16;
    if (!back || !front || back->flood || front->flood || back->copies.size() + front->copies.size() > kMostCopies)
        return std::nullopt;
    Value both = *back;
    both.copies.insert(both.copies.end(), front->copies.begin(), front->copies.end());
    return both;
}

/// The silhouette of a single copy, in `color`.
Outcome tinted(Outcome value, Color color) {
    if (!value || value->copies.size() != 1)
        return std::nullopt;
    std::optional<Color>& tint = value->copies.front().tint;
    tint = color.faded(tint.value_or(kBlack).alpha / 255.0);
    return value;
}

class Evaluator {
public:
    Evaluator(const Instance& filter, Vec2 unit) : m_filter(filter), m_unit(unit) {}

    std::optional<CopyStack> run() {
        for (const Element* child : m_filter.element.children) {
            if (!child->tag.starts_with("fe"))
                continue;
            m_last = resultOf(m_filter.within(*child));
            m_named[child->attribute("result").value_or("")] = m_last;
        }
        if (m_last && !m_last->flood)
            return m_last->copies;
        m_filter.context.warnings.add(kOtherFilter);
        return std::nullopt;
    }

private:
    Outcome input(const Element& primitive, std::string_view attribute = "in") const {
        const std::string_view name = trimmed(primitive.attribute(attribute).value_or(""));
        if (name == "SourceGraphic" || name == "SourceAlpha")
            return Value{{{name == "SourceAlpha" ? std::optional(kBlack) : std::nullopt}}};
        const auto named = name.empty() ? m_named.end() : m_named.find(name);
        return named == m_named.end() ? m_last : named->second;
    }

    Outcome resultOf(const Instance& primitive) const {
        const Element& element = primitive.element;
        const std::string_view tag = element.tag;
        const Color flood = floodOf(primitive.properties);
        if (tag == "feFlood")
            return flood.alpha == 0 ? Value{} : Value{{}, flood};
        if (tag == "feGaussianBlur")
            return blurred(input(element), primitive, 0);
        if (tag == "feOffset")
            return shifted(input(element), element, 0);
        if (tag == "feDropShadow")
            return stacked(shifted(blurred(tinted(input(element), flood), primitive, 2), element, 2),
                           input(element));
        if (tag == "feBlend" && element.attribute("mode").value_or("normal") == "normal")
            return stacked(input(element, "in2"), input(element));
        if (tag == "feMorphology")
            return withoutSpread(input(element));
        if (tag == "feComposite")
            return composited(element);
        if (tag == "feColorMatrix")
            return recolored(primitive);
        if (tag == "feComponentTransfer")
            return faded(element);
        Outcome merged = tag == "feMerge" ? Outcome(Value{}) : std::nullopt;
        for (const Element* child : element.children)
            merged = child->tag == "feMergeNode" ? stacked(merged, input(*child)) : merged;
        return merged;
    }

    Outcome blurred(Outcome value, const Instance& primitive, double otherwise) const {
        std::vector<double> given = numbersIn(primitive.element, "stdDeviation");
        if (given.empty())
            given = {otherwise};
        if (!value || given.size() > 2 || std::ranges::min(given) < 0)
            return value;
        for (SourceCopy& copy : value->copies) {
            copy.deviation = {std::hypot(copy.deviation.x, given.front() * m_unit.x),
                              std::hypot(copy.deviation.y, given.back() * m_unit.y)};
            copy.isLinear = primitive.properties.filtersInLinearLight;
        }
        return value;
    }

    Outcome shifted(Outcome value, const Element& primitive, double otherwise) const {
        const Vec2 offset{numberIn(primitive, "dx", otherwise) * m_unit.x,
                          numberIn(primitive, "dy", otherwise) * m_unit.y};
        for (SourceCopy& copy : value ? std::span(value->copies) : std::span<SourceCopy>())
            copy.offset = copy.offset + offset;
        return value;
    }

    /// A shadow of the wrong size is nearer the truth than none.
    Outcome withoutSpread(Outcome value) const {
        if (!value || value->copies.size() != 1 || !value->copies[0].tint)
            return std::nullopt;
        m_filter.context.warnings.add(phrase("Svg", "the spread of a shadow was ignored"));
        return value;
    }

    Outcome composited(const Element& primitive) const {
        const std::string_view operation = primitive.attribute("operator").value_or("over");
        Outcome front = input(primitive);
        const Outcome back = input(primitive, "in2");
        if (operation == "over")
            return stacked(back, front);
        if (!front || !back)
            return std::nullopt;
        if (operation == "in" && front->flood)
            return tinted(back, *front->flood);
        // Figma cuts the source out of its shadow, where the source will hide it anyway.
        const auto isInPlace = [](const SourceCopy& copy) {
            return copy.deviation == Vec2{} && copy.offset == Vec2{};
        };
        const auto isTinted = [](const SourceCopy& copy) { return copy.tint.has_value(); };
        if (operation == "out" && back->copies.size() == 1 && isInPlace(back->copies[0]) &&
            std::ranges::all_of(front->copies, isTinted))
            return front;
        return std::nullopt;
    }

    /// Only a matrix that leaves one colour, and an alpha in proportion to what it was.
    Outcome recolored(const Instance& primitive) const {
        const std::vector<double> m = numbersIn(primitive.element, "values");
        const Outcome value = input(primitive.element);
        if (primitive.element.attribute("type").value_or("matrix") != "matrix" || m.size() != 20 || !value ||
            value->copies.size() != 1)
            return std::nullopt;
        const bool isBlack = (value->copies[0].tint.value_or(kWhite).argb() & 0xffffff) == 0;
        for (std::size_t i = 0; i < 20; ++i) {
            const bool isFree = i % 5 < 3 ? isBlack : (i % 5 == 4) == (i < 15);
            if (!isFree && m[i] != 0)
                return std::nullopt;
        }
        const auto level = [&](int i) { return static_cast<float>(std::clamp(m[i], 0.0, 1.0)); };
        QColor color = QColor::fromRgbF(level(4), level(9), level(14), level(18));
        if (primitive.properties.filtersInLinearLight)
            color = QColorSpace(QColorSpace::SRgbLinear).transformationToColorSpace(QColorSpace::SRgb).map(color);
        return tinted(value, Color::fromArgb(color.rgba()));
    }

    /// Only a slope on the alpha of a silhouette.
    Outcome faded(const Element& primitive) const {
        Outcome value = input(primitive);
        for (const Element* child : primitive.children) {
            if (!child->tag.starts_with("feFunc") || child->attribute("type") == "identity")
                continue;
            const double slope = numberIn(*child, "slope", 1);
            if (child->tag != "feFuncA" || child->attribute("type") != "linear" ||
                numberIn(*child, "intercept", 0) != 0 || slope < 0 || slope > 1 || !value ||
                value->copies.size() != 1)
                return std::nullopt;
            std::optional<Color>& tint = value->copies[0].tint;
            if (!tint)
                return std::nullopt;
            tint = tint->faded(slope);
        }
        return value;
    }

    const Instance& m_filter;
    Vec2 m_unit;
    Outcome m_last = Value{{SourceCopy{}}};
    std::map<std::string_view, Outcome> m_named;
};

} // namespace

std::optional<CopyStack> evaluate(const Instance& filter, Vec2 unit) { return Evaluator(filter, unit).run(); }

} // namespace burin::svg
