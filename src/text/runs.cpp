#include "text/runs.h"

#include "text/face.h"
#include "text/language.h"

#include <QTextBoundaryFinder>

#include <fribidi.h>
#include <hb.h>

namespace burin::text {
namespace {

/// For scripts that look the same in all their languages, as far as the choice of a font goes.
constexpr std::string_view kAnyLanguage = "en";

/// HarfBuzz takes quadratic time over the marks on one letter, so a longer pile is shaped in pieces.
constexpr Position kLongestGrapheme = 128;

bool takesNeighborsScript(std::uint32_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

std::string_view languageOf(const Span& span, std::uint32_t script, char32_t character, std::string_view han) {
    if (!span.language.empty())
        return span.language;
    if (const auto language = languageThatWrites(script); !language.empty())
        return language;
    return script == HB_SCRIPT_HAN || variesByLanguage(character) ? han : kAnyLanguage;
}

/// Controls, joiners and variation selectors need no glyph.
bool isInvisible(char32_t c) {
    const QChar::Category category = QChar::category(c);
    return category == QChar::Other_Control || category == QChar::Other_Format || (c >= 0xfe00 && c <= 0xfe0f) ||
           (c >= 0xe0100 && c <= 0xe01ef);
}

struct Levels {
    std::vector<FriBidiLevel> ofCodePoints;
    bool rightToLeft = false;
};

Levels embeddingLevels(const QList<uint>& codePoints) {
    const auto count = static_cast<FriBidiStrIndex>(codePoints.size());
    std::vector<FriBidiCharType> types(count);
    std::vector<FriBidiBracketType> brackets(count);
    std::vector<FriBidiLevel> levels(count);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(codePoints.data(), count, types.data());
    // Brackets take FriBidi more than linear time, and matter only where directions mix.
    const auto isMixing = [](FriBidiCharType type) { return FRIBIDI_IS_RTL(type) || FRIBIDI_IS_ARABIC(type); };
    if (std::ranges::none_of(types, isMixing))
        return {levels};
    fribidi_get_bracket_types(codePoints.data(), count, types.data(), brackets.data());
    if (!fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction, levels.data()))
        std::ranges::fill(levels, 0);
    return {levels, direction == FRIBIDI_PAR_RTL};
}

std::uint32_t firstScript(const QList<uint>& codePoints) {
    const auto found = std::ranges::find_if_not(codePoints, takesNeighborsScript, scriptOf);
    return found == codePoints.end() ? std::uint32_t{HB_SCRIPT_COMMON} : scriptOf(*found);
}

} // namespace

RunFinder::RunFinder(QStringView characters, std::span<const Span> spans, std::string_view locale, bool isVertical)
    : m_characters(characters), m_spans(spans),
      m_hanLanguage(hanLanguageOf(characters, locale.empty() ? usersHanLanguage() : locale)),
      m_isVertical(isVertical) {
    for (const Span& span : spans)
        m_faces.push_back(faceFor(span.typeface));
}

const Span& RunFinder::spanAt(Position position) const {
    return *std::ranges::upper_bound(m_spans.begin(), m_spans.end() - 1, position, {}, &Span::end);
}

Paragraph RunFinder::paragraph(Position begin, Position end) const {
    const QStringView text = m_characters.sliced(begin, end - begin);
    const QList<uint> codePoints = text.toUcs4();
    const Levels levels = embeddingLevels(codePoints);

    const std::string_view han = hanLanguageOf(text, m_hanLanguage);

    std::vector<Run> runs;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    std::uint32_t script = firstScript(codePoints);
    qsizetype codePoint = 0;
    for (Position from = 0, to = 0, boundary = 0; from < text.size(); from = to) {
        const bool continuesPile = from < boundary;
        // After an Indic letter, Qt finds a boundary within a surrogate pair.
        while (boundary <= from || splitsPair(text, boundary))
            boundary = graphemes.toNextBoundary();
        to = std::min(boundary, from + kLongestGrapheme);
        to += splitsPair(text, to);
        const char32_t base = codePoints[codePoint];
        if (const std::uint32_t own = scriptOf(base); !takesNeighborsScript(own))
            script = own;
        const Span& span = spanAt(begin + from);
        const std::string_view language = languageOf(span, script, base, han);
        Run run{.span = &span,
                .level = levels.ofCodePoints[codePoint],
                .script = script,
                .language = language,
                .face = faceWith(text.sliced(from, to - from), span, language),
                .isUpright = m_isVertical && isWide(base)};
        run.isReduced = span.hasSmallCaps && !run.face->hasSmallCaps() && QChar::toUpper(base) != base;

        const auto traits = [](const Run& r) {
            return std::tie(r.span, r.level, r.script, r.language, r.face, r.isUpright, r.isReduced);
        };
        if (runs.empty() || continuesPile || traits(runs.back()) != traits(run)) {
            run.boundaries = {begin + from};
            runs.push_back(std::move(run));
        }
        runs.back().boundaries.push_back(begin + to);
        for (Position unit = from; unit < to; ++unit)
            codePoint += !splitsPair(text, unit);
    }
    return {begin, end, std::move(runs), levels.rightToLeft};
}

FacePtr RunFinder::faceWith(QStringView grapheme, const Span& span, std::string_view language) const {
    const FacePtr& preferred = faceOf(span);
    if (grapheme.size() == 1 && preferred->has(grapheme[0].unicode()))
        return preferred;

    if (grapheme.size() == 1 && grapheme[0].isLetter()) {
        const char32_t letter = grapheme[0].unicode();
        if (FacePtr fallback = fallbackFor(span.typeface, language, {&letter, 1}))
            return fallback;
    }

    // Composed, so that the choice does not depend on how an accent was typed.
    std::u32string needed = grapheme.toString().normalized(QString::NormalizationForm_C).toStdU32String();
    std::erase_if(needed, isInvisible);
    for (const std::u32string& characters : {needed, needed.substr(0, 1)}) {
        if (std::ranges::all_of(characters, [&](char32_t character) { return preferred->has(character); }))
            return preferred;
        // All from one font, so that some are not in colour and others plain.
        const bool isEmoji = (characters[0] >= 0x1f300 && characters[0] <= 0x1faff) || grapheme.contains(u'\ufe0f');
        if (FacePtr fallback = fallbackFor(isEmoji ? Typeface{"emoji"} : span.typeface, language, characters))
            return fallback;
    }
    return preferred;
}

} // namespace burin::text
