#pragma once

#include "base/blend_mode.h"
#include "raster/bins.h"
#include "raster/shader.h"

namespace burin::raster {

/// One outline, or some stamps, with one paint.
struct Mark {
    enum class Role : std::uint8_t {
        Paint,
        Clip,         ///< It paints nothing: its group shows only within it. It is the group's frontmost mark.
        InvertedClip, ///< Likewise, but only outside it. Its outline must have edges on all sides of the group.
    };

    Pixel color = 0; ///< With a shader, only the alpha counts, and fades it.
    std::uint32_t group = 0;
    FillRule rule = FillRule::NonZero;
    Role role = Role::Paint;
    bool isSimple = false; ///< A promise that no part of the outline overlaps another.
    const Shader* shader = nullptr;

    bool isClip() const { return role != Role::Paint; }
    bool isInverted() const { return role == Role::InvertedClip; }
    int alpha() const { return static_cast<int>(color >> 24); }
    int leastAlpha() const { return shader ? alpha() * shader->leastAlpha / 255 : alpha(); }
};

/// Marks that are combined apart from the rest, and then laid over what is behind them.
struct Group {
    std::uint32_t parent = 0;
    int depth = 0;
    PixelRect bounds; ///< Nothing of it shows outside.
    std::uint8_t opacity = 255;
    bool hasClip = false;
    BlendMode blend = BlendMode::Normal; ///< Only where there is no clip, and likewise for masks.
    bool hasMask = false;                ///< Then its frontmost group is the mask.
    std::optional<MaskMode> masks;       ///< Where it is its parent's mask.
    BlendFactors factors;                ///< Where it blends by those, its frontmost group is its shape.
    bool isShape = false;

    /// How much it keeps light from what lies behind, as far as can be told without painting.
    int hiding() const { return blend == BlendMode::Normal && !hasMask && !masks && !isShape ? opacity : 0; }
};

/// All that is needed to draw any band, but for the outlines.
struct Frame {
    PixelRect area;      ///< It starts at the origin.
    PixelRect damage;    ///< The only pixels that are drawn. It is not empty.
    bool isExact = true; ///< Otherwise each mark is blended by its area.
    bool isLinear = false;
    Pixel background = 0;
    std::vector<Mark> marks;
    std::vector<Group> groups; ///< The first is the frame itself.

    int firstBand() const { return damage.top / kBandHeight; }
    int bandCount() const { return (damage.bottom - 1) / kBandHeight + 1 - firstBand(); }
};

} // namespace burin::raster
