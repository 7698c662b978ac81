#include "editor/nesting.h"

#include "base/limits.h"
#include "editor/styling/paints.h"

#include <QCoreApplication>

#include <unordered_map>

namespace burin {
namespace {

/// `motifs` keeps the height of each motif, since many objects may share one.
int heightOf(const Node& node, std::unordered_map<const Node*, int>& motifs) {
    int height = 0;
    for (const NodePtr& child : node.children().nodes())
        height = std::max(height, heightOf(*child, motifs));
    if (const auto* group = node.as<Group>())
        return 1 + (group->mask ? std::max(height, heightOf(*group->mask->group, motifs)) : height);
    forEachTile(node, [&](const VectorTile& tile) {
        const Node* motif = tile.motif.group.get();
        if (!motifs.contains(motif))
            motifs.emplace(motif, heightOf(*motif, motifs));
        height = std::max(height, motifs.at(motif));
    });
    return height;
}

} // namespace

int heightOf(std::span<const NodePtr> nodes) {
    std::unordered_map<const Node*, int> motifs;
    int height = 0;
    for (const NodePtr& node : nodes)
        height = std::max(height, heightOf(*node, motifs));
    return height;
}

void refuseNesting(Editor& editor) {
    emit editor.message(
        QCoreApplication::translate("Commands",
                                    "Groups would lie more than %1 deep within each other, which cannot be saved.")
            .arg(limits::kNesting));
}

} // namespace burin
