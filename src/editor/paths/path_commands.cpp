#include "editor/paths/path_commands.h"

#include "base/limits.h"
#include "document/edit.h"
#include "editor/paths/figure.h"
#include "editor/paths/shape_paths.h"
#include "editor/solids/flat_outlines.h"
#include "editor/solids/members.h"
#include "geometry/offsetting.h"
#include "geometry/path_data.h"
#include "geometry/stroke.h"
#include "scene/resolve_paint.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(PathCommands)
};

bool holdsPrimitive(const NodePtr& node) {
    return isPrimitive(*node) || std::ranges::any_of(node->children().nodes(), holdsPrimitive);
}

/// Returns whether it had to.
bool refusePrimitives(Editor& editor) {
    const bool refuses =
        std::ranges::any_of(locate(editor.document(), editor.selection()), holdsPrimitive, &Placed::node);
    if (refuses)
        emit editor.message(Words::tr("Of solids, only an extrusion or a revolution has an outline to work on."));
    return refuses;
}

bool hasTooManyDashes(const Node& shape) {
    return !isNone(shape.style->stroke.paint) && hasTooManyDashes(*pathOfShape(shape), shape.style->stroke.dash);
}

void refuseDashes(Editor& editor) {
    emit editor.message(
        Words::tr("A stroke has more than the limit of %L1 dashes for an outline, so nothing was changed.")
            .arg(limits::kOutlinedDashes));
}

/// Gives `merged` the first solid and the first motion among `operands`, where it has none of its own.
void inherit(Node& merged, std::span<const Placed> operands) {
    for (const Placed& operand : operands) {
        if (!merged.solid)
            merged.solid = operand.node->solid;
        if (merged.motion == Motion{})
            merged.motion = operand.node->motion;
    }
}

void applyOrSay(Editor& editor, const QString& label, State state, const QString& excuse) {
    editor.finish();
    if (!isSameDrawing(state.document, editor.document()))
        editor.apply(label, std::move(state));
    else if (!refusePrimitives(editor))
        emit editor.message(excuse);
}

State convertedToPaths(State state) {
    const Units units = state.document.units;
    state.document =
        changed(std::move(state.document), state.selection, [&](Node& node) { node = asPaths(node, units); });
    return state;
}

bool outlineStroke(Node& shape, const Shared<Path>& path, const Transform& toDocument) {
    const Style style = *shape.style;
    // A hairline's width is not in the shape's own coordinates.
    const Transform toPen = style.stroke.isHairline ? toDocument : Transform{};
    const auto fromPen = toPen.inverse();
    if (isNone(style.stroke.paint) || !fromPen)
        return false;
    const StrokeStyle stroke =
        style.stroke.isHairline ? hairlineAt(style.stroke, toPen.meanScale(), 1) : StrokeStyle(style.stroke);
    const Path outline = strokeOutline({path->transformed(toPen), style.fill.rule}, stroke).transformed(*fromPen);
    if (outline.isEmpty() || !isWritable(outline))
        return false;

    Style filled = filledLikeStroke(style);
    auto* gradient = std::get_if<Gradient>(&filled.fill.paint);
    if (const auto toFractions = scene::PaintFrame{outline}.fromFractions().inverse(); gradient && toFractions) {
        const Transform toNewBox = *toFractions * scene::PaintFrame{*path, style.stroke.width / 2}.fromFractions();
        gradient->from = toNewBox(gradient->from);
        gradient->to = toNewBox(gradient->to);
    }
    if (isNone(style.fill.paint) || shape.as<Line>()) {
        shape.content = Shared(outline);
        shape.style = std::move(filled);
        return true;
    }
    const auto part = [](Content content, const Fill& fill) {
        Style plain;
        plain.fill = fill;
        return share({std::move(content), std::move(plain)});
    };
    std::array parts{part(shape.content, style.fill), part(Shared(outline), filled.fill)};
    if (style.stroke.isBehindFill)
        std::ranges::reverse(parts);
    shape.content = Group{Children(parts)};
    shape.style = withCharacterStyle(style, {});
    return true;
}

bool reverseShape(Node& shape, const Shared<Path>& path, const Transform&) {
    if (auto* arc = std::get_if<Arc>(&shape.content)) {
        arc->start = {std::remainder((arc->start + arc->sweep).degrees, 360)};
        arc->sweep = -arc->sweep;
        return true;
    }
    std::vector<Strand> strands = strandsOf(*path);
    std::ranges::for_each(strands, &Strand::reverse);
    // The arrowheads are on the first subpath and the last.
    std::ranges::reverse(strands);
    shape.content = contentLike(shape.content, pathOfStrands(strands));
    return true;
}

bool isWhollyEditable(const NodePtr& node) {
    return isEditable(*node) && std::ranges::all_of(node->children().nodes(), isWhollyEditable);
}

