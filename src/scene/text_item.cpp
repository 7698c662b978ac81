#include "scene/text_item.h"

#include "scene/shape_items.h"

#include <QSet>

namespace burin::scene {
namespace {

void findMissingFonts(const Children& children, QSet<QString>& seen, QStringList& missing) {
    for (const NodePtr& node : children.nodes()) {
        findMissingFonts(node->children(), seen, missing);
        const QString& family = node->style->font.family;
        if (!node->as<Text>() || seen.contains(family))
            continue;
        seen.insert(family);
        if (text::substituteFor(family))
            missing += family;
    }
}

} // namespace

text::Layout layOut(const Text& text, const Style& style) {
    return text::layOut(text.characters, text::Span{{style.font.family}, style.font.size}, text.origin);
}

std::vector<ItemPtr> textItems(const Text& text, const Style& style) {
    const text::Layout layout = layOut(text, style);
    std::vector items{share({Shape{Path::rectangle(layout.box()), FillRule::NonZero, kTransparent}})};

    const auto* color = std::get_if<Color>(&style.fill.paint);
    if (color && isNone(style.stroke.paint)) {
        // The bounds of a line let a renderer skip all of it.
        for (const text::Line& line : layout.lines)
            items.push_back(share({Glyphs{line.glyphs, *color}}));
        return items;
    }

    // As one shape, glyphs that overlap are not painted twice, and no stroke lies under the next glyph's fill.
    Style merged = style;
    merged.fill.rule = FillRule::NonZero;
    std::ranges::move(shapeItems(layout.outline(), merged), std::back_inserter(items));
    return items;
}

QStringList missingFonts(const Document& document) {
    QSet<QString> seen;
    QStringList missing;
    findMissingFonts(document.layers, seen, missing);
    return missing;
}

std::vector<Message> fontWarnings(const Document& document) {
    std::vector<Message> warnings;
    for (const QString& family : missingFonts(document)) {
        warnings.emplace_back(phrase("Fonts", "The font “%1” is not installed, so “%2” stands in for it."), family,
                              text::substituteFor(family).value_or(family));
    }
    return warnings;
}

} // namespace burin::scene
