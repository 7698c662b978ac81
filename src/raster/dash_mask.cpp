#include "raster/dash_mask.h"

#include "geometry/dash.h"
#include "geometry/dash_fit.h"
#include "raster/pixel_snap.h"

namespace burin::raster {
namespace {

/// One period of dashes and gaps. The even parts are dashes.
class Pattern {
public:
    explicit Pattern(const Dash& dash) {
        const std::size_t count = dash.lengths.size();
        for (std::size_t i = 0; i < count * (1 + count % 2); ++i)
            m_starts.push_back(m_starts.back() + dash.lengths[i % count]);
    }

    double lengthOf(std::size_t part) const {
        part %= m_starts.size() - 1;
        return m_starts[part + 1] - m_starts[part];
    }

    /// The part that `distance` lies in, and how far into it.
    std::pair<std::size_t, double> at(double distance) const {
        const double into = distance - m_starts.back() * std::floor(distance / m_starts.back());
        const auto next = std::upper_bound(m_starts.begin() + 1, m_starts.end() - 1, into);
        return {next - m_starts.begin() - 1, into - next[-1]};
    }

private:
    std::vector<double> m_starts{0};
};

void keepIf(std::vector<ChainPixel>& chain, auto isOn) {
    auto kept = chain.begin();
    for (const ChainPixel& pixel : chain) {
        if (isOn(pixel))
            *kept++ = pixel;
    }
    chain.erase(kept, chain.end());
}

void maskByCounting(std::vector<ChainPixel>& chain, const Pattern& pattern, double offset) {
    std::size_t part = 0;
    double used = 0;
    if (offset != 0)
        std::tie(part, used) = pattern.at(offset);
    keepIf(chain, [&](const ChainPixel& pixel) {
        const auto isOver = [&] {
            const double size = pattern.lengthOf(part);
            return used == 0 ? part % 2 == 1 && size == 0 : used + pixel.step / 2 > size + kCrumb;
        };
        for (; isOver(); used = 0)
            ++part;
        used += pixel.step;
        return part % 2 == 0;
    });
}

void maskByDistance(std::vector<ChainPixel>& chain, std::span<const Segment> subpath, bool isClosed,
                    const Dash& dash) {
    Spine spine{.closed = isClosed};
    for (const Segment& each : subpath)
        spine.steps.push_back(
            {each.start(), each.end(), each.startDirection(), each.endDirection(), each.length(), true});
    const double offset = dash.fits ? fitToDashes(spine, period(dash), dash.lengths.front()) : dash.offset;

    // Fitting can start a loop at another segment.
    const auto first = std::ranges::find_if(subpath, [&](const Segment& each) {
        return each.start() == spine.steps.front().from && each.end() == spine.steps.front().to;
    });
    std::vector<std::pair<double, double>> stretches(subpath.size());
    double total = 0;
    for (std::size_t index = first - subpath.begin(); const Spine::Step& step : spine.steps) {
        stretches[index++ % subpath.size()] = {total, total + step.length};
        total += step.length;
    }
    const Pattern pattern(dash);
    keepIf(chain, [&](const ChainPixel& pixel) {
        double along = std::lerp(stretches[pixel.segment].first, stretches[pixel.segment].second, pixel.share);
        if (dash.fits && !isClosed)
            along = (along + 0.5) * total / (total + 1); // The line has half a pixel more at each end.
        const auto [part, into] = pattern.at(along + offset + kCrumb);
        return part % 2 == 0 || into + pattern.lengthOf(part - 1) < pixel.step;
    });
}

} // namespace

void maskDashes(std::vector<ChainPixel>& chain, std::span<const Segment> subpath, bool isClosed, const Dash& dash,
                bool isWhole) {
    constexpr double kFinestFitted = 4; // Stretching a shorter period would only make it ragged.
    if (isWhole && (!dash.fits || period(dash) < kFinestFitted))
        maskByCounting(chain, Pattern(dash), dash.fits ? 0 : dash.offset);
    else
        maskByDistance(chain, subpath, isClosed, dash);
}

} // namespace burin::raster
