#include "exchange/svg/text_placing.h"

#include <numeric>

namespace burin::svg {
namespace {

bool isRightToLeft(QChar::Direction direction) { return direction == QChar::DirR || direction == QChar::DirAL; }

/// What must come first for `chunk` to be ordered as its direction says, if anything.
std::optional<QChar> directionMarkFor(std::span<const Letter> chunk) {
    const Properties& properties = chunk[0].format->properties();
    if (properties.overridesBidi)
        return QChar(properties.isRightToLeft ? 0x202e : 0x202d);
    QString characters;
    for (const Letter& letter : chunk)
        characters += letter.unit;
    if (characters.isRightToLeft() == properties.isRightToLeft)
        return std::nullopt;
    const auto isStrong = [](QChar c) { return isRightToLeft(c.direction()); };
    const bool isAllRightToLeft =
        isStrong(characters.front()) && isStrong(characters.back()) &&
        std::ranges::none_of(characters, [](QChar c) { return c.direction() == QChar::DirL || c.isDigit(); });
    return isAllRightToLeft ? std::nullopt : std::optional(QChar(properties.isRightToLeft ? 0x200f : 0x200e));
}

/// A chunk is ordered as a whole, as its first letter says.
void reportPartialOverride(std::span<const Letter> chunk) {
    const auto overrideOf = [](const Letter& letter) {
        const Properties& properties = letter.format->properties();
        return properties.overridesBidi ? std::optional(properties.isRightToLeft) : std::nullopt;
    };
    if (std::ranges::adjacent_find(chunk, std::not_equal_to{}, overrideOf) != chunk.end())
        chunk[0].format->instance.context.warnings.add(
            phrase("Svg", "a direction forced on a part of a line of text was not kept"));
}

void forEachChunk(Letters& letters, auto use) {
    for (auto first = letters.begin(); first != letters.end();) {
        const auto last = std::find_if(first + 1, letters.end(), std::mem_fn(&Letter::startsChunk));
        use(std::span(std::exchange(first, last), last));
    }
}

void findChunks(Letters& letters) {
    const Letter* before = nullptr;
    for (Letter& letter : letters) {
        letter.startsChunk = !before || before->format->course != letter.format->course ||
                             ((letter.x || letter.y) && !letter.unit.isMark());
        before = &letter;
    }
    Letters marked;
    marked.reserve(letters.size());
    forEachChunk(letters, [&](std::span<Letter> chunk) {
        reportPartialOverride(chunk);
        if (const auto mark = directionMarkFor(chunk)) {
            marked.emplace_back(chunk[0]).unit = *mark;
            chunk[0].startsChunk = false;
            chunk[0].dx = chunk[0].dy = std::nullopt;
        }
        marked.insert(marked.end(), chunk.begin(), chunk.end());
    });
    letters = std::move(marked);
}

/// How far the alphabetic baseline lies below the pen.
double dropOf(const Letter& letter, bool isVertical) {
    const Format& format = *letter.format;
    if (isVertical && format.course)
        return -format.shift; // The Text itself is centred on its path.
    if (isVertical)
        return heightOf(Baseline::Central, letter.font->face->metrics()) * letter.font->size - format.shift;
    const Baseline baseline = format.alignment.value_or(format.properties().dominantBaseline);
    return heightOf(baseline, format.metrics()) * format.size() - format.shift;
}

/// For each of `cells`, the sum of the dx and dy that reach it, in the flow. A step across the line reaches what
/// is written later. One along it reaches what lies further on, so that it opens a gap in either direction.
std::vector<Vec2> offsetsOf(std::span<const text::Cell> cells, std::span<const Letter> chunk,
                            const Transform& toFlow) {
    const auto shiftOf = [&](std::size_t i) {
        const Letter& letter = chunk[cells[i].begin];
        return toFlow(Vec2{letter.dx.value_or(0), letter.dy.value_or(0)});
    };
    std::vector<std::size_t> fromTheLeft(cells.size());
    std::ranges::iota(fromTheLeft, 0);
    std::ranges::sort(fromTheLeft, {},
                      [&](std::size_t i) { return std::pair(std::min(cells[i].leading, cells[i].trailing), i); });
    std::vector<Vec2> offsets(cells.size());
    Vec2 sum{shiftOf(0).x, 0};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        sum = sum + Vec2{fromTheLeft[i] == 0 ? 0 : shiftOf(fromTheLeft[i]).x, shiftOf(i).y};
        offsets[fromTheLeft[i]].x = sum.x;
        offsets[i].y = sum.y;
    }
    return offsets;
}

TextAlignment alignmentOf(const Properties& properties) {
    if (!properties.isRightToLeft || properties.textAnchor == TextAlignment::Center)
        return properties.textAnchor;
    return properties.textAnchor == TextAlignment::Left ? TextAlignment::Right : TextAlignment::Left;
}

/// Places a chunk that starts at `pen`, and returns where that has got to. Both are in user space.
Point placeChunk(std::span<Letter> chunk, Point pen, bool isVertical) {
    const Transform toFlow = inverseOf(fromFlow(isVertical));
    const text::Line line =
        std::move(measure(chunk, {.alignment = TextAlignment::Left, .isVertical = isVertical}).lines[0]);
    const Letter& first = chunk[0];
    const Course* course = first.format->course;
    pen = course ? Point{} : pen;
    pen = toFlow(Point{first.x.value_or(pen.x), first.y.value_or(pen.y)});
    pen = course ? Point{course->start + pen.x, 0} : pen;

    const std::vector offsets = offsetsOf(line.cells, chunk, toFlow);
    const double width = line.box.width() + offsets.back().x - offsets.front().x;
    const TextAlignment alignment = alignmentOf(first.format->properties());
    pen.x -= shareBefore(alignment) * width;

    Angle lastTurn;
    Vec2 lastOffset;
    for (const text::Cell& cell : line.cells) {
        Letter& head = chunk[cell.begin];
        const Vec2 offset = offsets[&cell - line.cells.data()];
        const Angle turn{std::fmod(head.rotate.value_or(0), 360)};
        const auto [left, right] = std::minmax(cell.leading, cell.trailing);
        const bool isSpaced = right < line.box.right - 1e-9 * line.box.width();
        const double advance = right - left - (isSpaced ? head.font->letterSpacing + head.spacing : 0);
        head.startsGrapheme = true;
        head.isMoved = head.startsChunk || offset != lastOffset || turn != Angle{} || lastTurn != Angle{};
        lastTurn = turn;
        lastOffset = offset;
        for (Letter& letter : chunk.subspan(cell.begin, cell.end - cell.begin)) {
            letter.isRightToLeft = cell.trailing < cell.leading;
            letter.alignment = alignment;
            letter.at = pen + offset + Vec2{left, dropOf(head, isVertical)};
            letter.room = right - left;
            letter.advance = advance;
            letter.turn = turn;
        }
    }
    pen = pen + lastOffset;
    pen.x += line.rightToLeft && first.format->properties().isRightToLeft ? 0 : line.box.width();
    return course ? course->track.frameAt(pen.x)(pen) : fromFlow(isVertical)(pen);
}

void placeChunks(TextContent& content) {
    Point pen;
    forEachChunk(content.letters,
                 [&](std::span<Letter> chunk) { pen = placeChunk(chunk, pen, content.isVertical); });
}

/// Spaces or widens the letters that have a textLength. False where there are none.
bool fitLengths(Letters& letters) {
    struct Extent {
        double width = 0;
        double lastGap = 0;
        int gaps = -1;
    };
    std::unordered_map<const Fitting*, Extent> extents;
    for (const Letter& letter : letters) {
        if (!letter.format->fitting || !letter.startsGrapheme || letter.advance <= 0)
            continue;
        Extent& extent = extents[letter.format->fitting];
        extent.width += std::exchange(extent.lastGap, letter.room - letter.advance) + letter.advance;
        ++extent.gaps;
    }
    for (Letter& letter : letters) {
        const auto found = extents.find(letter.format->fitting);
        if (found == extents.end())
            continue;
        const auto& [fitting, extent] = *found;
        if (fitting->scalesGlyphs && extent.width > 0)
            letter.widthScale = std::clamp(letter.widthScale * fitting->length / extent.width, 0.01, 100.0);
        else if (extent.gaps > 0)
            letter.spacing += (fitting->length - extent.width) / extent.gaps;
    }
    return !extents.empty();
}

} // namespace

