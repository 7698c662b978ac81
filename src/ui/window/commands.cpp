#include "ui/window/commands.h"

#include "ui/window/plain_text.h"

#include <QMenuBar>
#include <QRegularExpression>

namespace burin {
namespace {

QString titleOf(const QAction& action) { return mnemonicStripped(action.text()); }

void collect(QMenu& menu, const QString& place, bool isEnabled, std::vector<Command>& commands) {
    // Some menus are filled, or brought up to date, only while they show.
    emit menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const bool canRun = isEnabled && action->isEnabled();
        if (action->menu()) {
            collect(*action->menu(), place + " › " + titleOf(*action), canRun, commands);
        } else {
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts().mid(0, 2))
                keys << key.toString(QKeySequence::NativeText);
            // Of tools that share a key, only one holds it at a time.
            if (const QVariant shared = action->property("sharedKey"); shared.isValid())
                keys = {shared.value<QKeySequence>().toString(QKeySequence::NativeText)};
            const QString either = keys.size() > 1 ? Command::tr("%1 or %2").arg(keys[0], keys[1]) : keys.value(0);
            commands.push_back({titleOf(*action), place, either, action, canRun, keys});
        }
    }
    emit menu.aboutToHide();
}

/// Without case or accents.
QStringList wordsOf(const QString& text) {
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    return text.normalized(QString::NormalizationForm_KD)
        .remove(accents)
        .toCaseFolded()
        .split(gaps, Qt::SkipEmptyParts);
}

/// "flip" and "horizontal" for "flipHorizontal".
QStringList wordsOfName(const QAction* action) {
    static const QRegularExpression capital("([A-Z])");
    return action ? wordsOf(action->objectName().replace(capital, " \\1")) : QStringList();
}

/// Whether `word` starts with `typed`, but for one letter that is wrong, missing, extra or swapped with the next.
bool startsNearlyWith(QStringView word, QStringView typed) {
    constexpr int kShortest = 4;
    const qsizetype same = std::ranges::mismatch(word, typed).in1 - word.begin();
    const QStringView have = word.mid(same);
    const QStringView want = typed.mid(same);
    const bool isSwapped = have.size() > 1 && want.size() > 1 && have[0] == want[1] && have[1] == want[0] &&
                           have.mid(2).startsWith(want.mid(2));
    return typed.size() >= kShortest && same > 0 &&
           (isSwapped || have.mid(1).startsWith(want.mid(1)) || have.mid(1).startsWith(want) ||
            have.startsWith(want.mid(1)));
}

/// Whether `typed` is made of the beginnings of some of `words`, in order: "fh" or "fliph" for "flip horizontal".
bool abbreviates(QStringView typed, const QStringList& words) {
    std::vector<bool> isReached(typed.size() + 1);
    isReached[0] = true;
    for (const QString& word : words) {
        for (qsizetype from = typed.size() - 1; from >= 0; --from) {
            for (qsizetype n = 0;
                 isReached[from] && n < word.size() && from + n < typed.size() && word[n] == typed[from + n]; ++n)
                isReached[from + n + 1] = true;
        }
    }
    return isReached.back();
}

/// Zero where it matches none.
int scoreIn(const QStringList& words, const QString& typed) {
    const auto any = [&](auto test) { return std::ranges::any_of(words, test); };
    if (words.contains(typed))
        return 100;
    if (any([&](const QString& word) { return word.startsWith(typed); }))
        return 80;
    if (abbreviates(typed, words))
        return 50;
    if (any([&](const QString& word) { return word.contains(typed); }))
        return 30;
    return any([&](const QString& word) { return startsNearlyWith(word, typed); }) ? 20 : 0;
}

int scoreOf(const Command& command, const QString& query, const QStringList& typed) {
    constexpr int kVerbatim = 1000;
    if (command.keys.compare(query, Qt::CaseInsensitive) == 0 ||
        command.shortcuts.contains(query, Qt::CaseInsensitive) || (typed.isEmpty() && command.title == query))
        return kVerbatim;
    const QStringList title = wordsOf(command.title);
    const QStringList rest = wordsOf(command.place + ' ' + command.keys);
    const QStringList name = wordsOfName(command.action);
    int total = 0;
    for (const QString& word : typed) {
        const int score =
            std::max(scoreIn(title, word), std::max(scoreIn(rest, word), scoreIn(name, word)) * 2 / 5);
        if (score == 0)
            return 0;
        total += score;
    }
    // Of equals, the one with fewest other words is likeliest to be meant.
    return total == 0 ? 0 : total + std::max(0, 8 - static_cast<int>(title.size()));
}

} // namespace

std::vector<Command> commandsOf(const QMenuBar& bar) {
    std::vector<Command> commands;
    for (const QAction* heading : bar.actions())
        collect(*heading->menu(), titleOf(*heading), true, commands);
    return commands;
}

std::vector<Command> matching(const std::vector<Command>& commands, const QString& query) {
    if (query.trimmed().isEmpty())
        return commands;
    const QStringList typed = wordsOf(query);
    std::multimap<int, const Command*, std::greater<>> ranked;
    for (const Command& command : commands) {
        if (const int score = scoreOf(command, query.trimmed(), typed); score > 0)
            ranked.emplace(score, &command);
    }
    std::vector<Command> found;
    found.reserve(ranked.size());
    for (const auto& [score, command] : ranked)
        found.push_back(*command);
    return found;
}

} // namespace burin
