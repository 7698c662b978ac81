#include "text/shaping.h"

#include "text/face.h"

#include <QVarLengthArray>

#include <hb.h>

#include <ranges>

namespace burin::text {
namespace {

/// Stands in for an italic that a family lacks.
constexpr Angle kObliqueSlant{12};
constexpr double kReducedCapitals = 0.7;

using Buffer = std::unique_ptr<hb_buffer_t, decltype([](hb_buffer_t* buffer) { hb_buffer_destroy(buffer); })>;

double spacingOf(const Run& run) { return isCursive(run.script) ? 0 : run.span->letterSpacing; }

double sizeOf(const Run& run) { return run.span->size * (run.isReduced ? kReducedCapitals : 1); }

/// What the shaper made of some characters, from left to right.
struct Shaped {
    std::span<const hb_glyph_info_t> glyphs;
    const hb_glyph_position_t* positions = nullptr;
};

/// Sets the characters from `begin` to `end` as `run` is. The rest of the text decides how those at the ends join.
Shaped shapeInto(hb_buffer_t* buffer, const Run& run, QStringView characters, Position begin, Position end) {
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf16(buffer, reinterpret_cast<const std::uint16_t*>(characters.utf16()),
                        static_cast<int>(characters.size()), static_cast<unsigned>(begin),
                        static_cast<int>(end - begin));
    const auto contents = [&] {
        return std::span(hb_buffer_get_glyph_infos(buffer, nullptr), hb_buffer_get_length(buffer));
    };
    if (run.isReduced) {
        for (hb_glyph_info_t& character : contents())
            character.codepoint = QChar::toUpper(character.codepoint);
    }
    const hb_direction_t across = run.isRightToLeft() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR;
    hb_buffer_set_direction(buffer, run.isUpright ? HB_DIRECTION_TTB : across);
    hb_buffer_set_script(buffer, static_cast<hb_script_t>(run.script));
    hb_buffer_set_language(buffer,
                           hb_language_from_string(run.language.data(), static_cast<int>(run.language.size())));
    QVarLengthArray<hb_feature_t, 4> features;
    const auto turn = [&](const char* tag, bool on) {
        features.push_back({hb_tag_from_string(tag, -1), on, 0, HB_FEATURE_GLOBAL_END});
    };
    if (spacingOf(run) != 0) { // Spaced letters do not form ligatures.
        turn("liga", false);
        turn("clig", false);
    }
    if (!run.span->isKerned)
        turn("kern", false);
    if (run.span->hasSmallCaps)
        turn("smcp", true);
    hb_shape(run.face->shaper(), buffer, features.data(), static_cast<unsigned>(features.size()));
    return {contents(), hb_buffer_get_glyph_positions(buffer, nullptr)};
}

/// Whether `after` goes on from `before` in the same font, so that the letters where they meet are kerned.
bool continues(const Run& before, const Run& after) {
    const auto traits = [](const Run& r) {
        return std::tie(r.face, r.level, r.script, r.language, r.isUpright, r.isReduced, r.span->size, r.span->rise,
                        r.span->hasSmallCaps, r.span->isKerned);
    };
    return before.span != after.span && traits(before) == traits(after);
}

/// Shapes `run`, which is among `runs`, beside the nearest letters of its neighbours.
Shaped shapeAmong(hb_buffer_t* buffer, const Run& run, std::span<const Run> runs, QStringView characters) {
    const Position begin = run.boundaries.front();
    const Position end = run.boundaries.back();
    const bool looksBack = &run != &runs.front() && continues((&run)[-1], run);
    const bool looksOn = &run != &runs.back() && continues(run, (&run)[1]);
    if (looksBack || looksOn) {
        const auto [glyphs, positions] =
            shapeInto(buffer, run, characters, looksBack ? (&run)[-1].boundaries.rbegin()[1] : begin,
                      looksOn ? (&run)[1].boundaries[1] : end);
        const auto startsCluster = [&, all = glyphs](Position position) {
            return std::ranges::count(all, position, &hb_glyph_info_t::cluster) > 0;
        };
        const auto isOwn = [&](const hb_glyph_info_t& glyph) {
            return std::cmp_greater_equal(glyph.cluster, begin) && std::cmp_less(glyph.cluster, end);
        };
        // A ligature across the edge could have only one paint.
        if (startsCluster(begin) && (!looksOn || startsCluster(end))) {
            const auto first = std::ranges::find_if(glyphs, isOwn);
            return {{first, std::find_if_not(first, glyphs.end(), isOwn)}, positions + (first - glyphs.begin())};
        }
    }
    return shapeInto(buffer, run, characters, begin, end);
}

/// From ems, as a glyph stands, to the flow.
Transform formOf(const Run& run, const Face& primary) {
    const Span& span = *run.span;
    const bool isOblique = span.typeface.italic && !run.face->isItalic();
    const double lean = std::tan(span.slant.radians()) + (isOblique ? std::tan(kObliqueSlant.radians()) : 0);
    const Transform form = Transform::scaling(sizeOf(run)) * Transform{span.widthScale, 0, -lean, 1, 0, 0};
    if (!run.isUpright)
        return Transform::translation({0, -span.rise}) * form;
    const double middle = (primary.metrics().descent - primary.metrics().ascent) / 2 * span.size;
    // It leans about its own middle, so that it stays in its column.
    return Transform::translation({0, middle - span.rise}) * Transform::rotation({-90}) *
           Transform::translation({lean * span.size / 2, 0}) * form;
}

void appendRun(ShapedParagraph& out, const Run& run, Shaped shaped, QStringView characters,
               const RunFinder& finder) {
    const auto [glyphs, positions] = shaped;
    const Span& span = *run.span;
    const Face& face = *run.face;
    const Transform form = formOf(run, *finder.faceOf(span));
    const bool isThickened = span.typeface.weight >= 600 && face.weight() <= 500;
    const double unit = face.emsPerUnit();

    const std::size_t first = out.clusters.size();
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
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
            (run.isUpright ? -position.y_advance : position.x_advance * span.widthScale) * unit * sizeOf(run);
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
        const double spacing = spacingOf(run) + (cluster.isSpace ? span.wordSpacing : 0);
        cluster.spacing = cluster.advance > 0 ? std::max(spacing, -cluster.advance) : 0;
    }
}

} // namespace

ShapedParagraph shape(Paragraph paragraph, QStringView characters, const RunFinder& finder) {
    ShapedParagraph shaped{std::move(paragraph)};
    const auto length = static_cast<std::size_t>(shaped.paragraph.end - shaped.paragraph.begin);
    shaped.clusters.reserve(length);
    shaped.glyphs.reserve(length);
    const Buffer buffer(hb_buffer_create());
    for (const Run& run : shaped.paragraph.runs)
        appendRun(shaped, run, shapeAmong(buffer.get(), run, shaped.paragraph.runs, characters), characters,
                  finder);
    return shaped;
}

bool isCursive(std::uint32_t script) {
    return script == HB_SCRIPT_ARABIC || script == HB_SCRIPT_SYRIAC || script == HB_SCRIPT_MONGOLIAN ||
           script == HB_SCRIPT_NKO || script == HB_SCRIPT_MANDAIC;
}

} // namespace burin::text
