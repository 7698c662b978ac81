#include "editor/layers/rows.h"

#include "document/selected.h"
#include "editor/layers.h"

namespace burin {

Rows::Rows(const Document& document, const Selection& expanded) : m_layers(document.layers) {
    add(m_layers, expanded, kNone, 0);
}

void Rows::add(const Children& children, const Selection& expanded, int parent, int depth) {
    auto index = static_cast<int>(children.size());
    for (const auto& chunk : children.chunks() | std::views::reverse) {
        const bool mayExpand = chunk->mayHold(expanded);
        const auto isExpanded = [&](const NodePtr& node) { return expanded.contains(node->id); };
        const auto end = chunk->nodes.rend();
        for (auto top = chunk->nodes.rbegin(); top != end;) {
            const auto open = mayExpand ? std::find_if(top, end, isExpanded) : end;
            const auto count = static_cast<int>(open - top) + (open == end ? 0 : 1);
            const std::size_t run = m_runs.size();
            m_runs.push_back({chunk.get(), m_size, count, {0, &*top, parent, depth, index - 1}});
            m_size += count;
            index -= count;
            top += count;
            if (open != end)
                add((*open)->children(), expanded, m_size - 1, depth + 1);
            m_runs[run].top.end = m_size;
        }
    }
}

Rows::Row Rows::at(int row) const {
    const Run& run = std::ranges::upper_bound(m_runs, row, {}, &Run::first)[-1];
    const int down = row - run.first;
    const NodePtr* node = run.top.node - down;
    return {(*node)->id,          node,
            run.top.parent,       run.top.depth,
            run.top.index - down, down + 1 == run.count ? run.top.end : row + 1};
}

Placed Rows::placed(int row) const {
    const Row own = at(row);
    if (own.parent == kNone)
        return {*own.node};
    return {*own.node, placed(own.parent).toDocument(), at(own.parent).id};
}

QString Rows::name(int row) const { return at(row).depth == 0 ? layerName(node(row)) : objectLabel(node(row)); }

int Rows::find(const Selection& ids) const {
    for (const Run& run : m_runs) {
        const SelectionInChunk near(ids, *run.chunk);
        for (int down = 0; !near.isEmpty() && down < run.count; ++down) {
            if (near.contains(*run.top.node[-down]))
                return run.first + down;
        }
    }
    return kNone;
}

Selection Rows::range(int from, int to) const {
    const bool ofLayers = at(from).depth == 0;
    std::vector<NodeId> ids;
    for (int row = std::min(from, to); row <= std::max(from, to);) {
        const bool counts = (at(row).depth == 0) == ofLayers;
        if (counts)
            ids.push_back(at(row).id);
        row = counts ? at(row).end : row + 1;
    }
    return Selection(std::move(ids));
}

int Rows::rowAt(double y) const { return static_cast<int>(std::clamp(y, 0.0, size() - 1.0)); }

Rows::Drop Rows::beside(int row, bool isAbove) const {
    const Row own = at(row);
    return {own.parent == kNone ? 0 : at(own.parent).id, static_cast<std::size_t>(own.index + (isAbove ? 1 : 0)),
            isAbove ? row : own.end, own.depth};
}

std::optional<Rows::Drop> Rows::dropOfObjects(const Selection& objects, double y, int depth) const {
    int row = rowAt(y);
    const double part = y - row;
    const bool isAbove = part < (node(row).as<Group>() ? 0.25 : 0.5);
    const bool isInto =
        at(row).depth == 0 || (node(row).as<Group>() && !isAbove && (part < 0.75 || isExpanded(row)));
    const int shallowest = y >= size() ? 1 : std::max(depth, 1);
    while (!isInto && !isAbove && at(row).index == 0 && at(row).depth > shallowest)
        row = at(row).parent;

    const auto isDragged = [&](const Node& outer) { return objects.contains(outer.id); };
    if (findOutwards(isInto ? row : at(row).parent, isDragged) != kNone)
        return std::nullopt;
    if (isInto)
        return Drop{at(row).id, node(row).children().size(), row, at(row).depth + 1, true};
    return beside(row, isAbove);
}

Rows::Drop Rows::dropOfLayers(double y) const {
    int row = rowAt(y);
    while (at(row).parent != kNone)
        row = at(row).parent;
    return beside(row, y < row + 0.5);
}

} // namespace burin
