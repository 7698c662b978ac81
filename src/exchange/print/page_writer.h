#pragma once

// Pages for print, at their true size. Whatever the format can express stays a vector, and the rest is drawn by
// our own engine at kRasterScale. The same page always gives the same bytes.

#include "base/result.h"
#include "exchange/vector_page.h"

#include <QByteArray>

namespace burin {

Result<QByteArray> writePdf(const VectorPage& given);

/// PostScript has no transparency, so whatever is translucent is flattened with what lies beneath it.
Result<QByteArray> writeEps(const VectorPage& given);

} // namespace burin
