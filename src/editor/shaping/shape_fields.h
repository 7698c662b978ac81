#pragma once

// The table of the shapes' own parameters, which the inspector's fields are made from.

#include "document/choices.h"
#include "document/node.h"
#include "document/ranges.h"
#include "editor/quantity.h"

#include <functional>

namespace burin {

/// A choice is held as its index.
using ShapeValue = std::variant<double, QString>;

/// One parameter of one kind of shape. Places, lengths and angles are as they are in the document, which
/// `toDocument` leads to.
struct ShapeField {
    enum class Kind : std::uint8_t { Number, Choice, Text };

    std::string_view key;
    Phrase label;
    Phrase prefix; ///< Shown within the field.
    Measure measure = Measure::Number;
    Range range;
    std::function<ShapeValue(const Content&, const Transform& toDocument)> get;
    std::function<void(Content&, const Transform& toDocument, const ShapeValue&)> set;
    Kind kind = Kind::Number;
    std::span<const Choice> choices;
};

/// Fields that share a caption.
struct ShapeRow {
    Phrase caption;
    std::vector<ShapeField> fields;
    bool isRemembered = false; ///< The tool keeps it for the next shape, so it can be set before drawing.
};

/// Shapes that can be edited together get the very same rows. Paths, texts and groups get none.
const std::vector<ShapeRow>& shapeRowsOf(const Content& content);

} // namespace burin
