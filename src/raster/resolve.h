#pragma once

#include "raster/fragments.h"

namespace burin::raster {

/// The working memory of `resolve`.
struct ResolveState {
    /// What the marks in front let through to a conflict pixel. Those that cover it wholly dim all samples
    /// alike, and are left out where they are in no group.
    struct Light {
        float mean = 1;      ///< Better than the mean of the samples, since it is worked out from true areas.
        float uncovered = 1; ///< What the mean would be if no two of those marks overlapped.
    };

    /// What is known of sixteen fragments of one mark.
    struct Tallies {
        PerPixel<float> area, opacity;
        PerPixel<float> mean, uncovered; ///< Of the light.
        PerPixel<std::int32_t> inside;   ///< Samples.
        PerPixel<std::int32_t> lit; ///< The sum of all the samples, shifted left by 16, plus that of those inside.
        PerPixel<std::uint32_t> conflict;
    };

    Fragments fragments;
    Scratch<Tallies> tallies;
    Scratch<std::uint32_t> firstConflicts;    ///< For each tile, and one more.
    Scratch<PerSample<std::uint8_t>> samples; ///< For each conflict pixel, and then for each open group's.
    Scratch<Light> lights;                    ///< Likewise.
};

/// Pass 2, front to back: corrects coverage wherever area alone would be wrong.
///
/// Samples carry no colour. They turn a mark's coverage into its share of the light that the marks in front let
/// through. With that coverage, ordinary source-over gives the mean of what shows in the pixel.
void resolve(Band& band, ResolveState& state);

} // namespace burin::raster
