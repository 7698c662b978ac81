#include "editor/styling/vector_tiles.h"

#include "base/limits.h"
#include "document/lineage.h"
#include "editor/nesting.h"
#include "editor/styling/paints.h"
#include "scene/build.h"
#include "scene/parts.h"
#include "scene/query.h"

#include <QCoreApplication>

#include <unordered_map>
#include <unordered_set>

namespace burin {
namespace {

struct Tiles {
    Q_DECLARE_TR_FUNCTIONS(Tiles)
};

/// How many groups deep `node` is, itself included.
int depthOf(const Node& node) {
    int depth = 0;
    for (const NodePtr& child : node.children().nodes())
        depth = std::max(depth, depthOf(*child));
    return node.as<Group>() ? depth + 1 : 0;
}

/// `depth` is the number of groups between the layer and what is painted.
bool requireRoomAt(Editor& editor, const VectorTile& tile, int depth) {
    const bool fits = 1 + depth + heightOf(std::array{tile.motif.group}) <= limits::kNesting;
    if (!fits) {
        emit editor.message(
            Tiles::tr("Groups and tiles would lie more than %1 deep within each other, which cannot be saved.")
                .arg(limits::kNesting));
    }
    return fits;
}

} // namespace

void makeTile(Editor& editor) {
    editor.finish();
    std::vector<NodePtr> copies;
    for (const Placed& object : locate(editor.document(), editor.selection())) {
        Node copy = *object.node;
        copy.transform = object.toDocument();
        // A tile knows nothing of the units that a dimension shows.
        copies.push_back(share(scene::decomposed(std::move(copy), editor.document().units)));
    }
    const NodePtr group = share({Group{Children(copies)}});
    const Rect cell = scene::inkBounds(*scene::build(group)).united(editor.selectionBounds());
    if (const double area = cell.width() * cell.height(); cell.isNull() || area <= 0 || !std::isfinite(area)) {
        emit editor.message(Tiles::tr("A tile needs both a width and a height. Select something larger."));
        return;
    }
    // The tiles line up with the objects that they were made from.
    const VectorTile tile{{group}, cell, {.origin = cell.topLeft()}};
    if (!requireRoomAt(editor, tile, 0))
        return;
    editor.setNewestTile(tile);
    emit editor.message(Tiles::tr("The tile is ready. Select what should have it, and choose Tile as its paint."));
}

std::vector<VectorTile> offeredTiles(const Editor& editor) {
    std::vector<VectorTile> tiles;
    std::unordered_set<NodeId> motifs; // By id, since the newest is recoloured apart from the document.
    const auto offer = [&](const VectorTile& tile) {
        if (motifs.insert(tile.motif.group->id).second)
            tiles.push_back(tile);
    };
    if (const auto& newest = editor.newestTile())
        offer(*newest);
    for (const NodePtr& layer : editor.document().layers.nodes())
        forEachTile(*layer, offer);
    return tiles;
}

bool requireRoomFor(Editor& editor, const Paint& paint) {
    const auto* tile = std::get_if<VectorTile>(&paint);
    if (!tile)
        return true;
    int depth = 0;
    std::unordered_map<NodeId, int> groupsAround; // By parent.
    for (const Placed& object : locate(editor.document(), editor.selection())) {
        const auto [around, isNew] = groupsAround.try_emplace(object.parent);
        if (isNew)
            around->second = static_cast<int>(lineageOf(editor.document(), object.parent).size()) - 1;
        depth = std::max(depth, around->second + depthOf(*object.node));
    }
    return requireRoomAt(editor, *tile, depth);
}

} // namespace burin
