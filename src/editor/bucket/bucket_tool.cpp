#include "editor/bucket/bucket_tool.h"

#include "document/wording.h"
#include "editor/bucket/pouring.h"
#include "editor/editor.h"
#include "editor/solids/members.h"
#include "editor/styling/restyle.h"
#include "geometry/flatten.h"
#include "scene/query.h"

namespace burin {
namespace {

/// While the current fill is none.
constexpr Color kFirstFill{0x9e, 0xc5, 0xfe};

/// Zero unless a solid is in front there.
NodeId solidAt(const Editor& editor, const Pointer& pointer) {
    const NodePtr node = find(editor.document(), scene::innermostAt(*editor.committedScene(), pointer.position, 0));
    return node && node->solid ? node->id : 0;
}

/// One polygon that goes out to each contour and back the same way.
Highlight tintOf(const Patch& patch, const Sight& sight) {
    Polygons polygons;
    flatten(patch.path->transformed(patch.toDocument), {sight.pixel / 4}, polygons);
    Highlight tint;
    polygons.forEachContour([&](std::span<const Point> contour) {
        tint.corners.append_range(contour);
        tint.corners.insert(tint.corners.end(), {contour.front(), polygons.points.front()});
    });
    return tint;
}

} // namespace

void BucketTool::setOptions(const BucketOptions& options) {
    m_options = options;
    emit editor().changed();
    emit editor().settled();
}

bool BucketTool::isCurrent() const { return m_finder && m_finder->isFor(editor().document(), m_options); }

PatchFinder& BucketTool::finder() {
    if (m_finder && isCurrent())
        return *m_finder;
    forgetHover();
    return m_finder.emplace(editor().document(), editor().committedScene(), m_options);
}

void BucketTool::press(const Pointer& pointer) {
    Style current = *editor().currentStyle(Shared<Path>());
    if (isNone(current.fill.paint))
        current.fill.paint = kFirstFill;
    if (const NodeId solid = solidAt(editor(), pointer); solid != 0) {
        const Attribute& fill = *findAttribute("fill");
        editor().apply(restylingLabel(fill),
                       restyled(editor().document(), {memberAt(editor().document(), solid, pointer)}, fill,
                                setting(fill, current.fill.paint)));
        return;
    }
    const Result<Patch> patch = finder().patchAt(pointer.position, PatchFinder::Effort::Whole);
    if (!patch) {
        emit editor().message(translated(patch.error()));
        return;
    }
    m_clicked = pointer.position;
    forgetHover();
    const Document before = editor().document();
    editor().apply(tr("Fill region"),
                   poured(editor().committed(), finder().survey(), *patch, pointer.position, current));
    if (editor().document() == before)
        emit editor().message(tr("Nothing changed: this region has that fill already, or lies under a stroke."));
}

void BucketTool::hover(const Pointer& pointer) {
    if (m_clicked && pointer.isNear(*m_clicked))
        return;
    m_clicked.reset();
    m_hovered =
        solidAt(editor(), pointer) != 0 ? Patch{} : finder().patchAt(pointer.position, PatchFinder::Effort::Glance);
}

void BucketTool::finish() {
    forgetHover();
    m_clicked.reset();
    m_finder.reset();
}

QString BucketTool::hint() const {
    return !m_hovered && isCurrent() ? translated(m_hovered.error())
                                     : tr("Click a region to fill it · Click it again to change its colour");
}

Furniture BucketTool::furniture() const {
    // Past this, tinting takes longer than a frame.
    constexpr std::size_t kMostTintedCorners = 4000;

    Furniture furniture = Tool::furniture();
    if (!m_hovered || m_hovered->path->isEmpty() || !isCurrent())
        return furniture;
    if (Highlight tint = tintOf(*m_hovered, editor().sight()); tint.corners.size() <= kMostTintedCorners)
        furniture.emplace_back(std::move(tint));
    furniture.emplace_back(Trace{m_hovered->path, m_hovered->toDocument});
    return furniture;
}

BucketTool* bucketInHand(const Editor& editor) { return dynamic_cast<BucketTool*>(&editor.tool()); }

} // namespace burin
