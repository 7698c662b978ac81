#pragma once

#include "text/shaping.h"

namespace burin::text {

/// The clusters of one line, in logical order.
struct Row {
    ShapedParagraph* paragraph = nullptr;
    std::span<Cluster> body;
    std::span<Cluster> hanging; ///< The spaces where it wraps, which lie outside its width.
    bool isWrapped = false;

    double width() const;
};

/// Breaks `shaped` into rows that are at most `width` wide, or into one where that is zero, and sizes its tabs.
/// A word is broken only where it is wider than a row, and a row holds at least one cluster.
void wrap(ShapedParagraph& shaped, QStringView characters, double width, std::vector<Row>& rows);

} // namespace burin::text
