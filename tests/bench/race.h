#pragma once

#include "bench/contenders.h"

namespace burin::bench {

struct Timing {
    QString scene;
    QString renderer;
    int threads = 1;
    double ms = 0;         ///< The best frame.
    double difference = 0; ///< The share of its picture that is unlike the first renderer's, from 0 to 1.

    /// Renderers differ along every edge, and a few misplace some. More than this is another picture.
    bool drewSomethingElse() const { return difference > 0.01; }
};

struct Effort {
    int rounds = 0;
    double seconds = 0; ///< Past this, a scene stops after its second round.
};

/// Lets `contenders` draw `scene` in turn, round after round. Saves their pictures in `pictureFolder`, if one is
/// named.
std::vector<Timing> race(const Scene& scene, std::span<const Contender> contenders, Effort effort,
                         const QString& pictureFolder);

} // namespace burin::bench
