#pragma once

// A document resolved into what is drawn. The canvas, exports, bounds and hit tests all read this tree.

#include "base/blend_mode.h"
#include "base/shared.h"
#include "document/children.h"
#include "geometry/clip_path.h"
#include "geometry/stroke_style.h"
#include "scene/paint.h"
#include "text/layout.h"

#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace burin::scene {

struct Item;
struct Solid;
using ItemPtr = std::shared_ptr<const Item>;

/// A path, filled or stroked with one paint.
struct Shape {
    Shared<Path> path;
    std::variant<FillRule, Shared<StrokeStyle>> region;
    Paint paint;

    /// Where it is given, it is drawn in the place of the path, which is then its convex hull.
    std::shared_ptr<const Solid> solid;

    /// Null where it is filled.
    const StrokeStyle* stroke() const {
        const auto* style = std::get_if<Shared<StrokeStyle>>(&region);
        return style ? style->get() : nullptr;
    }

    FillRule rule() const {
        const auto* fill = std::get_if<FillRule>(&region);
        return fill ? *fill : FillRule::NonZero;
    }
};

/// Glyphs of one colour, which is not darker where they overlap.
struct Glyphs {
    std::vector<text::Glyph> glyphs;
    Color color;

    /// The same picture, as one shape.
    Shape merged() const;
};

/// Gaussian, along the axes of what it blurs.
struct Blur {
    Vec2 deviation;
    bool isLinear = false;     ///< Mixes light, rather than sRGB values.
    std::optional<Color> tint; ///< Replaces every colour, for a shadow.
    Vec2 offset;

    friend bool operator==(const Blur&, const Blur&) = default;
};

/// Its children are combined and blurred, then clipped, masked and faded, and then blended with what lies behind.
struct Group {
    std::vector<ItemPtr> children; ///< Back to front.
    double opacity = 1;
    std::optional<Clip> clip;
    ItemPtr mask;
    MaskMode maskMode = MaskMode::Luminance;
    BlendMode blend = BlendMode::Normal;
    bool isolates = false; ///< Keeps its children from blending with what lies behind, as all of the above do.
    std::optional<Shared<Blur>> blur;
    BlendFactors factors;

    bool childrenBlend() const;

    /// Whether its children are drawn just as they would be without it.
    bool isPlain() const {
        return opacity >= 1 && !clip && !mask && blend == BlendMode::Normal && !isolates && !blur;
    }
};

struct Item {
    std::variant<Shape, Glyphs, Group> content;
    Transform transform; ///< From the content's coordinates to the parent's.
    Rect bounds; ///< Holds all the ink but a hairline's width, in the parent's coordinates. It may be loose.

    NodeId node = 0; ///< The node that this item is the whole of, if any.
    bool locked = false;
    bool isCrisp = false; ///< All that it draws is drawn as in pixel mode.
    bool blends = false;  ///< Whether it, or something in it, has a blend mode that reaches what lies behind.
    std::shared_ptr<const void> source; ///< What it was built from, so that the next build can reuse it.

    /// Where this item only gathers one chunk of a group's children, that chunk.
    const Children::Chunk* chunk() const {
        return node ? nullptr : static_cast<const Children::Chunk*>(source.get());
    }
};

/// Shares `item`, with `bounds` and `blends` worked out.
ItemPtr share(Item item);

/// Shares `item`, which holds a group, once `change(group)` has been applied to that.
ItemPtr withGroup(Item item, const auto& change) {
    change(std::get<Group>(item.content));
    return share(std::move(item));
}

} // namespace burin::scene
