#pragma once

// What the keyboard means while a text is being typed.

#include "text/layout.h"

#include <QKeyEvent>

#include <optional>

namespace burin {

/// Left and right are as seen, and so run backwards in a line that is written from right to left.
enum class CaretMove : std::uint8_t {
    Left,
    Right,
    WordLeft,
    WordRight,
    Back,
    On,
    WordBack,
    WordOn,
    Up,
    Down,
    LineStart,
    LineEnd,
    TextStart,
    TextEnd,
};

struct TextKey {
    enum class Action : std::uint8_t { Move, Select, Erase, Type, NewLine, Cut, Copy, Paste, SelectAll, Leave };

    Action action;
    CaretMove motion = CaretMove::On; ///< Of the first three actions.
};

/// Nothing for a key that is left to the window.
std::optional<TextKey> textKeyOf(const QKeyEvent& key);

/// What an arrow key means in vertical writing, where down is along the line and left is to the next.
CaretMove inColumns(CaretMove motion);

/// Where `motion` leads from `from`. Up and down aim for the x of `column`.
text::Position moved(const QString& characters, const text::Layout& layout, text::Position from, CaretMove motion,
                     double column);

/// The start and end of the word, or of the gap between words, that holds the character at `position`.
std::pair<text::Position, text::Position> wordAt(const QString& characters, text::Position position);

/// With every kind of line end as '\n', and without other control characters but tabs.
QString typeable(QString characters);

} // namespace burin
