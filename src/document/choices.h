#pragma once

// The names of each enum's values. The argument only picks the enum.

#include "base/antialiasing.h"
#include "base/color_reduction.h"
#include "base/message.h"
#include "document/shapes.h"
#include "document/style.h"
#include "document/units.h"

#include <span>
#include <string_view>

namespace burin {

/// One value of an enum. Its index among the choices is its number.
struct Choice {
    std::string_view key; ///< Permanent: files and the command line use it.
    Phrase label;
};

std::span<const Choice> choicesOf(Antialiasing);
std::span<const Choice> choicesOf(ArcClosure);
std::span<const Choice> choicesOf(ArrowShape);
std::span<const Choice> choicesOf(BlendFactor);
std::span<const Choice> choicesOf(BlendMode);
std::span<const Choice> choicesOf(Cap);
std::span<const Choice> choicesOf(ColorSet);
std::span<const Choice> choicesOf(DimensionKind);
std::span<const Choice> choicesOf(Dither);
std::span<const Choice> choicesOf(FillRule);
std::span<const Choice> choicesOf(ImagePaint::Fit);
std::span<const Choice> choicesOf(Join);
std::span<const Choice> choicesOf(MarkShape);
std::span<const Choice> choicesOf(MaskMode);
std::span<const Choice> choicesOf(PenShape);
std::span<const Choice> choicesOf(Script);
std::span<const Choice> choicesOf(Spread);
std::span<const Choice> choicesOf(StrokeAlignment);
std::span<const Choice> choicesOf(TextAlignment);
std::span<const Choice> choicesOf(TextAnchor);
std::span<const Choice> choicesOf(Unit);

template <class T>
concept Chosen = requires(T value) { choicesOf(value); };

const Choice& choiceOf(Chosen auto value) { return choicesOf(value)[static_cast<std::size_t>(value)]; }

} // namespace burin
