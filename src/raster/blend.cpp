#include "raster/blend.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/blend.cpp"
#include <hwy/foreach_target.h>

#include "raster/light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

/// Straight red, green and blue, from 0 to 1.
using Rgb = std::array<Floats, 3>;

HWY_INLINE Rgb each(auto channel) { return {channel(0), channel(1), channel(2)}; }
HWY_INLINE Floats least(const Rgb& c) { return hn::Min(hn::Min(c[0], c[1]), c[2]); }
HWY_INLINE Floats most(const Rgb& c) { return hn::Max(hn::Max(c[0], c[1]), c[2]); }
HWY_INLINE Floats ratio(Floats a, Floats b) { return a / hn::Max(b, splat(1e-9f)); }
HWY_INLINE Floats luminosity(const Rgb& c) {
    return c[0] * splat(0.3f) + c[1] * splat(0.59f) + c[2] * splat(0.11f);
}

/// Where that would leave the range, the colour is drawn towards the grey of that luminosity.
HWY_INLINE Rgb withLuminosity(const Rgb& color, const Rgb& model) {
    const Floats wanted = luminosity(model);
    const Floats own = luminosity(color);
    const Floats room = hn::Min(ratio(wanted, own - least(color)), ratio(splat(1) - wanted, most(color) - own));
    return each([&](int c) { return wanted + (color[c] - own) * hn::Min(room, splat(1)); });
}

HWY_INLINE Rgb withSaturation(const Rgb& color, const Rgb& model) {
    const Floats scale = ratio(most(model) - least(model), most(color) - least(color));
    return each([&](int c) { return (color[c] - least(color)) * scale; });
}

HWY_INLINE Floats blendChannel(BlendMode mode, Floats back, Floats front) {
    const Floats one = splat(1);
    const auto hardLight = [&](Floats under, Floats over) {
        const Floats twice = over + over;
        return hn::IfThenElse(twice <= one, under * twice, one - (one - under) * (splat(2) - twice));
    };
    switch (mode) {
    case BlendMode::Multiply: return back * front;
    case BlendMode::Screen: return back + front - back * front;
    case BlendMode::Overlay: return hardLight(front, back);
    case BlendMode::Darken: return hn::Min(back, front);
    case BlendMode::Lighten: return hn::Max(back, front);
    case BlendMode::ColorDodge: return hn::Min(one, ratio(back, one - front));
    case BlendMode::ColorBurn: return one - hn::Min(one, ratio(one - back, front));
    case BlendMode::HardLight: return hardLight(back, front);
    case BlendMode::SoftLight: {
        const Floats lifted = hn::IfThenElse(
            back <= splat(0.25f), ((splat(16) * back - splat(12)) * back + splat(4)) * back, hn::Sqrt(back));
        const Floats strength = front + front - one;
        return back + strength * hn::IfThenElse(strength <= splat(0), back * (one - back), lifted - back);
    }
    case BlendMode::Difference: return hn::Abs(back - front);
    case BlendMode::Exclusion: return back + front - splat(2) * back * front;
    default: return front;
    }
}

HWY_INLINE Rgb blendColor(BlendMode mode, const Rgb& back, const Rgb& front) {
    switch (mode) {
    case BlendMode::Hue: return withLuminosity(withSaturation(front, back), back);
    case BlendMode::Saturation: return withLuminosity(withSaturation(back, front), back);
    case BlendMode::Color: return withLuminosity(front, back);
    case BlendMode::Luminosity: return withLuminosity(back, front);
    default: return each([&](int c) { return blendChannel(mode, back[c], front[c]); });
    }
}

HWY_INLINE Rgb straight(const Channels& color) {
    return each([&](int c) { return ratio(color[c], color[3]); });
}

HWY_INLINE Channels mixedByMode(BlendMode mode, const Channels& back, const Channels& front, Floats fade) {
    const Rgb mixture = blendColor(mode, straight(back), straight(front));

    // The mixture shows where both are, and each alone where the other is not.
    const Floats frontAlpha = front[3] * fade * splat(1.f / 255);
    const Floats frontAlone = fade * (splat(1) - back[3] * splat(1.f / 255));
    const Floats alpha = front[3] * fade + back[3] * (splat(1) - frontAlpha);
    const Rgb color = each([&](int c) {
        return hn::Min(alpha, clamp01(mixture[c]) * frontAlpha * back[3] + front[c] * frontAlone +
                                  back[c] * (splat(1) - frontAlpha));
    });
    return {color[0], color[1], color[2], alpha};
}