void place(TextContent& content) {
    findChunks(content.letters);
    placeChunks(content);
    // Spacing parts ligatures, which changes the length again.
    for (int pass = 0; pass < 2 && fitLengths(content.letters); ++pass)
        placeChunks(content);
    for (Letter& letter : content.letters) {
        const double middle = letter.at.x + letter.advance / 2;
        if (const Course* course = letter.format->course; course && (middle < 0 || middle > course->track.length()))
            letter.isShown = false;
    }
}

Transform frameOf(const Letter& letter, bool isVertical) {
    const Course* course = letter.format->course;
    return (course ? course->track.frameAt(letter.at.x + letter.advance / 2) : fromFlow(isVertical)) *
           Transform::translation(letter.at - Point{}) * Transform::rotation(letter.turn);
}

Rect cellBounds(const TextContent& content) {
    Rect box;
    for (const Letter& letter : content.letters) {
        const Format& format = *letter.format;
        const Rect cell{0, -format.metrics().ascent * format.size(), letter.room,
                        format.metrics().descent * format.size()};
        if (letter.isShown || !format.course)
            box = box.united(frameOf(letter, content.isVertical)(cell));
    }
    return box;
}

double shareBefore(TextAlignment alignment) {
    if (alignment == TextAlignment::Center)
        return 0.5;
    return alignment == TextAlignment::Right ? 1 : 0;
}

} // namespace burin::svg
