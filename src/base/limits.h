#pragma once

#include <cstdint>

/// What Burin refuses to exceed. docs/limits.md gives the same figures to users.
namespace burin::limits {

constexpr std::int64_t kFileBytes = 1 << 29; ///< Of a file, also once inflated.
constexpr int kNesting = 256;                ///< Groups within groups.
constexpr int kElements = 4'000'000;         ///< In an SVG file.
constexpr int kEntityText = 1 << 26;         ///< Characters that an SVG file's entities may stand for.
constexpr int kImageSide = 1 << 16;          ///< Pixels along a side of an image or export.
constexpr std::int64_t kImagePixels = 1 << 29;
constexpr int kPrintedSide = 4'000'000; ///< Of a PDF or EPS page, in px. Cairo's coordinates end soon after.
constexpr double kLength = 1e6;         ///< A stroke width, font size or page side, in px.
constexpr double kSmallestPage = 1e-3;  ///< A page side, in px.
constexpr int kColoredCorners = 256;    ///< Of a shape with vertex colours. Past that its box has the colours.
constexpr double kSmallestSide = 1e-3;  ///< That scaling leaves of a selection, in px.
constexpr double kFarthest = 1e9;       ///< That a transform takes a selection from the page's corner, in px.
constexpr int kCopies = 100'000;        ///< Objects that one repeat makes, counting those in groups.
constexpr std::size_t kPaletteEntries = 4096;
constexpr double kBucketGap = 100;               ///< The widest that is closed, in px.
constexpr std::size_t kFillCorners = 16'000'000; ///< In the outline of a fill on pixels.
constexpr std::size_t kPenCorners = 256;
constexpr double kTextStrokeEms = 2;           ///< A wider stroke on a text is drawn this wide.
constexpr int kPrintedSheets = 100;            ///< That one page is shared among.
constexpr int kDashes = 1'000'000;             ///< Visible in one stroke. Past that the stroke is drawn solid.
constexpr int kOutlinedDashes = 20'000;        ///< In a stroke that becomes a path.
constexpr std::size_t kTriangles = 10'000'000; ///< In one solid.
constexpr std::size_t kLights = 16;            ///< On one solid.
constexpr int kFrames = 10'000;                ///< In an exported animation.

} // namespace burin::limits
