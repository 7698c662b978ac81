#pragma once

#include "document/style.h"
#include "exchange/svg/properties.h"
#include "text/face.h"
#include "text/fonts.h"

namespace burin::svg {

constexpr double kSmallestFontSize = 0.001;

struct Candidate : Font {
    text::FacePtr face;
};

/// The font in each of the listed families that can be had, in order. Where none can, that in the first.
std::vector<Candidate> candidatesFor(const Properties& properties);

/// How far `baseline` lies above the alphabetic one, in ems.
double heightOf(Baseline baseline, const text::Face::Metrics& metrics);

} // namespace burin::svg
