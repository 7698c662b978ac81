#pragma once

#include "editor/state.h"

#include <optional>

namespace burin {

/// A document as the rows of a tree, frontmost first. Building it or finding a node is one pass over the rows.
class Rows {
public:
    static constexpr int kNone = -1;

    struct Row {
        NodeId id = 0;
        const NodePtr* node = nullptr;
        int parent = kNone; ///< Its row.
        int depth = 0;      ///< Zero for a layer.
        int index = 0;      ///< Among its siblings, from the back.
        int end = 0;        ///< The row after all that it holds.
    };

    /// Where dragged rows would go.
    struct Drop {
        NodeId parent = 0;     ///< Zero for among the layers.
        std::size_t index = 0; ///< Among its children as they are now.
        int row = 0;           ///< The one that they go into, or else the one below the gap.
        int depth = 0;
        bool isInto = false;
    };

    Rows() = default;
    /// The children of `expanded` have rows, wherever those themselves do.
    Rows(const Document& document, const Selection& expanded);

    int size() const { return m_size; }
    Row operator[](int row) const { return at(row); }
    const Node& node(int row) const { return **at(row).node; }
    Placed placed(int row) const;
    QString name(int row) const;
    bool isExpanded(int row) const { return at(row).end > row + 1; }

    /// The first row of any of `ids`, or kNone.
    int find(const Selection& ids) const;

    /// The innermost of `row` and the rows that it lies in for which `test(node)` holds, or kNone.
    int findOutwards(int row, const auto& test) const {
        while (row != kNone && !test(node(row)))
            row = at(row).parent;
        return row;
    }

    /// From one row to another in either order: the layers if `from` is one, or else the outermost objects.
    Selection range(int from, int to) const;

    /// For a pointer that is `y` rows from the top. Where the gap there ends several groups, `depth` chooses among
    /// them. Nothing where a group would go into itself.
    std::optional<Drop> dropOfObjects(const Selection& objects, double y, int depth) const;
    Drop dropOfLayers(double y) const;

private:
    /// Neighbours in one chunk, of which only the last can be expanded. An edit then costs no time for each row.
    struct Run {
        const Children::Chunk* chunk = nullptr;
        int first = 0; ///< The row that `top` describes.
        int count = 0;
        Row top; ///< But its `end` is that of the last.
    };

    void add(const Children& children, const Selection& expanded, int parent, int depth);
    Row at(int row) const;
    int rowAt(double y) const;
    Drop beside(int row, bool isAbove) const;

    Children m_layers; ///< Keeps the nodes alive.
    std::vector<Run> m_runs;
    int m_size = 0;
};

} // namespace burin
