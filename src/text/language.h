#pragma once

// Han characters have other forms in Chinese, Japanese and Korean. Languages are tags such as "ja" and "zh-tw".

#include <QStringView>

#include <cstdint>
#include <string_view>

namespace burin::text {

/// An ISO 15924 tag.
std::uint32_t scriptOf(char32_t character);

/// Empty unless the ISO 15924 `script` is written beside Han characters in just one language.
std::string_view languageThatWrites(std::uint32_t script);

/// Whether it looks different in those languages: a Han character, wide punctuation or a full-width form.
bool variesByLanguage(char32_t character);

/// Whose forms the Han characters in `text` take: `locale`, unless its characters show otherwise.
std::string_view hanLanguageOf(QStringView text, std::string_view locale);

std::string_view usersHanLanguage();

/// Whether it is East Asian or an emoji, and so stands upright in vertical writing.
bool isWide(char32_t character);

} // namespace burin::text
