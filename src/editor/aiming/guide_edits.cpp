#include "editor/aiming/guide_edits.h"

#include "editor/aiming/aim.h"
#include "editor/aiming/surroundings.h"

namespace burin {
namespace {

double gapBetween(const Guide& guide, Point point) {
    return std::abs(cross(point - guide.through, direction(guide.angle)));
}

} // namespace

std::optional<std::size_t> guideAt(const Editor& editor, const Pointer& pointer) {
    const auto& guides = editor.document().guides;
    const auto gap = [&](const Guide& guide) { return gapBetween(guide, pointer.position); };
    const auto nearest = std::ranges::min_element(guides, {}, gap);
    if (!editor.aim().snapping().showsGuides || nearest == guides.end() || gap(*nearest) > pointer.reach())
        return std::nullopt;
    return nearest - guides.begin();
}

Document withGuide(Document document, std::size_t index, std::optional<Guide> guide) {
    auto& guides = document.guides;
    if (index < guides.size() && guide)
        guides[index] = *guide;
    else if (index < guides.size())
        guides.erase(guides.begin() + static_cast<std::ptrdiff_t>(index));
    else if (guide)
        guides.push_back(*guide);
    return document;
}

void addGuidesAlongSelection(Editor& editor) {
    constexpr std::size_t kMostAdded = 100;
    editor.finish();
    Document document = editor.document();
    const Rect box = editor.selectionBounds();
    Surroundings own;
    for (const Placed& object : locate(document, editor.selection()))
        own.add(object.node->content, object.toDocument(), box.inflated(1));
    std::erase_if(own.segments, [](const Segment& side) {
        return side.kind != Segment::Kind::Line || side.start() == side.end();
    });
    // What has no straight side has its centre lines.
    if (own.segments.empty() && !box.isNull())
        own.segments = {Segment::line(box.center(), box.center() + Vec2{1, 0}),
                        Segment::line(box.center(), box.center() + Vec2{0, 1})};
    for (const Segment& side : own.segments | std::views::take(kMostAdded)) {
        const auto liesOn = [&](const Guide& guide) {
            return gapBetween(guide, side.start()) + gapBetween(guide, side.end()) < 1e-6;
        };
        if (std::ranges::none_of(document.guides, liesOn))
            document.guides.push_back(
                {side.start(), {std::fmod(angleOf(side.end() - side.start()).degrees + 180, 180)}});
    }
    editor.apply(QCoreApplication::translate("Commands", "Add guides"), std::move(document));
}

void removeGuides(Editor& editor) {
    editor.finish();
    Document document = editor.document();
    document.guides.clear();
    editor.apply(QCoreApplication::translate("Commands", "Remove guides"), std::move(document));
}

} // namespace burin
