#pragma once

#include "base/antialiasing.h"
#include "raster/bins.h"

namespace burin::raster {

/// One outline with one paint.
struct Mark {
    Pixel color = 0;
    std::uint32_t group = 0;
    FillRule rule = FillRule::NonZero;
    bool isSimple = false; ///< A promise that no part of the outline overlaps another.
    bool isClip = false;   ///< It paints nothing: its group shows only within it. It is the group's frontmost mark.
};

/// Marks that are combined apart from the rest, and then laid over what is behind them.
struct Group {
    std::uint32_t parent = 0;
    int depth = 0;
    PixelRect bounds; ///< Nothing of it shows outside.
    std::uint8_t opacity = 255;
    bool hasClip = false;
};

/// Everything that is needed to draw any band.
struct Frame {
    PixelView target;
    PixelRect damage; ///< The only pixels that are written. It is not empty.
    Antialiasing antialiasing = Antialiasing::Exact;
    Pixel background = 0;
    std::vector<Mark> marks;
    std::vector<Group> groups;  ///< The first is the frame itself.
    std::span<const Bins> bins; ///< Front to back.

    int firstBand() const { return damage.top / kBandHeight; }
    int bandCount() const { return (damage.bottom - 1) / kBandHeight + 1 - firstBand(); }
};

} // namespace burin::raster
