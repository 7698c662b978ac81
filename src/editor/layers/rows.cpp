#include "editor/layers/rows.h"

#include "editor/layers.h"

namespace burin {

Rows::Rows(const Document& document, const Selection& expanded) : m_layers(document.layers) {
    add(m_layers, expanded, kNone, 0);
}

void Rows::add(const Children& children, const Selection& expanded, int parent, int depth) {
    auto index = static_cast<int>(children.size());
    for (const auto& chunk : children.chunks() | std::views::reverse) {
        const bool mayExpand = chunk->mayHold(expanded);
        for (const NodePtr& node : chunk->nodes | std::views::reverse) {
            const int row = size();
            m_rows.push_back({node->id, &node, parent, depth, --index, row + 1});
            if (mayExpand && expanded.contains(node->id)) {
                add(node->children(), expanded, row, depth + 1);
                m_rows[row].end = size();
            }
        }
    }
}

Placed Rows::placed(int row) const {
    const Row& own = m_rows[row];
    if (own.parent == kNone)
        return {*own.node};
    return {*own.node, placed(own.parent).toDocument(), m_rows[own.parent].id};
}

QString Rows::name(int row) const { return m_rows[row].depth == 0 ? layerName(node(row)) : objectLabel(node(row)); }

int Rows::find(const Selection& ids) const {
    if (ids.isEmpty())
        return kNone;
    const NodeId lowest = *ids.begin();
    const NodeId highest = *std::prev(ids.end());
    const auto found = std::ranges::find_if(
        m_rows, [&](const Row& row) { return row.id >= lowest && row.id <= highest && ids.contains(row.id); });
    return found == m_rows.end() ? kNone : static_cast<int>(found - m_rows.begin());
}

Selection Rows::range(int from, int to) const {
    const bool ofLayers = m_rows[from].depth == 0;
    std::vector<NodeId> ids;
    for (int row = std::min(from, to); row <= std::max(from, to);) {
        const bool counts = (m_rows[row].depth == 0) == ofLayers;
        if (counts)
            ids.push_back(m_rows[row].id);
        row = counts ? m_rows[row].end : row + 1;
    }
    return Selection(std::move(ids));
}

int Rows::rowAt(double y) const { return static_cast<int>(std::clamp(y, 0.0, size() - 1.0)); }

Rows::Drop Rows::beside(int row, bool isAbove) const {
    const Row& own = m_rows[row];
    return {own.parent == kNone ? 0 : m_rows[own.parent].id,
            static_cast<std::size_t>(own.index + (isAbove ? 1 : 0)), isAbove ? row : own.end, own.depth};
}

std::optional<Rows::Drop> Rows::dropOfObjects(const Selection& objects, double y, int depth) const {
    int row = rowAt(y);
    const double part = y - row;
    const bool isAbove = part < (node(row).as<Group>() ? 0.25 : 0.5);
    const bool isInto =
        m_rows[row].depth == 0 || (node(row).as<Group>() && !isAbove && (part < 0.75 || isExpanded(row)));
    const int shallowest = y >= size() ? 1 : std::max(depth, 1);
    while (!isInto && !isAbove && m_rows[row].index == 0 && m_rows[row].depth > shallowest)
        row = m_rows[row].parent;

    const auto isDragged = [&](const Node& outer) { return objects.contains(outer.id); };
    if (findOutwards(isInto ? row : m_rows[row].parent, isDragged) != kNone)
        return std::nullopt;
    if (isInto)
        return Drop{m_rows[row].id, node(row).children().size(), row, m_rows[row].depth + 1, true};
    return beside(row, isAbove);
}

Rows::Drop Rows::dropOfLayers(double y) const {
    int row = rowAt(y);
    while (m_rows[row].parent != kNone)
        row = m_rows[row].parent;
    return beside(row, y < row + 0.5);
}

bool holdsAny(const Node& group, const Selection& ids) {
    const auto isOrHolds = [&](const NodePtr& node) { return ids.contains(node->id) || holdsAny(*node, ids); };
    return std::ranges::any_of(group.children().chunks(), [&](const Children::ChunkPtr& chunk) {
        return chunk->mayHold(ids) && std::ranges::any_of(chunk->nodes, isOrHolds);
    });
}

} // namespace burin
