#pragma once

#include "base/color_reduction.h"
#include "raster/census.h"
#include "raster/color_table.h"

namespace burin::raster {

/// Turns rows of pixels into indices of a table. A pixel that is in the table stays itself. With dithering, a flat
/// area keeps its mean, or takes the nearest one that the table's colours can mix.
///
/// For error diffusion, one ditherer must be given every row in order. Otherwise rows are independent.
class Ditherer {
public:
    /// A picture that `isBusy` has too many colours to work out a mixture for each.
    Ditherer(const ColorTable& table, Dither dither, bool isBusy)
        : m_table(table), m_dither(dither), m_isBusy(isBusy) {}

    void convert(std::span<const Pixel> row, int y, std::uint8_t* indices);

private:
    static constexpr int kPatternSize = 64;

    /// The entries whose mean is nearest to some colour.
    struct Mixture {
        std::array<std::uint8_t, kPatternSize> indices; ///< From dark to light.
        Tone excess;                                    ///< What no mixture can give of the colour.
        Tone lead; ///< The error that must stand before these entries are the nearest.
    };

    Mixture mixed(Pixel pixel) const;
    /// Good until the next call.
    const Mixture& mixtureOf(Pixel pixel);
    /// Calls `use(x, mixture)` along a run.
    template <class Use>
    void forEachMixture(Pixel pixel, int start, int length, int y, Use use);

    void takeNearest(std::span<const Pixel> row, std::uint8_t* indices) const;
    void takeFromPattern(std::span<const Pixel> row, int y, std::uint8_t* indices);
    void diffuse(std::span<const Pixel> row, int y, std::uint8_t* indices);

    const ColorTable& m_table;
    Dither m_dither;
    bool m_isBusy;
    PixelMap m_places; ///< In the mixtures, from 1.
    std::vector<Mixture> m_mixtures;
    std::vector<Tone> m_wanted; ///< Along the row. Alpha is below zero where the index is already known.
    std::vector<Tone> m_leads;
    std::vector<Tone> m_errors; ///< Handed down to the row, with a margin at each end.
};

} // namespace burin::raster
