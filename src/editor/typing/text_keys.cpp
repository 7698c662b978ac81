#include "editor/typing/text_keys.h"

#include "text/carets.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace burin {
namespace {

using Action = TextKey::Action;
using Keys = QKeySequence;
using text::Position;

struct Movement {
    CaretMove motion;
    Keys::StandardKey move;
    Keys::StandardKey select;
};

constexpr auto kMovements = std::to_array<Movement>({
    {CaretMove::Left, Keys::MoveToPreviousChar, Keys::SelectPreviousChar},
    {CaretMove::Right, Keys::MoveToNextChar, Keys::SelectNextChar},
    {CaretMove::WordLeft, Keys::MoveToPreviousWord, Keys::SelectPreviousWord},
    {CaretMove::WordRight, Keys::MoveToNextWord, Keys::SelectNextWord},
    {CaretMove::Up, Keys::MoveToPreviousLine, Keys::SelectPreviousLine},
    {CaretMove::Down, Keys::MoveToNextLine, Keys::SelectNextLine},
    {CaretMove::LineStart, Keys::MoveToStartOfLine, Keys::SelectStartOfLine},
    {CaretMove::LineEnd, Keys::MoveToEndOfLine, Keys::SelectEndOfLine},
    {CaretMove::TextStart, Keys::MoveToStartOfDocument, Keys::SelectStartOfDocument},
    {CaretMove::TextEnd, Keys::MoveToEndOfDocument, Keys::SelectEndOfDocument},
});

constexpr auto kCommands = std::to_array<std::pair<Keys::StandardKey, TextKey>>({
    {Keys::Cut, {Action::Cut}},
    {Keys::Copy, {Action::Copy}},
    {Keys::Paste, {Action::Paste}},
    {Keys::SelectAll, {Action::SelectAll}},
    {Keys::DeleteStartOfWord, {Action::Erase, CaretMove::WordBack}},
    {Keys::DeleteEndOfWord, {Action::Erase, CaretMove::WordOn}},
});

bool typesCharacters(const QKeyEvent& key) {
    // Ctrl and Alt together are how some keyboards report AltGr.
    const Qt::KeyboardModifiers held = key.modifiers();
    return held.testFlag(Qt::ControlModifier) == held.testFlag(Qt::AltModifier) &&
           !held.testFlag(Qt::MetaModifier) && !key.text().isEmpty() &&
           key.text().front().category() != QChar::Other_Control;
}

/// The nearest start of a word or end of a line, one way or the other.
Position wordStop(const QString& characters, Position from, bool onwards) {
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, characters);
    words.setPosition(from);
    while (true) {
        const Position stop = onwards ? words.toNextBoundary() : words.toPreviousBoundary();
        if (stop < 0 || stop == characters.size())
            return onwards ? characters.size() : 0;
        if (words.boundaryReasons().testFlag(QTextBoundaryFinder::StartOfItem) || characters[stop] == u'\n')
            return stop;
    }
}

} // namespace

std::optional<TextKey> textKeyOf(const QKeyEvent& key) {
    for (const Movement& movement : kMovements) {
        if (key.matches(movement.move) || key.matches(movement.select))
            return TextKey{key.matches(movement.move) ? Action::Move : Action::Select, movement.motion};
    }
    for (const auto& [keys, command] : kCommands) {
        if (key.matches(keys))
            return command;
    }
    switch (key.key()) {
    case Qt::Key_Backspace: return TextKey{Action::Erase, CaretMove::Back};
    case Qt::Key_Delete: return TextKey{Action::Erase, CaretMove::On};
    case Qt::Key_Return:
    case Qt::Key_Enter: return TextKey{Action::NewLine};
    case Qt::Key_Escape: return TextKey{Action::Leave};
    default: return typesCharacters(key) ? std::optional(TextKey{Action::Type}) : std::nullopt;
    }
}

CaretMove inColumns(CaretMove motion) {
    switch (motion) {
    case CaretMove::Up: return CaretMove::Left;
    case CaretMove::Down: return CaretMove::Right;
    case CaretMove::Left: return CaretMove::Down;
    case CaretMove::Right: return CaretMove::Up;
    default: return motion;
    }
}

Position moved(const QString& characters, const text::Layout& layout, Position from, CaretMove motion,
               double column) {
    const std::size_t index = text::lineOf(layout, from);
    const text::Line& line = layout.lines[index];
    const auto step = [&](bool onwards) {
        return onwards ? text::nextPosition(layout, from) : text::previousPosition(layout, from);
    };
    const auto inLine = [&](std::size_t other) {
        return text::positionAt(layout, {column, layout.lines[other].baseline});
    };
    switch (motion) {
    case CaretMove::Left: return step(line.rightToLeft);
    case CaretMove::Right: return step(!line.rightToLeft);
    case CaretMove::WordLeft: return wordStop(characters, from, line.rightToLeft);
    case CaretMove::WordRight: return wordStop(characters, from, !line.rightToLeft);
    case CaretMove::Back: return step(false);
    case CaretMove::On: return step(true);
    case CaretMove::WordBack: return wordStop(characters, from, false);
    case CaretMove::WordOn: return wordStop(characters, from, true);
    case CaretMove::Up: return index == 0 ? 0 : inLine(index - 1);
    case CaretMove::Down: return index + 1 == layout.lines.size() ? line.end : inLine(index + 1);
    case CaretMove::LineStart: return line.begin;
    case CaretMove::LineEnd: return text::lastPositionIn(line);
    case CaretMove::TextStart: return 0;
    case CaretMove::TextEnd: break;
    }
    return characters.size();
}

std::pair<Position, Position> wordAt(const QString& characters, Position position) {
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, characters);
    words.setPosition(position);
    const Position end = words.toNextBoundary();
    return end < 0 ? std::pair(position, position) : std::pair(words.toPreviousBoundary(), end);
}

QString typeable(QString characters) {
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return characters.replace(lineEnd, "\n").remove(control);
}

} // namespace burin