HWY_INLINE Channels mixedByFactors(BlendFactors factors, const Channels& back, const Channels& front, Floats fade,
                                   Floats shape) {
    const Rgb source = straight(front);
    const Rgb destination = each([&](int c) { return back[c] * splat(1.f / 255); });
    const Floats sourceAlpha = clamp01(ratio(front[3], shape)) * fade;
    const Floats destinationAlpha = back[3] * splat(1.f / 255);
    const Rgb color = each([&](int c) {
        // They come in pairs, of which the second is one minus the first.
        const std::array firsts{splat(0), source[c], sourceAlpha, destination[c], destinationAlpha};
        const auto valueOf = [&](BlendFactor factor) {
            const auto index = static_cast<std::size_t>(factor);
            return index % 2 ? splat(1) - firsts[index / 2] : firsts[index / 2];
        };
        return clamp01(source[c] * valueOf(factors.source) + destination[c] * valueOf(factors.destination));
    });
    const Floats alpha = hn::Max(sourceAlpha + destinationAlpha * (splat(1) - sourceAlpha), most(color));
    const Channels within{color[0], color[1], color[2], alpha};
    return eachChannel([&](int c) { return within[c] * shape + back[c] * (splat(1) - shape * splat(1.f / 255)); });
}

/// Replaces the target's colours by `mix(space, tile, i)`, for the pixels from each `i` on.
HWY_INLINE void overEach(const Overlay& overlay, auto mix) {
    inSpace(overlay.isLinear, overlay.plane, [&](auto space) {
        forEachTile(0, overlay.tiles, [&](std::uint32_t tile) {
            for (int i = 0; i < 16; i += kLanes)
                space.store(mix(space, tile, i), &overlay.target[tile][i]);
        });
    });
}

void blendTiles(const Group& group, const Overlay& overlay) {
    overEach(overlay, [&]<class Space>(Space space, std::uint32_t tile, int i) {
        const auto load = [&](const PerPixel<Pixel>* tiles) {
            return Space::floatsOf(space.load(&tiles[tile][i]));
        };
        const Channels back = load(overlay.target);
        const Channels front = load(overlay.source);
        const Floats fade = splat(static_cast<float>(group.opacity) / 255);
        switch (group.blend) {
        case BlendMode::Add:
            return Space::ofFloats(
                eachChannel([&](int c) { return hn::Min(back[c] + front[c] * fade, splat(255)); }));
        case BlendMode::Erase:
            return Space::ofFloats(
                eachChannel([&](int c) { return back[c] * clamp01(splat(1) - front[3] * fade / splat(255)); }));
        case BlendMode::Factors:
            return Space::ofFloats(mixedByFactors(group.factors, back, front, fade, load(overlay.shape)[3]));
        default: return Space::ofFloats(mixedByMode(group.blend, back, front, fade));
        }
    });
}

void maskTiles(MaskMode mode, const Overlay& overlay) {
    overEach(overlay, [&]<class Space>(Space space, std::uint32_t tile, int i) {
        const Channels color = channelsOf(Space::pixelsOf(space.load(&overlay.source[tile][i])));
        const Floats luminance = color[0] * splat(0.2125f) + color[1] * splat(0.7154f) + color[2] * splat(0.0721f);
        const Words level = hn::BitCast(du, nearest(df, mode == MaskMode::Alpha ? color[3] : luminance));
        return Space::faded(space.load(&overlay.target[tile][i]), level);
    });
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(blendTiles);
HWY_EXPORT(maskTiles);

void blend(const Group& group, const Overlay& overlay) { HWY_DYNAMIC_DISPATCH(blendTiles)(group, overlay); }

void applyMask(MaskMode mode, const Overlay& overlay) { HWY_DYNAMIC_DISPATCH(maskTiles)(mode, overlay); }

} // namespace burin::raster
#endif
