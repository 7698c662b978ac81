#include "editor/arranging/repeating.h"

#include "base/limits.h"
#include "editor/copying.h"

namespace burin {
namespace {

using Kind = Repetition::Kind;

std::int64_t nodesIn(const Node& node) {
    std::int64_t count = 1;
    for (const NodePtr& child : node.children().nodes())
        count += nodesIn(*child);
    return count;
}

Transform placeOf(int index, const Repetition& how, Point middle) {
    if (how.kind == Kind::Row)
        return Transform::translation(how.step * index);
    if (how.kind == Kind::Grid) {
        const auto [row, column] = std::div(index, how.count);
        return Transform::translation({how.step.x * column, how.step.y * row});
    }
    const int steps = std::abs(how.sweep.degrees) >= 360 ? how.count : how.count - 1;
    const Transform turn = Transform::rotation({how.sweep.degrees * index / steps}).about(how.center);
    return how.turnsCopies ? turn : Transform::translation(turn(middle) - middle);
}

} // namespace

std::optional<State> repeated(const State& state, const Repetition& repetition, Point middle) {
    std::int64_t nodes = 0;
    for (const Placed& object : locate(state.document, state.selection))
        nodes += nodesIn(*object.node);
    const std::int64_t places =
        std::int64_t{repetition.count} * (repetition.kind == Kind::Grid ? repetition.rows : 1);
    if (places - 1 > limits::kCopies / std::max<std::int64_t>(nodes, 1))
        return std::nullopt;
    std::vector<Transform> maps;
    for (int index = 1; index < places; ++index)
        maps.push_back(placeOf(index, repetition, middle));
    State result = withCopies(state, maps);
    result.selection = result.selection.united(state.selection);
    if (repetition.kind == Kind::Circle)
        result.pivot = repetition.center;
    return result;
}

} // namespace burin
