#pragma once

#include "document/document.h"
#include "scene/item.h"
#include "text/layout.h"

namespace burin::scene {

/// How those characters are set, with a script turned into a size and a rise.
text::Span spanOf(const TextSpan& span);

text::Typeface typefaceOf(const Font& font);

/// Where the glyphs and carets of `text` lie. The glyphs' spans count among allSpans().
text::Layout layOut(const Text& text, const Shared<Style>& style);

/// The glyphs of a text that are painted alike.
struct TextPart {
    Style style; ///< Only a fill and a stroke.
    std::vector<text::Glyph> glyphs;
    bool isPicture = false; ///< Then it is one colour glyph, filled with an image that has pixels but no file.

    Path outline() const;
    Transform transform() const { return isPicture ? glyphs[0].placement : Transform{}; } ///< Of the outline.
};

/// From back to front. None is empty.
std::vector<TextPart> textParts(const Text& text, const Shared<Style>& style);

/// What the paints of all the parts are laid out against: the bounds of their outlines.
Rect paintBoxOf(std::span<const TextPart> parts);

/// What `text` draws, in its node's coordinates and without the style's opacity. The first item is its box, which
/// is transparent, so that a click between the letters finds it.
std::vector<ItemPtr> textItems(const Text& text, const Shared<Style>& style);

/// The families of the document's texts that are not installed, each once, from back to front.
QStringList missingFonts(const Document& document);

/// For each of those, a message that names the family which stands in for it.
std::vector<Message> fontWarnings(const Document& document);

} // namespace burin::scene
