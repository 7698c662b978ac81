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
    Motion motion;
    Keys::StandardKey move;
    Keys::StandardKey select;
};

constexpr auto kMovements = std::to_array<Movement>({
    {Motion::Left, Keys::MoveToPreviousChar, Keys::SelectPreviousChar},
    {Motion::Right, Keys::MoveToNextChar, Keys::SelectNextChar},
    {Motion::WordLeft, Keys::MoveToPreviousWord, Keys::SelectPreviousWord},
    {Motion::WordRight, Keys::MoveToNextWord, Keys::SelectNextWord},
    {Motion::Up, Keys::MoveToPreviousLine, Keys::SelectPreviousLine},
    {Motion::Down, Keys::MoveToNextLine, Keys::SelectNextLine},
    {Motion::LineStart, Keys::MoveToStartOfLine, Keys::SelectStartOfLine},
    {Motion::LineEnd, Keys::MoveToEndOfLine, Keys::SelectEndOfLine},
    {Motion::TextStart, Keys::MoveToStartOfDocument, Keys::SelectStartOfDocument},
    {Motion::TextEnd, Keys::MoveToEndOfDocument, Keys::SelectEndOfDocument},
});

constexpr auto kCommands = std::to_array<std::pair<Keys::StandardKey, TextKey>>({
    {Keys::Cut, {Action::Cut}},
    {Keys::Copy, {Action::Copy}},
    {Keys::Paste, {Action::Paste}},
    {Keys::SelectAll, {Action::SelectAll}},
    {Keys::DeleteStartOfWord, {Action::Erase, Motion::WordBack}},
    {Keys::DeleteEndOfWord, {Action::Erase, Motion::WordOn}},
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
    case Qt::Key_Backspace: return TextKey{Action::Erase, Motion::Back};
    case Qt::Key_Delete: return TextKey{Action::Erase, Motion::On};
    case Qt::Key_Return:
    case Qt::Key_Enter: return TextKey{Action::NewLine};
    case Qt::Key_Escape: return TextKey{Action::Leave};
    default: return typesCharacters(key) ? std::optional(TextKey{Action::Type}) : std::nullopt;
    }
}

Motion inColumns(Motion motion) {
    switch (motion) {
    case Motion::Up: return Motion::Left;
    case Motion::Down: return Motion::Right;
    case Motion::Left: return Motion::Down;
    case Motion::Right: return Motion::Up;
    default: return motion;
    }
}

Position moved(const QString& characters, const text::Layout& layout, Position from, Motion motion, double column) {
    const std::size_t index = text::lineOf(layout, from);
    const text::Line& line = layout.lines[index];
    const auto step = [&](bool onwards) {
        return onwards ? text::nextPosition(layout, from) : text::previousPosition(layout, from);
    };
    const auto inLine = [&](std::size_t other) {
        return text::positionAt(layout, {column, layout.lines[other].baseline});
    };
    switch (motion) {
    case Motion::Left: return step(line.rightToLeft);
    case Motion::Right: return step(!line.rightToLeft);
    case Motion::WordLeft: return wordStop(characters, from, line.rightToLeft);
    case Motion::WordRight: return wordStop(characters, from, !line.rightToLeft);
    case Motion::Back: return step(false);
    case Motion::On: return step(true);
    case Motion::WordBack: return wordStop(characters, from, false);
    case Motion::WordOn: return wordStop(characters, from, true);
    case Motion::Up: return index == 0 ? 0 : inLine(index - 1);
    case Motion::Down: return index + 1 == layout.lines.size() ? line.end : inLine(index + 1);
    case Motion::LineStart: return line.begin;
    case Motion::LineEnd: return text::lastPositionIn(line);
    case Motion::TextStart: return 0;
    case Motion::TextEnd: break;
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
