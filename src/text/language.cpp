#include "text/language.h"

#include <QLocale>

#include <hb.h>

namespace burin::text {
namespace {

// Frequent characters that Japanese writes otherwise.
constexpr QStringView kSimplified =
    u"这们说为个对时过发经现动还进种样长开关门问间题东车书见边图线层单业产电头实应该让从两"
    u"无气总结构设计义话语汉简";
constexpr QStringView kTraditional = u"這們說對裡麼發經樣關邊圖單產實應讓從兩氣總會國學來與體點";

bool isWidePunctuation(char32_t c) { return (c >= 0x3000 && c <= 0x33ff) || (c >= 0xff00 && c <= 0xffef); }

} // namespace

std::uint32_t scriptOf(char32_t character) { return hb_unicode_script(hb_unicode_funcs_get_default(), character); }

std::string_view languageThatWrites(std::uint32_t script) {
    switch (script) {
    case HB_SCRIPT_HIRAGANA:
    case HB_SCRIPT_KATAKANA: return "ja";
    case HB_SCRIPT_HANGUL: return "ko";
    case HB_SCRIPT_BOPOMOFO: return "zh-tw";
    default: return {};
    }
}

bool variesByLanguage(char32_t character) {
    return character >= 0x2e80 && (isWidePunctuation(character) || scriptOf(character) == HB_SCRIPT_HAN);
}

std::string_view hanLanguageOf(QStringView text, std::string_view locale) {
    std::string_view chinese;
    for (const QChar unit : text) {
        if (!isWide(unit.unicode()))
            continue;
        if (const auto language = languageThatWrites(scriptOf(unit.unicode())); !language.empty())
            return language;
        if (chinese.empty() && kSimplified.contains(unit))
            chinese = "zh-cn";
        else if (chinese.empty() && kTraditional.contains(unit))
            chinese = locale == "zh-hk" || locale == "ko" ? locale : "zh-tw";
    }
    return chinese.empty() ? locale : chinese;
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

bool isWide(char32_t character) {
    // The main blocks that Unicode's annex 50 sets upright.
    static constexpr auto kBlocks = std::to_array<std::pair<char32_t, char32_t>>({{0x1100, 0x11ff},
                                                                                  {0x2460, 0x24ff},
                                                                                  {0x25a0, 0x2767},
                                                                                  {0x2e80, 0xa4cf},
                                                                                  {0xa960, 0xa97f},
                                                                                  {0xac00, 0xd7ff},
                                                                                  {0xf900, 0xfaff},
                                                                                  {0xfe10, 0xfe1f},
                                                                                  {0xfe30, 0xfe6f},
                                                                                  {0xff01, 0xff60},
                                                                                  {0xffe0, 0xffe7},
                                                                                  {0x1f000, 0x1faff},
                                                                                  {0x20000, 0x3ffff}});
    const auto* block = std::ranges::find_if(kBlocks, [&](auto range) { return character <= range.second; });
    return block != kBlocks.end() && character >= block->first;
}

} // namespace burin::text
