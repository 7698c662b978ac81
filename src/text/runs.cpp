#include "text/runs.h"

#include "text/face.h"

#include <QLocale>
#include <QTextBoundaryFinder>

#include <fribidi.h>
#include <hb.h>

namespace burin::text {
namespace {

/// For scripts that look the same in all their languages, as far as the choice of a font goes.
constexpr std::string_view kAnyLanguage = "en";

/// HarfBuzz takes quadratic time over the marks on one letter, so a longer pile is shaped in pieces.
constexpr Position kLongestGrapheme = 128;

hb_script_t scriptOf(char32_t character) { return hb_unicode_script(hb_unicode_funcs_get_default(), character); }

bool takesNeighborsScript(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

/// Empty unless `script` is written beside Han characters in just one language.
std::string_view languageThatWrites(std::uint32_t script) {
    switch (script) {
    case HB_SCRIPT_HIRAGANA:
    case HB_SCRIPT_KATAKANA: return "ja";
    case HB_SCRIPT_HANGUL: return "ko";
    case HB_SCRIPT_BOPOMOFO: return "zh-tw";
    default: return {};
    }
}

std::string_view usersHanLanguage() {
    const QLocale locale;
    if (locale.language() == QLocale::Japanese)
        return "ja";
    if (locale.language() == QLocale::Korean)
        return "ko";
    if (locale.script() == QLocale::TraditionalHanScript)
        return locale.territory() == QLocale::Taiwan ? "zh-tw" : "zh-hk";
    return "zh-cn";
}

/// Whose forms the Han characters in `text` take.
std::string_view hanLanguageOf(QStringView text) {
    for (const QChar unit : text) {
        if (const auto language = languageThatWrites(scriptOf(unit.unicode())); !language.empty())
            return language;
    }
    return usersHanLanguage();
}

/// CJK punctuation and full-width forms belong to no script, but differ between languages as Han does.
bool isWidePunctuation(char32_t c) { return (c >= 0x3000 && c <= 0x33ff) || (c >= 0xff00 && c <= 0xffef); }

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

hb_script_t firstScript(const QList<uint>& codePoints) {
    const auto found = std::ranges::find_if_not(codePoints, takesNeighborsScript, scriptOf);
    return found == codePoints.end() ? HB_SCRIPT_COMMON : scriptOf(*found);
}

} // namespace

RunFinder::RunFinder(QStringView characters, std::span<const Span> spans)
    : m_characters(characters), m_spans(spans), m_hanLanguage(hanLanguageOf(characters)) {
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

    std::vector<Run> runs;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    hb_script_t script = firstScript(codePoints);
    qsizetype codePoint = 0;
    for (Position from = 0, to = 0, boundary = 0; from < text.size(); from = to) {
        const bool continuesPile = from < boundary;
        // After an Indic letter, Qt finds a boundary within a surrogate pair.
        while (boundary <= from || splitsPair(text, boundary))
            boundary = graphemes.toNextBoundary();
        to = std::min(boundary, from + kLongestGrapheme);
        to += splitsPair(text, to);
        const char32_t base = codePoints[codePoint];
        if (const hb_script_t own = scriptOf(base); !takesNeighborsScript(own))
            script = own;
        const Span& span = spanAt(begin + from);
        const std::string_view language = languageOf(span, script, base);
        Run run{.span = &span,
                .level = levels.ofCodePoints[codePoint],
                .script = script,
                .language = language,
                .face = faceWith(text.sliced(from, to - from), span, language)};

        const auto traits = [](const Run& r) { return std::tie(r.span, r.level, r.script, r.language, r.face); };
        if (runs.empty() || continuesPile || traits(runs.back()) != traits(run)) {
            run.boundaries = {begin + from};
            runs.push_back(std::move(run));
        }
        runs.back().boundaries.push_back(begin + to);
        for (Position unit = from; unit < to; ++unit)
            codePoint += !splitsPair(text, unit);
    }
    return {std::move(runs), levels.rightToLeft};
}

std::string_view RunFinder::languageOf(const Span& span, std::uint32_t script, char32_t character) const {
    if (!span.language.empty())
        return span.language;
    if (const auto language = languageThatWrites(script); !language.empty())
        return language;
    return script == HB_SCRIPT_HAN || isWidePunctuation(character) ? m_hanLanguage : kAnyLanguage;
}

FacePtr RunFinder::faceWith(QStringView grapheme, const Span& span, std::string_view language) const {
    const FacePtr& preferred = faceOf(span);
    if (grapheme.size() == 1 && preferred->has(grapheme[0].unicode()))
        return preferred;

    // Composed, so that the choice does not depend on how an accent was typed.
    std::u32string needed = grapheme.toString().normalized(QString::NormalizationForm_C).toStdU32String();
    std::erase_if(needed, isInvisible);
    for (const std::u32string& characters : {needed, needed.substr(0, 1)}) {
        if (std::ranges::all_of(characters, [&](char32_t character) { return preferred->has(character); }))
            return preferred;
        if (FacePtr fallback = fallbackFor(span.typeface, language, characters))
            return fallback;
    }
    return preferred;
}

void orderVisually(std::span<Run> runs) {
    // Rule L2 of Unicode's bidirectional algorithm.
    for (int level = runs.empty() ? 0 : std::ranges::max_element(runs, {}, &Run::level)->level; level > 0;
         --level) {
        const auto isWithin = [level](const Run& run) { return run.level >= level; };
        for (auto first = runs.begin(); first != runs.end();) {
            first = std::find_if(first, runs.end(), isWithin);
            const auto last = std::find_if_not(first, runs.end(), isWithin);
            std::reverse(first, last);
            first = last;
        }
    }
}

} // namespace burin::text
