#pragma once

#include "bench/race.h"

namespace burin::bench {

/// The timings of one scene.
using Row = std::vector<Timing>;

QString tableHeading(std::span<const Contender> contenders);
QString tableRow(const Row& row);

/// How much faster Burin is than its rivals, as geometric means over the scenes.
QString summary(std::span<const Row> rows);

QByteArray json(std::span<const Row> rows);

} // namespace burin::bench
