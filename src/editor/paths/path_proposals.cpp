#include "editor/copying.h"
#include "editor/paths/figure.h"
#include "editor/paths/path_commands.h"
#include "editor/paths/shape_paths.h"
#include "geometry/offsetting.h"
#include "geometry/path_data.h"
#include "geometry/smoothing.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(PathCommands)
};

/// Applies `change` to a path in document coordinates. Where that gives nothing, the shape stays as it is.
ShapeChange inDocument(std::function<std::optional<Path>(const Node&, const Path&)> change) {
    return [change = std::move(change)](Node& shape, const Shared<Path>& path, const Transform& toDocument) {
        const auto toShape = toDocument.inverse();
        const auto result = toShape ? change(shape, path->transformed(toDocument)) : std::nullopt;
        if (!toShape || !result || !isWritable(result->transformed(*toShape)))
            return false;
        shape.content = contentLike(shape.content, result->transformed(*toShape));
        return true;
    };
}

Path offsetPath(const Node& shape, const Path& path, const Offset& offset) {
    if (!isNone(shape.style->fill.paint) && !isOnlyStroke(shape, path))
        return grown({path, shape.style->fill.rule}, offset.distance, offset.join);
    Path loops;
    Path result;
    for (const Subpath& subpath : subpathsOf(path)) {
        Path open;
        append(subpath.closed ? loops : open, subpath);
        if (!subpath.closed)
            result.add(parallelTo(open, offset.distance, offset.join));
    }
    result.add(grown({loops, shape.style->fill.rule}, offset.distance, offset.join));
    return result;
}

qsizetype pointCount(const Path& path) {
    qsizetype count = 0;
    for (const Strand& strand : strandsOf(path))
        count += std::ssize(strand.joints);
    return count;
}

} // namespace

Proposal offsetSelection(const State& state, const Offset& offset) {
    if (offset.distance == 0)
        return {state};
    int vanished = 0;
    const ShapeChange change = inDocument([&](const Node& shape, const Path& path) {
        Path result = offsetPath(shape, path, offset);
        vanished += result.isEmpty();
        return result.isEmpty() ? std::nullopt : std::optional(std::move(result));
    });
    Replacements replacements;
    std::vector<NodeId> selected;
    for (const Placed& placed : locate(state.document, state.selection)) {
        Node node = offset.keepsOriginal ? withNewIds(*placed.node) : *placed.node;
        const bool changes = changeShapes(node, placed.parentToDocument, state.document.units, change);
        selected.push_back(changes ? node.id : placed.node->id);
        if (changes && offset.keepsOriginal)
            replacements[placed.node->id].push_back(placed.node);
        if (changes)
            replacements[placed.node->id].push_back(share(std::move(node)));
    }
    Proposal proposal{{spliced(state.document, replacements), Selection(std::move(selected)), state.layer}};
    if (vanished == 1)
        proposal.remark = Words::tr("Nothing would be left of one shape, so it is unchanged.");
    else if (vanished > 1)
        proposal.remark = Words::tr("Nothing would be left of %L1 shapes, so they are unchanged.").arg(vanished);
    return proposal;
}

Proposal simplifiedSelection(const State& state, double tolerance) {
    qsizetype before = 0;
    qsizetype after = 0;
    const auto simplify = [&](const Node& shape, const Path& path) {
        // A shape that has its own handles is as simple as can be.
        Path simple = shape.as<Polygon>() || shape.as<Shared<Path>>() ? simplified(path, tolerance) : path;
        const qsizetype had = pointCount(path);
        const qsizetype has = pointCount(simple);
        before += had;
        after += has;
        return has < had ? std::optional(std::move(simple)) : std::nullopt;
    };
    State result = withShapesChanged(state, inDocument(simplify));
    return {std::move(result), after < before ? Words::tr("Points: %L1 before, %L2 after.").arg(before).arg(after)
                                              : Words::tr("No point can be spared at this tolerance.")};
}

} // namespace burin
