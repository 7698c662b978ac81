#pragma once

#include "exchange/svg/cascade.h"
#include "storage/style_pool.h"

namespace burin::svg {

/// What lasts for the conversion of one file.
struct Context {
    explicit Context(const QByteArray& bytes) : tree(bytes) {}

    Tree tree;
    Warnings warnings;
    Cascade cascade{warnings};
    StylePool styles;
};

/// What a percentage is a share of: the viewport's width, its height, or its diagonal over √2.
enum class Axis : std::uint8_t { X, Y, Diagonal };

/// An element in the place where it is drawn.
struct Instance {
    Context& context;
    const Element& element;
    Properties properties;
    Vec2 viewport; ///< Its size, in user units.

    /// `child` drawn within this one.
    Instance within(const Element& child) const {
        return {context, child, context.cascade.propertiesOf(child, properties), viewport};
    }

    double resolved(Length length, Axis axis) const {
        if (!length.isPercentage)
            return length.value;
        if (axis == Axis::Diagonal)
            return length.resolved(std::sqrt(dot(viewport, viewport) / 2));
        return length.resolved(axis == Axis::X ? viewport.x : viewport.y);
    }

    /// Nothing where the attribute is absent, "auto" or, with a warning, not valid.
    std::optional<Length> length(std::string_view attribute) const {
        const std::string_view text = element.attribute(attribute).value_or("");
        const auto length = parseLength(text, properties.fontSize);
        if (!length && !trimmed(text).empty() && !isKeyword(trimmed(text), "auto"))
            context.warnings.invalidValue(attribute);
        return length;
    }

    /// The same, in user units.
    std::optional<double> length(std::string_view attribute, Axis axis) const {
        const auto given = length(attribute);
        return given ? std::optional(resolved(*given, axis)) : std::nullopt;
    }

    Point point(std::string_view x, std::string_view y) const {
        return {length(x, Axis::X).value_or(0), length(y, Axis::Y).value_or(0)};
    }
};

} // namespace burin::svg
