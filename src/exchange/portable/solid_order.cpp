#include "exchange/portable/solid_order.h"

#include "base/progress.h"

#include <numeric>

namespace burin::portability {
namespace {

using Layer = SolidView::Layer;
using Shard = SolidView::Shard;

/// The part of `shard` that `other` is in front of.
Convex hiddenPartOf(const SolidView& view, const Shard& shard, const Shard& other) {
    Convex shared = overlapOf(shard.corners, other.corners, view.slack);
    const auto lead = [&](Point point) { return other.depthAt(point) - shard.depthAt(point); };
    if (std::ranges::any_of(shared, [&](Point point) { return lead(point) > view.depthSlack; }))
        return partWhere(shared, lead);
    const bool isLevel = std::ranges::all_of(shared, [&](Point point) { return lead(point) >= -view.depthSlack; });
    return isLevel && view.faces[other.face].rank > view.faces[shard.face].rank ? shared : Convex();
}

/// Calls `use(other, part)` for each face that `isAsked` about and hides a part of `face`. Returns how many pairs
/// of shards that took.
std::size_t forEachInFront(const SolidView& view, std::size_t face, auto isAsked, auto use) {
    stopIfCancelled();
    std::size_t pairs = 0;
    for (const std::size_t index : view.faces[face].shards) {
        const Shard& shard = view.shards[index];
        view.tree.forEachTouching(boundsOf(shard.corners), [&](std::size_t near) {
            const Shard& other = view.shards[near];
            ++pairs;
            if (other.face == face || !isAsked(other.face))
                return;
            if (const Convex part = hiddenPartOf(view, shard, other); part.size() > 2)
                use(other.face, part);
        });
    }
    return pairs;
}

/// By layer, and then by the depth of a corner.
std::vector<std::size_t> roughOrderOf(const SolidView& view) {
    std::vector<std::size_t> order(view.faces.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, {}, [&](std::size_t face) {
        return std::tuple(view.faces[face].layer, view.shards[view.faces[face].shards[0]].depth, face);
    });
    return order;
}

/// Each after all that are `behind` it, except where that would go round in a circle.
std::vector<std::size_t> sorted(const std::vector<std::size_t>& faces,
                                std::vector<std::vector<std::size_t>> behind) {
    std::vector<std::size_t> order;
    std::vector<bool> isMet(faces.size());
    std::vector<std::size_t> waiting;
    const auto meet = [&](std::size_t face) {
        if (!isMet[face])
            waiting.push_back(face);
        isMet[face] = true;
    };
    for (const std::size_t face : faces) {
        for (meet(face); !waiting.empty();) {
            if (std::vector<std::size_t>& left = behind[waiting.back()]; left.empty()) {
                order.push_back(waiting.back());
                waiting.pop_back();
            } else {
                meet(left.back());
                left.pop_back();
            }
        }
    }
    return order;
}

} // namespace

std::optional<std::vector<OrderedFace>> paintingOrderOf(const SolidView& view) {
    constexpr std::size_t kMostPairs = 30'000'000;
    std::size_t pairs = 0;
    std::vector<std::vector<std::size_t>> behind(view.faces.size());
    for (std::size_t face = 0; face < view.faces.size(); ++face) {
        const Layer layer = view.faces[face].layer;
        const auto isNews = [&](std::size_t other) {
            return layer != Layer::Clear && view.faces[other].layer == layer &&
                   (behind[other].empty() || behind[other].back() != face);
        };
        pairs += forEachInFront(view, face, isNews,
                                [&](std::size_t other, const Convex&) { behind[other].push_back(face); });
        if (pairs > kMostPairs)
            return std::nullopt;
    }

    std::vector<OrderedFace> ordered;
    std::vector<bool> isEarlier(view.faces.size());
    bool isMuddled = false;
    for (const std::size_t face : sorted(roughOrderOf(view), std::move(behind))) {
        if (view.faces[face].layer != Layer::Clear) {
            std::vector<Convex>& cuts = ordered.emplace_back(OrderedFace{face}).cuts;
            forEachInFront(
                view, face, [&](std::size_t other) -> bool { return isEarlier[other]; },
                [&](std::size_t other, const Convex& part) {
                    isMuddled = isMuddled || view.faces[other].layer == Layer::Translucent;
                    cuts.push_back(part);
                });
        }
        isEarlier[face] = true;
    }
    return isMuddled ? std::nullopt : std::optional(std::move(ordered));
}

} // namespace burin::portability
