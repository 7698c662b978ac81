#pragma once

#include "base/shared.h"
#include "document/style.h"

#include <QString>

#include <functional>
#include <vector>

namespace burin {

/// Characters that have a font, fill and stroke of their own. The rest of the style has no effect.
struct TextSpan {
    qsizetype begin = 0; ///< In UTF-16 units.
    qsizetype end = 0;
    Shared<Style> style;

    friend bool operator==(const TextSpan&, const TextSpan&) = default;
};

/// Set as its node's style says, which is also that of the characters outside its spans.
struct Text {
    QString characters;          ///< Paragraphs end at '\n'.
    Point origin;                ///< What it is aligned to, anchored on and turned about.
    std::vector<TextSpan> spans; ///< In order, not empty, not overlapping and within the characters.
    Shared<Path> path;           ///< Unless it is empty, the text runs along it, and the origin has no effect.

    /// The language of whoever typed it, such as "ja". It picks the forms of Han characters where neither the
    /// font's language nor the other characters do. Where it is empty, that of the reader does.
    QString locale;

    bool isOnPath() const { return !path->isEmpty(); }

    friend bool operator==(const Text&, const Text&) = default;
};

struct Node;
using StyleChange = std::function<void(Style&)>;

/// Spans that cover all the characters, with `style` in the gaps. A text without characters has one, which is
/// empty.
std::vector<TextSpan> allSpans(const Text& text, const Shared<Style>& style);

/// `whole` with the font, fill and stroke of `characters`.
[[nodiscard]] Style withCharacterStyle(Style whole, const Style& characters);

// These take a node that holds a Text. After an edit, the node has the style of its first character, and there are
// as few spans as can be.

/// The style of the character at `position`, or of the last one, with the rest of the node's.
Shared<Style> styleAt(const Node& node, qsizetype position);

/// `all` covers the characters.
void setSpans(Node& node, const std::vector<TextSpan>& all);

void replaceCharacters(Node& node, qsizetype begin, qsizetype end, const QString& characters,
                       const Shared<Style>& style);

/// Only what `change` does to the font, the fill and the stroke is kept.
void restyleCharacters(Node& node, qsizetype begin, qsizetype end, const StyleChange& change);

} // namespace burin
