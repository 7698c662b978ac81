#pragma once

#include "base/progress.h"
#include "raster/rasterizer.h"
#include "render/display_list.h"
#include "threads/parallel.h"

#include <atomic>

namespace burin {

/// Shares the outlining of a frame's marks among threads.
///
/// Most frames are outlined whole, and then drawn. The edges of a crowd would take hundreds of megabytes, so its
/// short marks are *swept*: outlined just before their first strip is drawn, in memory that earlier strips are done
/// with.
class Binner {
public:
    /// Strips of one height, but for where `area` cuts them. All are in the picture's pixels.
    struct Strips {
        PixelRect area;
        int height = 0;

        int count() const { return (area.bottom - 1) / height + 1 - area.top / height; }
        int at(double y) const;
        PixelRect rows(int first, int count = 1) const;
    };

    using Draw = std::function<void(const PixelRect& strip, std::span<const raster::Bins* const> bins, int thread)>;

    /// What is given here must outlive the jobs.
    void plan(const DisplayList& list, const raster::Frame& frame, const raster::Filter& filter,
              const Strips& strips, int threads);

    // The two phases, in order. Any job stops where `stage` is cancelled.
    Jobs outlining(const Stage& stage);
    Jobs drawing(const Stage& stage, const Draw& draw);

    Tracer& tracer(int thread) { return m_tracers[thread].tracer; }

private:
    enum class State : std::uint8_t { Waiting, Binned, Drawn };

    struct alignas(64) OwnTracer {
        Tracer tracer;
    };

    void bin(std::span<const std::uint32_t> marks, int thread, raster::Bins& bins, const Stage& stage);

    /// Returns false where another job has failed.
    bool sweep(int strip, int thread, const Stage& stage, std::vector<const raster::Bins*>& bins);
    bool await(int first, int last, State state) const;

    const DisplayList* m_list = nullptr;
    const raster::Frame* m_frame = nullptr;
    const raster::Filter* m_filter = nullptr;
    Strips m_strips;
    std::vector<OwnTracer> m_tracers;

    std::vector<std::uint32_t> m_ahead;      ///< The marks that are not swept.
    std::vector<std::size_t> m_effortBefore; ///< Each of those, and then of all.
    std::vector<raster::Bins> m_runs;
    int m_runCount = 0;

    std::vector<std::vector<std::uint32_t>> m_swept; ///< By their first strip. Empty where nothing is swept.
    std::vector<raster::Bins> m_ring;
    std::vector<std::atomic<State>> m_states; ///< Of each strip.
    std::atomic<int> m_nextStrip = 0;
    std::atomic<bool> m_hasFailed = false;
};

} // namespace burin
