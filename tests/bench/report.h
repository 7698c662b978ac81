#pragma once

#include "bench/race.h"

namespace burin::bench {

/// The timings of one scene.
using Row = std::vector<Timing>;

/// The fastest of some renderers.
struct Side {
    QStringList renderers;
    int threads = 1;

    /// Nothing unless all of them ran.
    std::optional<double> ms(const Row& row) const;
};

inline Side classicPeers() { return {{"qpainter", "cairo", "agg"}}; }

QString tableHeading(std::span<const Contender> contenders);
QString tableRow(const Row& row);

/// How much faster Burin is than its rivals, as geometric means over the scenes.
QString summary(std::span<const Row> rows);

QByteArray json(std::span<const Row> rows);

} // namespace burin::bench
