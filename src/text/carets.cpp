#include "text/carets.h"

#include <numeric>

namespace burin::text {
namespace {

/// The cell that holds `position`, or the end of the cells.
auto cellAt(const Line& line, Position position) {
    return std::ranges::upper_bound(line.cells, position, {}, &Cell::end);
}

double endOf(const Line& line) { return line.cells.empty() ? line.box.left : line.cells.back().trailing; }

Rect across(const Line& line, double from, double to) {
    return Rect::spanning({from, line.box.top}, {to, line.box.bottom});
}

const Line& lineAt(const Layout& layout, Point point) {
    // Lines that are set tightly overlap, so the middle of a gap divides them.
    const auto below = std::ranges::adjacent_find(layout.lines, [&](const Line& upper, const Line& lower) {
        return point.y <= std::midpoint(upper.box.bottom, lower.box.top);
    });
    return below == layout.lines.end() ? layout.lines.back() : *below;
}

} // namespace

std::size_t lineOf(const Layout& layout, Position position) {
    const auto& lines = layout.lines;
    return std::ranges::upper_bound(lines.begin() + 1, lines.end(), position, {}, &Line::begin) - lines.begin() - 1;
}

Position lastPositionIn(const Line& line) { return line.isWrapped ? line.cells.back().begin : line.end; }

Rect caretAt(const Layout& layout, Position position) {
    const Line& line = layout.lines[lineOf(layout, position)];
    const auto cell = cellAt(line, position);
    const double x = cell == line.cells.end() ? endOf(line) : cell->leading;
    return across(line, x, x);
}

Position positionAt(const Layout& layout, Point point) {
    const Line& line = lineAt(layout, point);
    const auto distanceTo = [&](double x) { return std::abs(x - point.x); };
    const auto nearest =
        std::ranges::min_element(line.cells, {}, [&](const Cell& c) { return distanceTo(c.leading); });
    return nearest == line.cells.end() || distanceTo(endOf(line)) <= distanceTo(nearest->leading)
               ? lastPositionIn(line)
               : nearest->begin;
}

Position characterAt(const Layout& layout, Point point) {
    const Line& line = lineAt(layout, point);
    const auto nearest = std::ranges::min_element(line.cells, {}, [&](const Cell& cell) {
        return std::abs(point.x - cell.leading) + std::abs(point.x - cell.trailing) -
               std::abs(cell.trailing - cell.leading);
    });
    return nearest == line.cells.end() ? line.begin : nearest->begin;
}

Position nextPosition(const Layout& layout, Position position) {
    const Line& line = layout.lines[lineOf(layout, position)];
    const auto cell = cellAt(line, position);
    return cell != line.cells.end() ? cell->end : std::min(line.end + 1, layout.lines.back().end);
}

Position previousPosition(const Layout& layout, Position position) {
    if (position <= 0)
        return 0;
    const Line& line = layout.lines[lineOf(layout, position - 1)];
    const auto cell = cellAt(line, position - 1);
    return cell != line.cells.end() ? cell->begin : line.end;
}

std::vector<Rect> boxesOf(const Layout& layout, Position begin, Position end) {
    std::vector<Rect> boxes;
    for (std::size_t index = lineOf(layout, begin); begin < end && index <= lineOf(layout, end); ++index) {
        const Line& line = layout.lines[index];
        double reached = Rect::kInfinity;
        for (auto cell = cellAt(line, begin); cell != line.cells.end() && cell->begin < end; ++cell) {
            const Rect box = across(line, cell->leading, cell->trailing);
            if (std::abs(cell->leading - reached) < 1e-6 * line.box.height())
                boxes.back() = boxes.back().united(box);
            else
                boxes.push_back(box);
            reached = cell->trailing;
        }
        // A line break has no width, but must show that it is included.
        if (line.end < end && !line.isWrapped)
            boxes.push_back(across(line, line.box.right, line.box.right + line.box.height() / 4));
    }
    return boxes;
}

} // namespace burin::text
