#pragma once

// The one table that describes Style to the file format, the inspector and their tests.

#include "document/choices.h"
#include "document/node.h"

#include <span>
#include <string_view>
#include <variant>

namespace burin {

/// A choice is held as its index.
using AttributeValue = std::variant<bool, double, int, QString, Paint, Dash, Shared<Pen>, Arrowhead, Blur, Shadow>;

struct Attribute {
    enum class Section : std::uint8_t { Object, Stroke, Fill, Text, Effects };

    /// Decides how a value is written in a file, and which widget edits it.
    enum class Kind : std::uint8_t {
        Toggle,     ///< bool
        Length,     ///< double, in px
        Number,     ///< double
        Angle,      ///< double, in degrees
        Fraction,   ///< double, shown as a percentage
        Choice,     ///< int
        FontFamily, ///< QString
        Language,   ///< QString
        Paint,      ///< Paint
        Dash,       ///< Dash
        Pen,        ///< Shared<Pen>
        Arrowhead,  ///< Arrowhead
        Blur,       ///< Blur
        Shadow,     ///< Shadow
    };

    struct Accessors {
        AttributeValue (*get)(const Style&);
        void (*set)(Style&, const AttributeValue&);
        bool isOfCharacters; ///< Whether it can differ within a text.
    };

    std::string_view key; ///< Permanent.
    Phrase label;
    Section section;
    Kind kind;
    Accessors accessors;
    double minimum = 0; ///< Of a double.
    double maximum = 0;
    std::span<const Choice> choices;
    bool (*showsOn)(const Node&) = nullptr; ///< Narrows appliesTo(), by the shape or the rest of the style.

    AttributeValue get(const Style& style) const { return accessors.get(style); }
    void set(Style& style, const AttributeValue& value) const { accessors.set(style, value); }

    /// What a file means by leaving the attribute out.
    AttributeValue fileDefault() const { return get(Style{}); }

    /// Whether it has any effect on such a node. A group has only the Object and Effects sections of its own.
    bool appliesTo(const Content& content) const;

    /// Whether a change to it would show on this very node. Only then is it offered, read and set.
    bool affects(const Node& node) const { return appliesTo(node.content) && (!showsOn || showsOn(node)); }
};

/// In the order of the inspector.
std::span<const Attribute> attributes();

/// Null where there is no such key.
const Attribute* findAttribute(std::string_view key);

} // namespace burin
