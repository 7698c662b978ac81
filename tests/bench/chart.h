#pragma once

#include "bench/report.h"
#include "document/document.h"

namespace burin::bench {

/// Bars for each scene's speed on one thread, over that of the best of QPainter, Cairo and AGG. An error where
/// those did not all run.
Result<Document> chartOf(std::span<const Row> rows);

} // namespace burin::bench
