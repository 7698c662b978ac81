#include "scene/damage.h"

#include <bit>
#include <functional>
#include <unordered_map>
#include <unordered_set>

namespace burin::scene {
namespace {

using Items = std::vector<const Item*>;

/// The group's children, with the members of each chunk that `other` does not share in the place of that chunk.
Items opened(const Group& group, const Group& other) {
    std::unordered_set<const Item*> shared;
    for (const ItemPtr& child : other.children)
        shared.insert(child.get());
    Items items;
    for (const ItemPtr& child : group.children) {
        if (child->chunk() && !shared.contains(child.get()))
            std::ranges::transform(std::get<Group>(child->content).children, std::back_inserter(items),
                                   &ItemPtr::get);
        else
            items.push_back(child.get());
    }
    return items;
}

/// What an item is known by from one scene to the next.
std::uint64_t identityOf(const Item* item) {
    return item->node ? ~item->node : std::bit_cast<std::uintptr_t>(item);
}

void compare(const Item& before, const Item& after, const Transform& toScene, std::vector<Rect>& boxes);

void compareChildren(const Items& before, const Items& after, const Transform& toScene, std::vector<Rect>& boxes) {
    std::unordered_map<std::uint64_t, std::size_t> places;
    places.reserve(after.size());
    for (std::size_t i = 0; i < after.size(); ++i)
        places.emplace(identityOf(after[i]), i);

    // Items that keep their order are compared. Any other is damage, both where it was and where it is.
    const auto add = [&](const Item* item) { boxes.push_back(toScene(item->bounds)); };
    std::size_t next = 0;
    for (const Item* old : before) {
        const auto place = places.find(identityOf(old));
        if (place == places.end() || place->second < next) {
            add(old);
            continue;
        }
        while (next < place->second)
            add(after[next++]);
        compare(*old, *after[next++], toScene, boxes);
    }
    while (next < after.size())
        add(after[next++]);
}

void compare(const Item& before, const Item& after, const Transform& toScene, std::vector<Rect>& boxes) {
    if (&before == &after)
        return;
    if (passAlike(before, after)) {
        const auto& a = std::get<Group>(before.content);
        const auto& b = std::get<Group>(after.content);
        compareChildren(opened(a, b), opened(b, a), toScene * after.transform, boxes);
        return;
    }
    boxes.push_back(toScene(before.bounds));
    boxes.push_back(toScene(after.bounds));
}

} // namespace

bool passAlike(const Item& before, const Item& after) {
    const auto treatment = [](const Group& g) {
        return std::tie(g.opacity, g.clip, g.mask, g.maskMode, g.blend, g.factors, g.isolates);
    };
    const auto* a = std::get_if<Group>(&before.content);
    const auto* b = std::get_if<Group>(&after.content);
    return a && b && before.transform == after.transform && before.isCrisp == after.isCrisp &&
           treatment(*a) == treatment(*b) && !a->blur && !b->blur;
}

std::vector<Rect> damage(const Item& before, const Item& after) {
    std::vector<Rect> boxes;
    compare(before, after, {}, boxes);
    std::erase_if(boxes, std::mem_fn(&Rect::isNull));
    return boxes;
}

} // namespace burin::scene
