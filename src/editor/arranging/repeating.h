#pragma once

#include "editor/state.h"

namespace burin {

/// A pattern of copies. Its counts include the original.
struct Repetition {
    enum class Kind : std::uint8_t { Row, Grid, Circle };

    Kind kind = Kind::Row;
    int count = 3; ///< In a grid, of columns.
    int rows = 2;  ///< Of a grid.
    Vec2 step;     ///< From one to the next in a row; from column to column and from row to row in a grid.

    // Of a circle.
    Point center;
    Angle sweep{360}; ///< From the first to the last; a whole turn is shared evenly.
    bool turnsCopies = true;
};

/// With copies of the selection, whose middle is `middle`, which are selected too. Nothing where that would make
/// more than limits::kCopies objects.
std::optional<State> repeated(const State& state, const Repetition& repetition, Point middle);

} // namespace burin
