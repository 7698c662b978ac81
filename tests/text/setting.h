#pragma once

#include "text/layout.h"

namespace burin::test {

/// DejaVu Sans has 2048 units to the em, so at this size a length is a figure from its tables.
inline const text::Span kDejaVu{{"DejaVu Sans"}, 2048};

inline text::Line lineOf(const QString& characters, const text::Span& span = kDejaVu) {
    return text::layOut(characters, span).lines.front();
}

} // namespace burin::test
