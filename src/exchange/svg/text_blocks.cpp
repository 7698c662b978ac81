#include "exchange/svg/text_blocks.h"

#include "base/limits.h"
#include "exchange/svg/text_placing.h"
#include "geometry/finite.h"

namespace burin::svg {
namespace {

/// How far a letter may be from its place, in ems. Files round their coordinates by about as much.
constexpr double kTolerance = 0.005;

double toleranceOf(const Letter& letter) { return kTolerance * letter.font->size; }

/// Without the error of adding a width and taking it away again.
double tidy(double coordinate) {
    return std::abs(coordinate) < 1e9 ? std::round(coordinate * 1e9) / 1e9 : coordinate;
}

/// Cuts `items` wherever `belong(before, after)` is false.
template <class T>
void forEachRun(std::span<T> items, auto belong, auto use) {
    for (auto first = items.begin(); first != items.end();) {
        auto last = std::adjacent_find(first, items.end(), std::not_fn(belong));
        last += last == items.end() ? 0 : 1;
        use(std::span(std::exchange(first, last), last));
    }
}

/// Whether `after` is near enough to `before` to be the next letter of its line.
bool follows(const Letter& before, const Letter& after) {
    if (!after.isMoved)
        return true;
    const auto isPlain = [](const Letter& letter) {
        return letter.turn == Angle{} && !letter.isRightToLeft && letter.format->liveDecorations.none();
    };
    const double em = std::max(before.font->size, after.font->size);
    const Vec2 step = after.at - before.at;
    return isPlain(before) && isPlain(after) && before.format->course == after.format->course && step.x > 0 &&
           step.x < before.room + em && std::abs(step.y) < 0.75 * em;
}

/// Spaces the letters so that each falls on its place. False where that cannot be done.
bool space(Letters& letters, const Typesetting& typesetting) {
    constexpr int kMostPasses = 4; // Spacing parts ligatures, which moves the letters again.
    for (int pass = 0; pass < kMostPasses; ++pass) {
        const text::Layout layout = measure(letters, typesetting);
        const std::vector<text::Cell>& cells = layout.lines[0].cells;
        double start = letters[0].at.x - cells[0].leading;
        bool fits = true;
        for (std::size_t i = 1; i < cells.size(); ++i) {
            const double error = letters[cells[i].begin].at.x - start - cells[i].leading;
            if (std::abs(error) <= toleranceOf(letters[cells[i].begin]))
                continue;
            for (text::Position unit = cells[i - 1].begin; unit < cells[i].begin; ++unit)
                letters[unit].spacing = tidy(letters[unit].spacing + error);
            start += error;
            fits = false;
        }
        if (fits)
            return true;
    }
    return false;
}

/// Joiners keep the forms that the letters at the ends of `row` have among `all`.
Letters withJoiners(std::span<const Letter> row, std::span<const Letter> all) {
    const auto join = [](const Letter& before, const Letter& after) {
        const QChar::JoiningType next = after.unit.joiningType();
        return !after.startsChunk && before.unit.joiningType() == QChar::Joining_Dual &&
               (next == QChar::Joining_Dual || next == QChar::Joining_Right);
    };
    constexpr QChar kJoiner(0x200d);
    Letters letters(row.begin(), row.end());
    if (&row.back() != &all.back() && join(row.back(), (&row.back())[1]))
        letters.emplace_back(row.back()).unit = kJoiner;
    if (row.data() != all.data() && join(all[row.data() - all.data() - 1], row[0]))
        letters.insert(letters.begin(), row[0])->unit = kJoiner;
    return letters;
}

bool hasMoves(std::span<const Letter> letters) { return std::ranges::any_of(letters.subspan(1), &Letter::isMoved); }

/// One line, if a Text can hold it.
std::optional<Block> lineOf(std::span<const Letter> row, const TextContent& content) {
    const Letter& first = row[0];
    const bool isTurned = first.turn != Angle{};
    const bool isAnchored =
        first.startsChunk && !isTurned && std::ranges::none_of(row.subspan(1), &Letter::startsChunk);
    Block block{
        withJoiners(row, content.letters),
        {.alignment = isAnchored ? first.alignment : TextAlignment::Left, .isVertical = content.isVertical}};
    const Course* course = isTurned ? nullptr : first.format->course;
    const double baseline =
        course ? 0 : std::ranges::max_element(row, {}, [](const Letter& l) { return l.font->size; })->at.y;
    for (Letter& letter : block.letters)
        letter.rise = tidy(baseline - letter.at.y);
    if (hasMoves(row) && !space(block.letters, block.typesetting))
        return std::nullopt;

    const text::Line line = std::move(measure(block.letters, block.typesetting).lines[0]);
    const double left = std::ranges::min_element(row, {}, [](const Letter& l) { return l.at.x; })->at.x;
    const Point origin{tidy(left - line.box.left), tidy(baseline - line.baseline)};
    if (course) {
        const double aligned =
            course->track.isLoop() ? 0 : shareBefore(block.typesetting.alignment) * course->track.length();
        block.typesetting.pathOffset = std::clamp(tidy(origin.x - aligned), -limits::kLength, limits::kLength);
        block.path = course->path;
    } else if (isTurned) {
        const Transform frame = frameOf(first, content.isVertical);
        block.origin = frame(Point{} + (origin - first.at));
        block.typesetting.rotation = {
            std::remainder(angleOf(frame(Vec2{1, 0})).degrees - (content.isVertical ? 90 : 0), 360)};
    } else {
        block.origin = fromFlow(content.isVertical)(origin);
    }
    return block;
}

std::vector<Block> linesOf(const TextContent& content) {
    std::vector<Block> lines;
    const auto add = [&](std::span<const Letter> row) {
        std::optional<Block> line = lineOf(row, content);
        if (line)
            lines.push_back(std::move(*line));
        return line.has_value();
    };
    const auto staysPut = [](const Letter&, const Letter& after) { return !after.isMoved; };
    const auto inOneChunk = [](const Letter&, const Letter& after) { return !after.startsChunk; };
    const auto addMixed = [&](std::span<const Letter> chunk) {
        const bool isWhole = !hasMoves(chunk);
        // Parts of it would not be ordered as they are within the whole.
        forEachRun(
            chunk,
            [&](const Letter& a, const Letter& b) {
                return isWhole || (!b.isMoved && a.isRightToLeft == b.isRightToLeft);
            },
            add);
    };
    const std::span all(content.letters);
    if (std::ranges::any_of(all, &Letter::isRightToLeft)) {
        forEachRun(all, inOneChunk, addMixed);
        return lines;
    }
    forEachRun(all, follows, [&](std::span<const Letter> row) {
        if (!add(row))
            forEachRun(row, staysPut, add);
    });
    return lines;
}

/// From one line's origin to another's, in the flow.
Vec2 stepBetween(const Block& above, const Block& below) {
    const Vec2 step = below.origin - above.origin;
    return above.typesetting.isVertical ? Vec2{step.y, -step.x} : step;
}

bool isBelow(const Block& above, const Block& below) {
    const Vec2 step = stepBetween(above, below);
    return above.path->isEmpty() && below.path->isEmpty() && above.typesetting == below.typesetting &&
           above.typesetting.rotation == Angle{} && std::abs(step.x) <= toleranceOf(above.letters[0]) &&
           step.y > above.letters[0].font->size / 2;
}

/// The lines as paragraphs, with empty ones in the gaps, if one line spacing suits them all.
std::optional<Block> stacked(std::span<const Block> lines) {
    constexpr double kMostEmptyLines = 8;
    double pitch = Rect::kInfinity;
    for (std::size_t i = 1; i < lines.size(); ++i)
        pitch = std::min(pitch, stepBetween(lines[i - 1], lines[i]).y);
    Block all = lines[0];
    std::vector<std::size_t> places{0};
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const auto breaks = static_cast<std::size_t>(
            std::min(stepBetween(lines[i - 1], lines[i]).y / pitch + 0.1, kMostEmptyLines + 1));
        Letter lineBreak = all.letters.back();
        lineBreak.unit = u'\n';
        all.letters.insert(all.letters.end(), breaks, lineBreak);
        all.letters.insert(all.letters.end(), lines[i].letters.begin(), lines[i].letters.end());
        places.push_back(places.back() + breaks);
    }
    const text::Layout layout = measure(all.letters, all.typesetting);
    const auto depthOf = [&](std::size_t i) { return layout.lines[places[i]].baseline - layout.lines[0].baseline; };
    const double spacing = stepBetween(lines[0], lines.back()).y / depthOf(lines.size() - 1);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const Vec2 error = stepBetween(lines[0], lines[i]) - Vec2{0, spacing * depthOf(i)};
        if (length(error) > 2 * toleranceOf(lines[i].letters[0]))
            return std::nullopt;
    }
    all.typesetting.lineSpacing = spacing;
    return spacing >= 0.1 && spacing <= 100 ? std::optional(std::move(all)) : std::nullopt;
}

} // namespace

std::vector<Block> blocksOf(const TextContent& content) {
    std::vector<Block> lines = linesOf(content);
    std::erase_if(lines, [](const Block& line) {
        return !areFinite(line.origin, line.typesetting.pathOffset) ||
               std::ranges::all_of(line.letters, [](const Letter& l) {
                   return (l.unit == u' ' || l.unit.category() == QChar::Other_Format) &&
                          l.format->liveDecorations.none();
               });
    });
    std::vector<Block> blocks;
    forEachRun(std::span(lines), isBelow, [&](std::span<Block> column) {
        if (auto all = column.size() > 1 ? stacked(column) : std::nullopt)
            blocks.push_back(std::move(*all));
        else
            std::ranges::move(column, std::back_inserter(blocks));
    });
    return blocks;
}

} // namespace burin::svg
