#pragma once

// The characters of a text, with what its elements say of each. Positions are in the "flow", where the writing runs
// along x: user space turned for vertical writing, or straightened for a path.

#include "exchange/svg/context.h"
#include "exchange/svg/text_fonts.h"
#include "text/layout.h"

namespace burin::svg {

/// What a textPath runs along.
struct Course {
    Shared<Path> path;
    text::Track track{*path};
    double start = 0;
};

/// What a textLength asks of the characters that no other one within it has.
struct Fitting {
    double length = 0;
    bool scalesGlyphs = false;
};

/// What one element makes of its own characters.
struct Format {
    Instance instance;
    std::vector<Candidate> candidates;
    double shift = 0; ///< The sum of the baseline shifts, upwards.
    std::optional<Baseline> alignment;
    double opacity = 1;
    std::array<const Format*, 3> decorators{}; ///< For each Decoration, whose paint it has. Null for none.
    Decorations liveDecorations;               ///< Those that its fonts draw.
    const Course* course = nullptr;
    Fitting* fitting = nullptr;

    const Properties& properties() const { return instance.properties; }
    const text::Face::Metrics& metrics() const { return candidates[0].face->metrics(); }
    double size() const { return candidates[0].size; }
};

/// One UTF-16 unit.
struct Letter {
    QChar unit;
    const Format* format = nullptr;
    const Candidate* font = nullptr;
    bool isShown = true;

    // As the file gives them.
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> dx;
    std::optional<double> dy;
    std::optional<double> rotate;

    // Changes to its font.
    double spacing = 0;
    double widthScale = 1;
    double rise = 0;

    // These are set by place(), alike for all the units of a grapheme but for the first three.
    bool startsChunk = false;
    bool startsGrapheme = false;
    bool isMoved = false; ///< Whether it does not simply follow the one before.
    bool isRightToLeft = false;
    TextAlignment alignment = TextAlignment::Left; ///< Of its chunk.
    Point at;                                      ///< The left end of its alphabetic baseline.
    double room = 0;                               ///< Up to the next one.
    double advance = 0;                            ///< The same, without letter spacing.
    Angle turn;
};

using Letters = std::vector<Letter>;

/// Reads a `text` or a `flowRoot`, and owns what its letters point to.
class TextContent {
public:
    explicit TextContent(const Instance& text);

    Letters letters;
    bool isVertical;

private:
    void read(Format& format);
    void readChild(const Element& child, const Format& parent);
    void readCharacters(const Element& element, const Format& format);
    void add(std::string_view characters, const Format& format);
    void dropLastSpace();
    void chooseFonts(Format& format) const;
    void readFitting(Format& format);
    void readPositions(const Instance& instance, std::size_t first);
    const Course* courseOf(const Instance& textPath);

    std::deque<Format> m_formats;
    std::deque<Course> m_courses;
    std::deque<Fitting> m_fittings;
};

/// Gives a letter's fill and stroke.
using Painter = std::function<Style(const Letter&)>;

/// `letters` as a Text, which is painted only if there is a `painter`.
Node assemble(std::span<const Letter> letters, const Typesetting& typesetting, const Painter& painter = {});

/// Lays them out at the origin.
text::Layout measure(std::span<const Letter> letters, const Typesetting& typesetting);

} // namespace burin::svg
