#pragma once

// Stage 3: dropping the triangles and edges that cannot show, and sorting the rest into rows of blocks.

#include "mesh/vertices.h"

namespace burin::mesh {

/// A triangle of a mesh, or a part that clipping left of one. Its corners are snapped, and run clockwise.
struct Piece {
    std::array<std::int32_t, 3> x{};
    std::array<std::int32_t, 3> y{};
    std::uint32_t triangle = 0;
    std::uint32_t body : 31 = 0;
    std::uint32_t showsBack : 1 = 0;

    PixelRect pixels(const SampleGrid& grid) const {
        return {grid.pixelOf(std::min({x[0], x[1], x[2]})), grid.pixelOf(std::min({y[0], y[1], y[2]})),
                grid.pixelOf(std::max({x[0], x[1], x[2]})) + 1, grid.pixelOf(std::max({y[0], y[1], y[2]})) + 1};
    }
};

/// An edge to be inked, or a point where its ends are alike.
struct InkLine {
    Point from;
    Point to;
    float fromDepth = 0;
    float toDepth = 0;
    std::uint32_t body = 0;
    bool isRear = false; ///< It lies behind the body's translucent faces.
    PixelRect pixels;
};

/// What one batch leaves for a row of blocks.
struct Row {
    std::vector<Piece> pieces;
    std::vector<InkLine> lines;
};

/// Calls `use` with the index, from that of `first`, of each block of `size` that meets the pixels from `begin` to
/// `end`, within those from `first` to `last`.
void forEachBlock(int begin, int end, int first, int last, int size, auto&& use) {
    // Whole blocks are drawn, so that no pixel depends on the area.
    const int least = std::max(std::max(begin, 0) / size, first / size);
    const int most = end > 0 ? std::min((end - 1) / size, (last - 1) / size) : -1;
    for (int block = least; block <= most; ++block)
        use(block - first / size);
}

// Each adds to `rows`, which has one for each row of blocks that meets the area.
void cullTriangles(const Setting& setting, const Batch& batch, const PlacedBody& placed, std::span<Row> rows);
/// The batch is of vertices where the body shows points.
void cullEdges(const Setting& setting, const Batch& batch, const PlacedBody& placed, std::span<Row> rows);

} // namespace burin::mesh
