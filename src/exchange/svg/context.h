#pragma once

#include "document/image_file.h"
#include "document/node.h"
#include "exchange/svg/cascade.h"
#include "storage/style_pool.h"

#include <QStringList>

#include <map>

namespace burin::svg {

/// What a file shares with the SVG images in it.
struct Job {
    Warnings warnings;
    StylePool styles;
    QStringList linked; ///< The files that images were read from.
    std::int64_t elementsMade = 0;
    int depth = 0;

    /// Throws a Refusal once the file has grown past the limit.
    void spend(std::int64_t elements);
};

/// What lasts for the conversion of one file.
struct Context {
    /// Linked images are read relative to `linkFolder`, and not at all without one.
    Context(const QByteArray& bytes, Job& shared, std::optional<QString> linkFolder)
        : tree(bytes), job(shared), folder(std::move(linkFolder)) {}

    Tree tree;
    Job& job;
    std::optional<QString> folder;
    Warnings& warnings = job.warnings;
    Cascade cascade{tree, warnings};

    std::map<std::pair<const Element*, double>, Motif> motifs; ///< Of patterns and masks, by their opacity too.
    std::map<std::string_view, std::variant<std::monostate, Shared<ImageFile>, QByteArray>> images; ///< By address.
};

/// What a percentage is a share of: the viewport's width, its height, or its diagonal over √2.
enum class Axis : std::uint8_t { X, Y, Diagonal };

enum class Purpose : std::uint8_t {
    Draw,
    Clip,    ///< Only the shapes count, in black.
    Measure, ///< Only the geometry counts, hidden or not.
};

/// An element in the place where it is drawn.
struct Instance {
    Context& context;
    const Element& element;
    Properties properties;
    Vec2 viewport; ///< Its size, in user units.
    const Instance* parent = nullptr;
    const Instance* host = nullptr; ///< The use or marked shape that context-fill and context-stroke refer to.
    Purpose purpose = Purpose::Draw;
    Transform toPage; ///< From its user space.

    /// `child` drawn within this one.
    Instance within(const Element& child) const {
        return {context, child, context.cascade.propertiesOf(child, properties), viewport, this, host,
                purpose, toPage};
    }

    /// A gradient, marker or the like that this one uses. It inherits from its own place in the file.
    Instance serving(const Element& definition) const {
        return {context,       definition, context.cascade.propertiesInPlace(definition), viewport, this, nullptr,
                Purpose::Draw, toPage};
    }

    /// Whether `other` is this element or one that it is drawn within.
    bool isWithin(const Element& other) const { return &element == &other || (parent && parent->isWithin(other)); }

    /// The element that `address` names, or with a warning null. Where `tag` is given, it must have it.
    const Element* target(std::string_view address, std::string_view tag = {}) const;

    double resolved(Length length, Axis axis) const {
        if (!length.isPercentage)
            return length.value;
        if (axis == Axis::Diagonal)
            return length.resolved(std::sqrt(dot(viewport, viewport) / 2));
        return length.resolved(axis == Axis::X ? viewport.x : viewport.y);
    }

    /// Nothing where the attribute is absent, "auto" or, with a warning, not valid.
    std::optional<Length> length(std::string_view attribute) const;

    /// The same, in user units.
    std::optional<double> length(std::string_view attribute, Axis axis) const {
        const auto given = length(attribute);
        return given ? std::optional(resolved(*given, axis)) : std::nullopt;
    }

    Point point(std::string_view x, std::string_view y) const {
        return {length(x, Axis::X).value_or(0), length(y, Axis::Y).value_or(0)};
    }

    /// Whether an attribute such as maskUnits says objectBoundingBox. Where it is absent, `otherwise`.
    bool isInBoxUnits(std::string_view attribute, bool otherwise) const;

    /// From x, y, width and height, as fractions of `box` where that is given. Null where it has no area.
    Rect region(const std::optional<Rect>& box, const Rect& defaultPercentages) const;
};

/// Maps fractions of a box.
inline Transform fromFractions(const Rect& box) { return {box.width(), 0, 0, box.height(), box.left, box.top}; }

inline bool hasArea(const Rect& box) { return box.width() > 0 && box.height() > 0; }

} // namespace burin::svg
