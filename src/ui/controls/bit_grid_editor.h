#pragma once

#include "base/bit_grid.h"
#include "editor/editor.h"

#include <QWidget>

namespace burin {

class NumberField;

/// Edits a grid's cells by click and drag, or by the arrow keys and Space, and its size in two fields.
class BitGridEditor : public QWidget {
    Q_OBJECT
public:
    /// Its parts are named `name` and "-cells", "-columns", "-rows", "-invert" or "-clear". The cells are squares,
    /// centred in an area `side` pixels across.
    BitGridEditor(const QString& name, const QString& label, int side = 192);

    const BitGrid& grid() const { return m_grid; }
    void setGrid(const BitGrid& grid);

signals:
    /// Comes at every cell of a drag, all with one token. The grid may have no cell that is on.
    void edited(const burin::BitGrid& grid, burin::MergeToken token);

private:
    class Cells;

    void edit(const BitGrid& grid, MergeToken token = 0);

    BitGrid m_grid;
    Cells* m_cells;
    NumberField* m_columns;
    NumberField* m_rows;
};

} // namespace burin
