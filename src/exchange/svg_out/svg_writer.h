#pragma once

#include "base/result.h"
#include "exchange/vector_page.h"

#include <QByteArray>

namespace burin {

enum class SvgText : std::uint8_t {
    Outlines, ///< They look the same everywhere.
    Live,     ///< It can be searched and edited, but needs its fonts.
};

Result<QByteArray> writeSvg(const VectorPage& page, SvgText text);

} // namespace burin
