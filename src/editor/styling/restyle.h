#pragma once

// Reading and setting attributes across many objects. Those of strokes, fills and text reach into groups, and
// into all the spans of a text.

#include "document/attributes.h"
#include "document/document.h"

namespace burin {

/// Sets one attribute. A preset dash follows the width and the cap.
StyleChange setting(const Attribute& attribute, AttributeValue value);

/// With `change` made wherever `attribute` applies within `ids`. Nodes that shared a style still do.
[[nodiscard]] Document restyled(const Document& document, const Selection& ids, const Attribute& attribute,
                                const StyleChange& change);

/// What the history calls a change to it.
QString restylingLabel(const Attribute& attribute);

/// The value of one attribute across some objects.
struct Reading {
    Shared<Style> style; ///< Of the first that has the attribute.
    bool mixed = false;
    std::vector<Shared<Style>> others; ///< Whose value is not the first's: all, where the value has parts.

    /// Whether the objects differ in `part(const Style&)`, which reads some of such a value.
    bool differsIn(const auto& part) const {
        return std::ranges::any_of(others,
                                   [&](const Shared<Style>& other) { return part(*other) != part(*style); });
    }
};

/// One for each of attributes(): nothing where it applies to none of the objects.
using Readings = std::vector<std::optional<Reading>>;

Readings readAttributes(std::span<const NodePtr> nodes);
Readings readAttributes(const Document& document, const Selection& ids);

} // namespace burin
