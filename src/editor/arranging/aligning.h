#pragma once

#include "base/message.h"
#include "editor/arranging/transforming.h"

namespace burin {

/// One way to line objects up, by the boxes of their geometry.
struct Alignment {
    enum class Kind : std::uint8_t {
        Align,   ///< Within the selection's box, or the page for a single object.
        Gaps,    ///< Equal gaps, between the outermost two.
        Centers, ///< Equal distances between their middles.
    };

    const char* name; ///< Of its action.
    const char* icon;
    Phrase label;
    Kind kind;
    Axis axis;
    double at = 0.5; ///< What is aligned, from the near edge at 0 to the far one at 1.

    std::size_t fewestObjects() const { return kind == Kind::Align ? 1 : 3; }
};

std::span<const Alignment> alignments();

void alignSelection(Editor& editor, const Alignment& alignment);

} // namespace burin