/// Replaces the selection with the path that `make(converted, toResult)` gives. That is handed the state with the
/// selection as paths, and the map from the document to the coordinates of the backmost of them.
void mergeSelection(Editor& editor, const QString& label, bool fillsStrokes,
                    const std::function<Path(const State&, const Transform&)>& make) {
    editor.finish();
    if (!std::ranges::all_of(locate(editor.document(), editor.selection()), isWhollyEditable, &Placed::node)) {
        emit editor.message(Words::tr("The selection holds hidden or locked objects. Show and unlock them first."));
        return;
    }
    if (refusePrimitives(editor))
        return;
    const State state = convertedToPaths(editor.committed());
    const std::vector<Placed> leaves = leavesOf(state.document, state.selection);
    const auto isOutlined = [&](const Node& shape) {
        return fillsStrokes && isOnlyStroke(shape, *pathOfShape(shape));
    };
    if (std::ranges::any_of(
            leaves, [&](const Placed& leaf) { return isOutlined(*leaf.node) && hasTooManyDashes(*leaf.node); })) {
        refuseDashes(editor);
        return;
    }
    const auto toResult = leaves.empty() ? std::nullopt : leaves[0].toDocument().inverse();
    const Path path = toResult ? make(state, *toResult) : Path();
    if (!toResult || path.isEmpty() || !isWritable(path)) {
        emit editor.message(Words::tr("That would leave nothing, so the objects are unchanged."));
        return;
    }
    const Node& model = *leaves[0].node;
    const Placed backmost = locate(state.document, state.selection).front();
    const NodeId id = backmost.node->id;
    const auto merge = [&](Node& node, const Transform& parentToDocument) {
        Style style = withCharacterStyle(*node.style, *model.style);
        if (model.id != id) {
            node.transform = inverseOf(parentToDocument) * leaves[0].toDocument();
            style.opacity *= model.style->opacity;
            if (node.motion == Motion{})
                node.motion = model.motion;
        }
        node.style = isOutlined(model) ? filledLikeStroke(style) : style;
        node.content = Shared(path);
        inherit(node, locate(state.document, state.selection));
        inherit(node, leaves);
    };
    editor.apply(
        label,
        State{changed(removed(state.document, state.selection.toggled(id)), {id}, merge), {id}, state.layer});
}

/// Exactly no change where `inner` is what `outer` undoes.
Transform composed(const Transform& outer, const Transform& inner) {
    return inner.inverse() == outer ? Transform{} : outer * inner;
}

} // namespace

void convertToPath(Editor& editor) {
    editor.finish();
    applyOrSay(editor, Words::tr("Convert to path"), convertedToPaths(editor.committed()),
               Words::tr("The selection holds only paths already."));
}

void strokeToPath(Editor& editor) {
    editor.finish();
    const State paths = convertedToPaths(editor.committed());
    if (std::ranges::any_of(leavesOf(paths.document, paths.selection),
                            [](const Placed& leaf) { return hasTooManyDashes(*leaf.node); })) {
        refuseDashes(editor);
        return;
    }
    applyOrSay(editor, Words::tr("Stroke to path"), withShapesChanged(editor.committed(), outlineStroke),
               Words::tr("Nothing in the selection has a stroke."));
}

void reversePaths(Editor& editor) {
    editor.finish();
    applyOrSay(editor, Words::tr("Reverse"), withShapesChanged(editor.committed(), reverseShape),
               Words::tr("Nothing in the selection has a direction."));
}

void combineRegions(Editor& editor, SetOperation operation) {
    const std::array labels{Words::tr("Union"), Words::tr("Difference"), Words::tr("Intersection"),
                            Words::tr("Exclusion")};
    mergeSelection(editor, labels[static_cast<std::size_t>(operation)], true,
                   [&](const State& state, const Transform& toResult) {
                       std::vector<Region> operands;
                       for (const Placed& placed : locate(state.document, state.selection))
                           operands.push_back(regionOf(*placed.node, composed(toResult, placed.toDocument())));
                       return combined(operation, operands);
                   });
}

void combineSubpaths(Editor& editor) {
    mergeSelection(editor, Words::tr("Combine"), false, [](const State& state, const Transform& toResult) {
        Path all;
        for (const Placed& placed : leavesOf(state.document, state.selection))
            all.add(*pathOfShape(*placed.node), composed(toResult, placed.toDocument()));
        return all;
    });
}

void breakApart(Editor& editor) {
    editor.finish();
    State state = withShapesChanged(editor.committed(), [](Node&, const Shared<Path>& path, const Transform&) {
        return path->closures().size() > 1;
    });
    Replacements replacements;
    std::vector<NodeId> selected(state.selection.begin(), state.selection.end());
    for (const Placed& placed : leavesOf(state.document, state.selection)) {
        std::vector<Subpath> subpaths = subpathsOf(*pathOfShape(*placed.node));
        std::erase_if(subpaths, [](const Subpath& subpath) { return subpath.segments.empty(); });
        if (subpaths.size() < 2 || !placed.node->as<Shared<Path>>() || isPrimitive(*placed.node))
            continue;
        Node part = *placed.node;
        for (const Subpath& subpath : subpaths) {
            Path path;
            append(path, subpath);
            part.content = Shared(std::move(path));
            replacements[placed.node->id].push_back(share(part));
            if (state.selection.contains(placed.node->id))
                selected.push_back(part.id);
            part.id = newNodeId();
        }
        if (placed.node->solid)
            replacements[placed.node->id] = asPiecesOf(*placed.node, replacements[placed.node->id]);
    }
    applyOrSay(editor, Words::tr("Break apart"),
               {spliced(state.document, replacements), Selection(std::move(selected)), state.layer},
               Words::tr("Nothing in the selection has more than one subpath."));
}

} // namespace burin
