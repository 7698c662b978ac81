#pragma once

#include "document/document.h"
#include "scene/item.h"
#include "text/layout.h"

namespace burin::scene {

/// Where the glyphs and carets of `text` lie, in its node's coordinates.
text::Layout layOut(const Text& text, const Style& style);

/// What `text` draws, in its node's coordinates and without the style's opacity. The first item is its box, which
/// is transparent, so that a click between the letters finds it.
std::vector<ItemPtr> textItems(const Text& text, const Style& style);

/// The families of the document's texts that are not installed, each once, from back to front.
QStringList missingFonts(const Document& document);

/// For each of those, a message that names the family which stands in for it.
std::vector<Message> fontWarnings(const Document& document);

} // namespace burin::scene
