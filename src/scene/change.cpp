#include "scene/change.h"

#include "geometry/stroke.h"
#include "scene/damage.h"

namespace burin::scene {
namespace {

using Items = std::span<const ItemPtr>;

Split splitOf(Items before, Items after) {
    const auto [was, now] = std::ranges::mismatch(before, after);
    const auto [wasEnd, nowEnd] =
        std::mismatch(before.rbegin(), std::reverse_iterator(was), after.rbegin(), std::reverse_iterator(now));
    return {{after.begin(), now}, {was, wasEnd.base()}, {now, nowEnd.base()}, {nowEnd.base(), after.end()}};
}

bool isOneForOne(const Split& split) { return split.was.size() == 1 && split.now.size() == 1; }

/// The group that `items` are, where it only gathers objects, or chunks of them.
const Group* gathering(Items items) {
    const Item& item = *items.front();
    const auto* group = std::get_if<Group>(&item.content);
    if (!group || !group->isPlain() || item.isCrisp || item.transform != Transform{})
        return nullptr;
    return item.chunk() || group->children.empty() || group->children.front()->chunk() ? group : nullptr;
}

/// With the lines that close its subpaths, as a fill has them.
std::vector<Segment> segmentsOf(const Path& path) {
    std::vector<Segment> segments;
    segments.reserve(path.points().size());
    Point start;
    Point last;
    path.walk([&](Point point) { start = last = point; },
              [&](const Segment& segment) { last = segments.emplace_back(segment).end(); },
              [&](bool) { segments.push_back(Segment::line(last, start)); });
    return segments;
}

std::optional<Rect> changeWithin(const Shape& a, const Shape& b) {
    const auto* stroke = a.stroke();
    // Dashes shift all along a path, and a pattern may follow its bounds.
    if (a.solid || b.solid || a.region != b.region || (stroke && !stroke->dash.lengths.empty()) ||
        !std::holds_alternative<Color>(a.paint) || !std::holds_alternative<Color>(b.paint) ||
        std::get<Color>(a.paint) != std::get<Color>(b.paint))
        return std::nullopt;
    const std::vector<Segment> was = segmentsOf(*a.path);
    const std::vector<Segment> now = segmentsOf(*b.path);
    if (was.size() != now.size() || a.path->closures() != b.path->closures())
        return std::nullopt;
    Rect box;
    for (std::size_t i = 0; i < was.size(); ++i) {
        if (was[i].points != now[i].points || was[i].weight != now[i].weight)
            box = box.united(was[i].hullBounds()).united(now[i].hullBounds());
    }
    return box.inflated(stroke ? reachOf(*stroke) : 0);
}

Rect changeBetween(Items was, Items now);

Rect changeBetween(const Item& a, const Item& b) {
    std::optional<Rect> box;
    if (const auto *was = std::get_if<Shape>(&a.content), *now = std::get_if<Shape>(&b.content);
        was && now && a.transform == b.transform && a.isCrisp == b.isCrisp)
        box = changeWithin(*was, *now);
    else if (passAlike(a, b))
        box = changeBetween(std::get<Group>(a.content).children, std::get<Group>(b.content).children);
    return box ? a.transform(*box) : a.bounds.united(b.bounds);
}

Rect changeBetween(Items was, Items now) {
    Rect box;
    for (std::size_t i = 0; i < std::max(was.size(), now.size()); ++i) {
        if (i >= was.size() || i >= now.size())
            box = box.united((i < was.size() ? was : now)[i]->bounds);
        else if (was[i] != now[i])
            box = box.united(changeBetween(*was[i], *now[i]));
    }
    return box;
}

/// Takes the items from `count`, until that is below zero.
bool exhaust(Items items, int& count) {
    return std::ranges::any_of(items, [&](const ItemPtr& item) {
        const auto* group = std::get_if<Group>(&item->content);
        --count;
        return count < 0 || (group && exhaust(group->children, count));
    });
}

} // namespace

Split splitBetween(const ItemPtr& before, const ItemPtr& after) {
    Split split{.was = {before}, .now = {after}};
    while (isOneForOne(split) && gathering(split.was) && gathering(split.now)) {
        Split inner = splitOf(gathering(split.was)->children, gathering(split.now)->children);
        inner.below.insert_range(inner.below.begin(), split.below);
        inner.above.append_range(split.above);
        split = std::move(inner);
    }
    return split;
}

Rect visibleChange(const Split& split) { return changeBetween(split.was, split.now); }

bool outnumber(Items items, int count) { return exhaust(items, count); }

std::optional<Fade> fadeBetween(const ItemPtr& before, const ItemPtr& after) {
    const auto* a = std::get_if<Group>(&before->content);
    const auto* b = std::get_if<Group>(&after->content);
    if (!a || !b)
        return std::nullopt;
    if (a->opacity != b->opacity) {
        const auto at = [after](double opacity) {
            return withGroup(*after, [=](Group& group) { group.opacity = opacity; });
        };
        if (a->children != b->children || !passAlike(*before, *at(a->opacity)))
            return std::nullopt;
        return Fade{after->node, a->opacity, b->opacity, at};
    }
    const Split split = splitOf(a->children, b->children);
    auto fade =
        isOneForOne(split) && passAlike(*before, *after) ? fadeBetween(split.was[0], split.now[0]) : std::nullopt;
    if (fade) {
        fade->sceneAt = [after, place = split.below.size(), childAt = fade->sceneAt](double opacity) {
            return withGroup(*after, [&](Group& group) { group.children[place] = childAt(opacity); });
        };
    }
    return fade;
}

} // namespace burin::scene
