#include "editor/arranging/clipping.h"

#include "document/edit.h"
#include "document/lineage.h"
#include "editor/arranging/grouping.h"
#include "editor/solids/flat_outlines.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct Clipping {
    Q_DECLARE_TR_FUNCTIONS(Clipping)
};

void findClipped(const Node& node, std::vector<NodeId>& found) {
    if (const auto* group = node.as<Group>(); group && (group->clip || group->mask)) {
        found.push_back(node.id);
        return;
    }
    for (const NodePtr& child : node.children().nodes())
        findClipped(*child, found);
}

/// In its own coordinates. Nothing where it has no inside.
std::optional<Clip> clipOf(const Node& node) {
    if (node.solid || node.as<Group>() || node.as<Dimension>() || node.as<Mark>())
        return std::nullopt;
    Path path = flatOutlineOf(node);
    if (const Rect box = path.bounds(); path.points().size() < 3 || box.width() <= 0 || box.height() <= 0)
        return std::nullopt;
    return Clip{std::move(path), node.as<Text>() ? FillRule::NonZero : node.style->fill.rule};
}

/// The simplest shape with that outline.
Content shapeOf(const Shared<Path>& path) {
    const Rect box = path->bounds();
    const auto isIt = [&](const Path& other) {
        return std::ranges::equal(path->points(), other.points(),
                                  [](Point a, Point b) { return distance(a, b) < 1e-9; });
    };
    if (isIt(Path::rectangle(box)))
        return Rectangle{box};
    if (isIt(Path::ellipse(box.center(), box.size() / 2)))
        return Ellipse{box.center(), box.size() / 2};
    return path;
}

} // namespace

void clipToShape(Editor& editor) {
    editor.finish();
    const std::vector<Placed> objects = locate(editor.document(), editor.selection());
    const std::optional<Clip> clip = objects.size() < 2 ? std::nullopt : clipOf(*objects.back().node);
    if (!clip) {
        emit editor.message(
            Clipping::tr("Select objects together with a shape or a text that lies in front of them. "
                         "A line, a solid or a group cannot clip."));
        return;
    }
    std::optional<State> state = requireGrouped(editor, editor.committed());
    if (!state)
        return;
    const Node& shape = *objects.back().node;
    state->document = changed(removed(state->document, {shape.id}), state->selection, [&](Node& node) {
        std::get<Group>(node.content).clip = Clip{clip->path->transformed(shape.transform), clip->rule};
    });
    editor.apply(Clipping::tr("Clip to shape"), std::move(*state));
}

void releaseClips(Editor& editor) {
    editor.finish();
    if (editor.selection().isEmpty() && !editor.requireDrawableLayer())
        return;
    std::vector<NodeId> found;
    const Selection within = editor.selection().isEmpty() ? Selection{editor.layer().id} : editor.selection();
    for (const Placed& object : locate(editor.document(), within))
        findClipped(*object.node, found);
    if (found.empty()) {
        emit editor.message(Clipping::tr("Nothing here is clipped or masked."));
        return;
    }

    const Selection clipped(std::move(found));
    const NodeId layer = editor.committed().layer;
    std::vector<NodeId> outlines;
    const auto release = [&](std::vector<NodePtr>& siblings) {
        for (const NodePtr& node : std::exchange(siblings, {})) {
            if (!clipped.contains(siblings.emplace_back(node)->id))
                continue;
            Node bare = *node;
            bare.content = Group{node->children()};
            std::optional<Node> outline;
            if (const std::optional<Clip>& clip = node->as<Group>()->clip) {
                outline = {shapeOf(clip->path), Style{.stroke = {{}, kBlack}, .fill = {.rule = clip->rule}}};
                outlines.push_back(outline->id);
            }
            if (outline && node->id == layer)
                bare.content = Group{node->children().inserted(kOnTop, std::array{share(*outline)})};
            siblings.back() = share(std::move(bare));
            if (outline && node->id != layer) {
                outline->transform = node->transform;
                siblings.push_back(share(std::move(*outline)));
            }
        }
    };
    Document document = withSiblingsChanged(editor.document(), clipped, release);
    editor.apply(Clipping::tr("Release clip or mask"),
                 State{std::move(document), editor.selection().united(Selection(std::move(outlines))), layer});
}

} // namespace burin
