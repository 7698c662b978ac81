#pragma once

#include "text/span.h"

#include <cstdint>
#include <span>
#include <vector>

namespace burin::text {

/// Characters that are shaped together: they have one span, direction, script and face.
struct Run {
    std::vector<Position> boundaries; ///< Of its graphemes, ascending, with both ends.
    const Span* span = nullptr;
    int level = 0;            ///< Of bidirectional embedding.
    std::uint32_t script = 0; ///< An ISO 15924 tag.
    std::string_view language;
    FacePtr face;

    bool isRightToLeft() const { return level % 2 != 0; }
};

struct Paragraph {
    std::vector<Run> runs; ///< In logical order.
    bool rightToLeft = false;
};

/// Cuts the paragraphs of one text into runs. The text and the spans must outlive it and its runs.
class RunFinder {
public:
    /// `spans` is not empty. The last one reaches the end of the text, whatever it says.
    RunFinder(QStringView characters, std::span<const Span> spans);

    Paragraph paragraph(Position begin, Position end) const;

    const Span& spanAt(Position position) const;
    const FacePtr& faceOf(const Span& span) const { return m_faces[&span - m_spans.data()]; }

private:
    FacePtr faceWith(QStringView grapheme, const Span& span, std::string_view language) const;
    std::string_view languageOf(const Span& span, std::uint32_t script, char32_t character) const;

    QStringView m_characters;
    std::span<const Span> m_spans;
    std::vector<FacePtr> m_faces; ///< One for each span.
    std::string_view m_hanLanguage;
};

/// Puts the runs of one line in order from left to right.
void orderVisually(std::span<Run> runs);

} // namespace burin::text
