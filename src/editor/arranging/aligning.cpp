#include "editor/arranging/aligning.h"

#include "document/edit.h"
#include "scene/query.h"

#include <QCoreApplication>

#include <unordered_map>

namespace burin {
namespace {

using enum Alignment::Kind;

constexpr auto kAlignments = std::to_array<Alignment>({
    {"alignLeft", "align-left", phrase("Alignment", "Align Left Edges"), Align, Axis::X, 0},
    {"alignCenter", "align-center", phrase("Alignment", "Align Centres Across"), Align, Axis::X},
    {"alignRight", "align-right", phrase("Alignment", "Align Right Edges"), Align, Axis::X, 1},
    {"alignTop", "align-top", phrase("Alignment", "Align Top Edges"), Align, Axis::Y, 0},
    {"alignMiddle", "align-middle", phrase("Alignment", "Align Centres Down"), Align, Axis::Y},
    {"alignBottom", "align-bottom", phrase("Alignment", "Align Bottom Edges"), Align, Axis::Y, 1},
    {"spaceAcross", "space-across", phrase("Alignment", "Distribute Gaps Across"), Gaps, Axis::X},
    {"spaceDown", "space-down", phrase("Alignment", "Distribute Gaps Down"), Gaps, Axis::Y},
    {"spreadAcross", "spread-across", phrase("Alignment", "Distribute Centres Across"), Centers, Axis::X},
    {"spreadDown", "spread-down", phrase("Alignment", "Distribute Centres Down"), Centers, Axis::Y},
});

/// A box along one axis.
struct Stretch {
    NodeId node;
    double start;
    double size;

    double at(double fraction) const { return start + size * fraction; }
    double middle() const { return at(0.5); }
};

Stretch stretchOf(NodeId node, const Rect& box, Axis axis) {
    return axis == Axis::X ? Stretch{node, box.left, box.width()} : Stretch{node, box.top, box.height()};
}

using Shifts = std::unordered_map<NodeId, double>;

Shifts distributed(std::vector<Stretch> all, Alignment::Kind kind) {
    std::ranges::sort(all, {}, [](const Stretch& each) { return std::pair(each.middle(), each.node); });
    const auto room = [&](const Stretch& each) { return kind == Gaps ? each.size : 0; };
    const auto start = [&](const Stretch& each) { return each.middle() - room(each) / 2; };
    double free = start(all.back()) - start(all.front());
    for (const Stretch& each : std::span(all).first(all.size() - 1))
        free -= room(each);
    Shifts shifts;
    for (double next = start(all.front()); const Stretch& each : all) {
        shifts[each.node] = next - start(each);
        next += room(each) + free / static_cast<double>(all.size() - 1);
    }
    return shifts;
}

} // namespace

std::span<const Alignment> alignments() { return kAlignments; }

void alignSelection(Editor& editor, const Alignment& alignment) {
    editor.finish();
    std::vector<Stretch> all;
    for (const scene::Extent& extent : scene::extentsOf(*editor.scene(), editor.selection()))
        all.push_back(stretchOf(extent.node, extent.bounds, alignment.axis));
    if (all.size() < alignment.fewestObjects())
        return;

    Shifts shifts;
    if (alignment.kind == Align) {
        const Rect within = all.size() == 1 ? editor.document().page.rect() : editor.selectionBounds();
        for (const Stretch& each : all)
            shifts[each.node] = stretchOf(0, within, alignment.axis).at(alignment.at) - each.at(alignment.at);
    } else {
        shifts = distributed(std::move(all), alignment.kind);
    }
    const auto shift = [&](Node& node, const Transform& toDocument) {
        const double by = shifts[node.id];
        const Vec2 offset = alignment.axis == Axis::X ? Vec2{by, 0} : Vec2{0, by};
        if (const auto toParent = toDocument.inverse(); toParent && std::abs(by) > 1e-9)
            node.transform = Transform::translation((*toParent)(offset)) * node.transform;
    };
    editor.apply(alignment.kind == Align ? QCoreApplication::translate("Commands", "Align")
                                         : QCoreApplication::translate("Commands", "Distribute"),
                 changed(editor.document(), editor.selection(), shift));
}

} // namespace burin
