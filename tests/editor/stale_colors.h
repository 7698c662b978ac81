#pragma once

#include "document/recoloring.h"
#include "editor/editor.h"

namespace burin::test {

/// How many colours name an entry whose channels they do not hold: in the document, its preview, the current
/// attributes and the newest tile.
inline int staleColors(const Editor& editor) {
    int stale = 0;
    const auto checking = [&](const Document& document) {
        return Recolorer([&stale, palette = document.palette](Color color) {
            if (color.entry > palette->size() ||
                (color.entry > 0 && (*palette)[color.entry - 1].color.argb() != color.argb()))
                ++stale;
            return color;
        });
    };
    for (const Document& document : {editor.document(), editor.shown().document})
        std::ignore = checking(document).recolored(document);
    for (const Content& content : {Content(Line{}), Content(Text{}), Content(Dimension{})})
        std::ignore = checking(editor.document()).recolored(editor.currentStyle(content));
    if (editor.newestTile())
        std::ignore = checking(editor.document()).recolored(editor.newestTile()->motif.group);
    return stale;
}

} // namespace burin::test
