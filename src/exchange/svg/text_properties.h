#pragma once

// What reads the properties of text, for the table in properties.cpp.

#include "exchange/svg/properties.h"

namespace burin::svg {

/// The shorthand. What it leaves out goes back to its initial value.
bool parseFont(std::string_view text, Properties& target, const Properties& parent);
void copyFont(Properties& target, const Properties& source);

inline std::optional<std::string_view> parseVerbatim(std::string_view text) { return text; }

std::optional<double> parseFontSize(std::string_view text, const Properties& own, const Properties& parent);
std::optional<double> parseFontWeight(std::string_view text, const Properties& own, const Properties& parent);
std::optional<bool> parseFontStyle(std::string_view text);
std::optional<std::string_view> parseFontStretch(std::string_view text);
std::optional<bool> parseFontVariant(std::string_view text);
std::optional<double> parseFontSizeAdjust(std::string_view text);
std::optional<bool> parseKerning(std::string_view text);
std::optional<double> parseSpacing(std::string_view text, const Properties& own, const Properties& parent);
std::optional<Length> parseLineHeight(std::string_view text, const Properties& own, const Properties& parent);
std::optional<TextAlignment> parseTextAnchor(std::string_view text);
std::optional<TextAlignment> parseTextAlign(std::string_view text);
std::optional<bool> parseWritingMode(std::string_view text);
std::optional<bool> parseDirection(std::string_view text);
std::optional<bool> parseUnicodeBidi(std::string_view text);
std::optional<bool> parseWhiteSpace(std::string_view text);
std::optional<Baseline> parseDominantBaseline(std::string_view text, const Properties& own,
                                              const Properties& parent);
std::optional<std::optional<Baseline>> parseAlignmentBaseline(std::string_view text);
std::optional<BaselineShift> parseBaselineShift(std::string_view text, const Properties& own,
                                                const Properties& parent);
std::optional<Decorations> parseDecorations(std::string_view text);

} // namespace burin::svg
