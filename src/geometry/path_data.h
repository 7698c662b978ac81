#pragma once

// Paths as text: the syntax of SVG's `d` attribute.

#include "geometry/path.h"

#include <optional>
#include <string>
#include <string_view>

namespace burin {

enum class PathSyntax : std::uint8_t {
    Svg,
    Burin, ///< Adds `K x1 y1 x y weight`, a conic segment.
};

struct ParsedPath {
    Path path;                          ///< All that comes before an error. Its points are finite.
    std::optional<std::size_t> errorAt; ///< The offset of the first thing that is wrong.
    std::vector<std::size_t> arcJoints; ///< The indexes of the points that part one `A` command into segments.
};

ParsedPath parsePathData(std::string_view data, PathSyntax syntax);

/// In Burin's syntax, which reads back as an equal path.
void appendPathData(std::string& text, const Path& path);

/// The shortest text that reads back as an equal number.
void appendNumber(std::string& text, double value);

/// Whether every point and weight is one that path data can spell.
bool isWritable(const Path& path);

} // namespace burin
