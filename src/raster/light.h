#pragma once

// The sRGB curve, as tables. Use them through light-inl.h.

namespace burin::raster {

/// At 256 × alpha + a premultiplied channel: its premultiplied light, from 0 to 255.
const float* lightTable();

constexpr int kEncodingSteps = 16383;

/// At kEncodingSteps × the square root of light, which runs from 0 to 1: its sRGB value, from 0 to 1.
const float* encodingTable();

} // namespace burin::raster
