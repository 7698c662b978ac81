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
    bool isUpright = false; ///< In vertical writing, as against lying on its side.
    bool isReduced = false; ///< Whether smaller capitals stand in for the small capitals that the face lacks.

    bool isRightToLeft() const { return level % 2 != 0; }
};

struct Paragraph {
    Position begin = 0;
    Position end = 0;
    std::vector<Run> runs; ///< In logical order.
    bool rightToLeft = false;
};

/// Cuts the paragraphs of one text into runs. The text and the spans must outlive it and its runs.
class RunFinder {
public:
    /// `spans` is not empty. The last one reaches the end of the text, whatever it says.
    RunFinder(QStringView characters, std::span<const Span> spans, std::string_view locale, bool isVertical);

    Paragraph paragraph(Position begin, Position end) const;

    const Span& spanAt(Position position) const;
    std::size_t indexOf(const Span& span) const { return &span - m_spans.data(); }
    const FacePtr& faceOf(const Span& span) const { return m_faces[indexOf(span)]; }

private:
    FacePtr faceWith(QStringView grapheme, const Span& span, std::string_view language) const;

    QStringView m_characters;
    std::span<const Span> m_spans;
    std::vector<FacePtr> m_faces; ///< One for each span.
    std::string_view m_hanLanguage;
    bool m_isVertical;
};

} // namespace burin::text
