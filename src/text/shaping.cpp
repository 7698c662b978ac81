#include "text/shaping.h"

#include "text/face.h"

#include <hb.h>

#include <ranges>

namespace burin::text {
namespace {

/// Stands in for an italic that a family lacks.
constexpr Angle kObliqueSlant{12};

using Buffer = std::unique_ptr<hb_buffer_t, decltype([](hb_buffer_t* buffer) { hb_buffer_destroy(buffer); })>;

double spacingOf(const Run& run) { return isCursive(run.script) ? 0 : run.span->letterSpacing; }

/// The rest of the text decides how the letters at the ends join.
void shapeInto(hb_buffer_t* buffer, const Run& run, QStringView characters) {
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf16(buffer, reinterpret_cast<const std::uint16_t*>(characters.utf16()),
                        static_cast<int>(characters.size()), static_cast<unsigned>(run.boundaries.front()),
                        static_cast<int>(run.boundaries.back() - run.boundaries.front()));
    const hb_direction_t across = run.isRightToLeft() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR;
    hb_buffer_set_direction(buffer, run.isUpright ? HB_DIRECTION_TTB : across);
    hb_buffer_set_script(buffer, static_cast<hb_script_t>(run.script));
    hb_buffer_set_language(buffer,
                           hb_language_from_string(run.language.data(), static_cast<int>(run.language.size())));
    // Spaced letters do not form ligatures.
    static constexpr auto kUnligated =
        std::to_array<hb_feature_t>({{HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END},
                                     {HB_TAG('c', 'l', 'i', 'g'), 0, 0, HB_FEATURE_GLOBAL_END}});
    hb_shape(run.face->shaper(), buffer, kUnligated.data(), spacingOf(run) == 0 ? 0 : kUnligated.size());
}

/// From ems, as a glyph stands, to the flow.
Transform formOf(const Run& run, const Face& primary) {
    const Span& span = *run.span;
    const bool isOblique = span.typeface.italic && !run.face->isItalic();
    const double lean = std::tan(span.slant.radians()) + (isOblique ? std::tan(kObliqueSlant.radians()) : 0);
    const Transform form{span.size * span.widthScale, 0, -lean * span.size, span.size, 0, 0};
    if (!run.isUpright)
        return Transform::translation({0, -span.rise}) * form;
    const double middle = (primary.metrics().descent - primary.metrics().ascent) / 2 * span.size;
    // It leans about its own middle, so that it stays in its column.
    return Transform::translation({0, middle - span.rise}) * Transform::rotation({-90}) *
           Transform::translation({lean * span.size / 2, 0}) * form;
}

void appendRun(ShapedParagraph& out, const Run& run, hb_buffer_t* buffer, QStringView characters,
               const RunFinder& finder) {
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    const Span& span = *run.span;
    const Face& face = *run.face;
    const Transform form = formOf(run, *finder.faceOf(span));
    const bool isThickened = span.typeface.weight >= 600 && face.weight() <= 500;
    const double unit = face.emsPerUnit();

    const std::size_t first = out.clusters.size();
    for (unsigned i = 0; i < count; ++i) {
        const Position character = glyphs[i].cluster;
        const Position* grapheme = &std::ranges::upper_bound(run.boundaries, character)[-1];
        const QChar lead = characters[character];
        if (out.clusters.size() == first || out.clusters.back().boundaries.data() != grapheme) {
            const bool isSpace = characters[*grapheme].isSpace();
            out.clusters.push_back({&run, {grapheme, 1}, out.glyphs.size(), out.glyphs.size(), 0, 0, isSpace});
        }
        if (lead.category() == QChar::Other_Control)
            continue;
        Cluster& cluster = out.clusters.back();
        const hb_glyph_position_t& position = positions[i];
        const double advance =
            (run.isUpright ? -position.y_advance : position.x_advance * span.widthScale) * unit * span.size;
        Shared<Path> outline = face.outline(glyphs[i].codepoint, isThickened);
        if (outline->isEmpty() && face.hasColor() && advance > 0 && !lead.isSpace())
            outline = face.outline(Face::kMissingGlyph); // Its picture is of a kind that cannot be read.
        if (!outline->isEmpty()) {
            Transform placement =
                form * Transform::translation({position.x_offset * unit, -position.y_offset * unit});
            placement.e += cluster.advance;
            out.glyphs.push_back({std::move(outline), placement, character, character, finder.indexOf(span),
                                  run.face, glyphs[i].codepoint});
        }
        cluster.advance += advance;
        cluster.endGlyph = out.glyphs.size();
    }

    if (out.clusters.size() == first)
        out.clusters.push_back({&run});
    const auto added = std::span(out.clusters).subspan(first);
    if (run.isRightToLeft() && !run.isUpright)
        std::ranges::reverse(added);
    added.front().boundaries = run.boundaries;
    const Position* end = &run.boundaries.back();
    for (Cluster& cluster : added | std::views::reverse) {
        cluster.boundaries = {cluster.boundaries.data(), end + 1};
        end = cluster.boundaries.data();
        cluster.spacing = cluster.advance > 0 ? std::max(spacingOf(run), -cluster.advance) : 0;
    }
}

} // namespace

ShapedParagraph shape(Paragraph paragraph, QStringView characters, const RunFinder& finder) {
    ShapedParagraph shaped{std::move(paragraph)};
    const auto length = static_cast<std::size_t>(shaped.paragraph.end - shaped.paragraph.begin);
    shaped.clusters.reserve(length);
    shaped.glyphs.reserve(length);
    const Buffer buffer(hb_buffer_create());
    for (const Run& run : shaped.paragraph.runs) {
        shapeInto(buffer.get(), run, characters);
        appendRun(shaped, run, buffer.get(), characters, finder);
    }
    return shaped;
}

bool isCursive(std::uint32_t script) {
    return script == HB_SCRIPT_ARABIC || script == HB_SCRIPT_SYRIAC || script == HB_SCRIPT_MONGOLIAN ||
           script == HB_SCRIPT_NKO || script == HB_SCRIPT_MANDAIC;
}

} // namespace burin::text
