#include "render/binner.h"

#include <numeric>
#include <thread>

namespace burin {
namespace {

/// A swept mark ends at most this many strips below its first.
constexpr int kFurtherStrips = 4;

/// A mark can change the rounding of any tile that it touches, and a filter reads a little beyond its strip.
constexpr double kStripReach = 4;

} // namespace

int Binner::Strips::at(double y) const {
    return static_cast<int>(std::clamp<double>(y, area.top, area.bottom - 1)) / height - area.top / height;
}

PixelRect Binner::Strips::rows(int first, int count) const {
    const int top = (area.top / height + first) * height;
    return area.intersected({area.left, top, area.right, top + count * height});
}

void Binner::plan(const DisplayList& list, const raster::Frame& frame, const raster::Filter& filter,
                  const Strips& strips, int threads) {
    constexpr std::size_t kCrowd = 50'000; // Fewer are a little quicker to outline in their own order.
    constexpr std::size_t kLeastEffort = 100;
    m_list = &list;
    m_frame = &frame;
    m_filter = &filter;
    m_strips = strips;
    m_tracers.resize(threads);

    const std::span loads = list.loads();
    const bool isSwept = loads.size() > kCrowd && strips.count() > kFurtherStrips + 2 * threads;
    m_swept.resize(isSwept ? strips.count() : 0);
    for (auto& marks : m_swept)
        marks.clear();
    m_ring.resize(kFurtherStrips + threads + 1);
    m_states = std::vector<std::atomic<State>>(m_swept.size());
    m_nextStrip = 0;
    m_hasFailed = false;

    m_ahead.clear();
    m_effortBefore.assign(1, 0);
    for (std::uint32_t mark = 0; mark < loads.size(); ++mark) {
        const DisplayList::Load& load = loads[mark];
        if (const int first = isSwept ? strips.at(load.top - kStripReach) : 0;
            isSwept && strips.at(load.bottom + kStripReach) <= first + kFurtherStrips) {
            m_swept[first].push_back(mark);
        } else {
            m_ahead.push_back(mark);
            m_effortBefore.push_back(m_effortBefore.back() + load.effort);
        }
    }

    // Runs of equal effort, several to a thread since the effort is only a guess.
    m_runCount = static_cast<int>(
        std::clamp<std::size_t>(m_effortBefore.back() / kLeastEffort, 1, threads == 1 ? 1 : 16 * threads));
    m_runs.resize(std::max<std::size_t>(m_runs.size(), m_runCount));
}

Jobs Binner::outlining(const Stage& stage) {
    const auto startOf = [this](int run) {
        const std::size_t effort = m_effortBefore.back() * run / m_runCount;
        return m_ahead.begin() + (std::ranges::lower_bound(m_effortBefore, effort) - m_effortBefore.begin());
    };
    const auto binRun = [this, startOf, &stage](int run, int thread) {
        m_runs[run].reset(m_frame->area, m_frame->damage);
        bin({startOf(run), startOf(run + 1)}, thread, m_runs[run], stage);
    };
    return {m_runCount, binRun};
}

Jobs Binner::drawing(const Stage& stage, const Draw& draw) {
    const auto drawStrip = [this, &stage, &draw](int job, int thread) {
        // A sweep goes from the top down, so that a strip waits only for those that are under way.
        const int strip = m_swept.empty() ? job : m_nextStrip++;
        try {
            std::vector<const raster::Bins*> bins(m_runCount);
            std::ranges::iota(bins, m_runs.data());
            if (m_swept.empty()) {
                draw(m_strips.rows(strip), bins, thread);
            } else if (sweep(strip, thread, stage, bins)) {
                draw(m_strips.rows(strip), bins, thread);
                m_states[strip] = State::Drawn;
            }
        } catch (...) {
            m_hasFailed = true;
            throw;
        }
    };
    return {m_strips.count(), drawStrip};
}

bool Binner::sweep(int strip, int thread, const Stage& stage, std::vector<const raster::Bins*>& bins) {
    const int ring = static_cast<int>(m_ring.size());
    if (!await(strip - ring, strip - ring + kFurtherStrips, State::Drawn))
        return false;
    raster::Bins& own = m_ring[strip % ring];
    own.reset(m_frame->area,
              raster::fineAreaOf(m_strips.rows(strip, 1 + kFurtherStrips), *m_filter).intersected(m_frame->area));
    bin(m_swept[strip], thread, own, stage);
    m_states[strip] = State::Binned;

    const int first = std::max(0, strip - kFurtherStrips);
    for (int each = first; each <= strip; ++each)
        bins.push_back(&m_ring[each % ring]);
    return await(first, strip, State::Binned);
}

bool Binner::await(int first, int last, State state) const {
    for (int strip = std::max(0, first); strip <= last; ++strip) {
        while (m_states[strip] < state && !m_hasFailed)
            std::this_thread::yield();
    }
    return !m_hasFailed;
}

void Binner::bin(std::span<const std::uint32_t> marks, int thread, raster::Bins& bins, const Stage& stage) {
    constexpr std::size_t kMarksUnchecked = 64;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (i % kMarksUnchecked == 0)
            stage.advance(0);
        for (int step = 0; step < 3; ++step)
            m_list->prefetch(marks[std::min(i + 6 - 2 * step, marks.size() - 1)], step);
        m_list->bin(marks[i], tracer(thread), bins);
    }
}

} // namespace burin
