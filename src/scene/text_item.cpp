#include "scene/text_item.h"

#include "base/limits.h"
#include "scene/shape_items.h"
#include "text/face.h"

#include <QSet>

namespace burin::scene {
namespace {

// In ems of the text beside them.
constexpr double kScriptSize = 0.65;
constexpr double kSuperscriptRise = 0.35;
constexpr double kSubscriptRise = -0.15;

std::optional<text::Face::Picture> pictureOf(const text::Glyph& glyph) {
    return glyph.face ? glyph.face->picture(glyph.id) : std::nullopt;
}

/// A part for each way of painting among `spans`, and for each picture.
std::vector<TextPart> partsOf(text::Layout layout, std::span<const TextSpan> spans) {
    // Looking no further back keeps a text with countless colours from taking quadratic time.
    constexpr std::ptrdiff_t kMostCompared = 64;
    std::vector<TextPart> parts;
    std::vector<std::size_t> partOfSpan;
    for (const TextSpan& span : spans) {
        Style style{.stroke = span.style->stroke, .fill = {span.style->fill.paint}};
        style.stroke.width = std::min(style.stroke.width, limits::kTextStrokeEms * span.style->font.size);
        const auto found = std::find_if(parts.end() - std::min(std::ssize(parts), kMostCompared), parts.end(),
                                        [&](const TextPart& part) { return part.style == style; });
        partOfSpan.push_back(found - parts.begin());
        if (found == parts.end())
            parts.push_back({std::move(style)});
    }
    for (text::Line& line : layout.lines) {
        for (text::Glyph& glyph : line.glyphs) {
            std::size_t index = partOfSpan[glyph.span];
            if (const auto picture = pictureOf(glyph)) {
                index = parts.size();
                parts.push_back({{.fill = {ImagePaint{ImageFile{{}, picture->pixels}}}}, {}, true});
            }
            parts[index].glyphs.push_back(std::move(glyph));
        }
    }
    std::erase_if(parts, [](const TextPart& part) { return part.glyphs.empty(); });
    return parts;
}

void addGlyphs(std::vector<text::Glyph> glyphs, Color color, std::vector<ItemPtr>& items) {
    // The bounds of a piece let a renderer skip all of it. Translucent pieces would darken where they overlap.
    const std::ptrdiff_t piece = color.alpha == 255 ? 128 : std::ssize(glyphs);
    for (auto first = glyphs.begin(); first != glyphs.end();) {
        const auto last = first + std::min(piece, glyphs.end() - first);
        items.push_back(share({Glyphs{{std::move_iterator(first), std::move_iterator(last)}, color}}));
        first = last;
    }
}

void findMissingFonts(const Children& children, QSet<QString>& seen, QStringList& missing) {
    for (const NodePtr& node : children.nodes()) {
        findMissingFonts(node->children(), seen, missing);
        const auto* text = node->as<Text>();
        if (!text && !node->as<Dimension>())
            continue;
        for (const TextSpan& span : allSpans(text ? *text : Text{}, node->style)) {
            const QString& family = span.style->font.family;
            if (!seen.contains(family) && text::substituteFor(*seen.insert(family)))
                missing += family;
        }
    }
}

} // namespace

text::Span spanOf(const TextSpan& span) {
    const Font& font = span.style->font;
    const bool isScript = font.script != Script::Normal;
    const double rise = font.script == Script::Superscript ? kSuperscriptRise : kSubscriptRise;
    return {.typeface = typefaceOf(font),
            .size = font.size * (isScript ? kScriptSize : 1),
            .language = font.language.toStdString(),
            .end = span.end,
            .widthScale = font.widthScale,
            .slant = font.slant,
            .letterSpacing = font.letterSpacing,
            .wordSpacing = font.wordSpacing,
            .rise = font.baselineShift + (isScript ? rise * font.size : 0),
            .isKerned = font.isKerned,
            .hasSmallCaps = font.hasSmallCaps,
            .isUnderlined = font.isUnderlined,
            .isStruckThrough = font.isStruckThrough};
}

text::Typeface typefaceOf(const Font& font) {
    return {font.family, static_cast<int>(std::lround(font.weight)), font.isItalic};
}

text::Layout layOut(const Text& text, const Shared<Style>& style) {
    std::vector<text::Span> spans;
    std::ranges::transform(allSpans(text, style), std::back_inserter(spans), spanOf);
    const Typesetting& how = style->typesetting;
    text::Setting setting{text.origin,   how.alignment,  how.anchor,  how.lineSpacing,
                          how.wrapWidth, how.isVertical, how.rotation};
    if (text.isOnPath())
        setting.track = std::make_shared<const text::Track>(how.isPathFlipped ? text.path->reversed() : *text.path);
    setting.trackOffset = how.pathOffset;
    setting.locale = text.locale.toStdString();
    return text::layOut(text.characters, spans, setting);
}

Path TextPart::outline() const {
    Path path;
    for (const text::Glyph& glyph : glyphs)
        path.add(*glyph.outline, isPicture ? Transform{} : glyph.placement);
    return path;
}

std::vector<TextPart> textParts(const Text& text, const Shared<Style>& style) {
    return partsOf(layOut(text, style), allSpans(text, style));
}

Rect paintBoxOf(std::span<const TextPart> parts) {
    Rect box;
    for (const TextPart& part : parts) {
        for (const text::Glyph& glyph : part.glyphs)
            box = box.united(glyph.outline->bounds(glyph.placement));
    }
    return box;
}

std::vector<ItemPtr> textItems(const Text& text, const Shared<Style>& style) {
    text::Layout layout = layOut(text, style);
    std::vector items{
        share({Shape{Path::polyline(layout.fromFlow(layout.box), true), FillRule::NonZero, kTransparent}})};
    std::vector<TextPart> parts = partsOf(std::move(layout), allSpans(text, style));

    const auto isPlain = [](const TextPart& part) {
        return std::holds_alternative<Color>(part.style.fill.paint) && isNone(part.style.stroke.paint);
    };
    const bool needsFrame =
        std::ranges::any_of(parts, [&](const TextPart& p) { return !p.isPicture && !isPlain(p); });
    const Path frame = needsFrame ? Path::rectangle(paintBoxOf(parts)) : Path();
    for (TextPart& part : parts) {
        if (part.isPicture) {
            items.push_back(share({Group{shapeItems(part.glyphs[0].outline, part.style)}, part.transform()}));
        } else if (isPlain(part)) {
            addGlyphs(std::move(part.glyphs), std::get<Color>(part.style.fill.paint), items);
        } else {
            // As one shape, glyphs that overlap are not painted twice, and no stroke lies under the next one's
            // fill.
            std::ranges::move(shapeItems(part.outline(), part.style, &frame), std::back_inserter(items));
        }
    }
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
