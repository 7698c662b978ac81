#pragma once

#include "base/pixels.h"
#include "geometry/transform.h"
#include "mesh/world.h"

#include <functional>

namespace burin::mesh {

/// How a world is turned into pixels.
struct Sight {
    Transform toPixels; ///< From the picture's plane.
    PixelRect frame;    ///< The view volume ends just outside it.
    int samples = 16;   ///< In each pixel: 1, 4 or 16.
    double pixel = 1;   ///< The width of a hairline.
};

/// Who does the work. `run(jobs, work)` calls `work(job, thread)` once for each job, and returns when all are done.
struct Crew {
    using Work = std::function<void(int, int)>;

    int threads = 1;
    std::function<void(int, const Work&)> run = [](int jobs, const Work& work) {
        for (int job = 0; job < jobs; ++job)
            work(job, 0);
    };
};

/// The pixels of `area`, a part of the frame that is not empty, on a clear ground. They depend on neither the area,
/// nor the crew, nor the order of the triangles.
Pixmap draw(const World& world, const Sight& sight, const PixelRect& area, const Crew& crew = {});

} // namespace burin::mesh
