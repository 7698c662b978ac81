#include "raster/quantize.h"

#include "raster/straight.h"
#include "raster/tone_finder.h"

#include <span>
#include <tuple>

namespace burin::raster {
namespace {

/// Rounds of k-means. More gain little.
constexpr int kRefinements = 3;
/// A colour with this much of a cluster's weight is a flat area, which should not shift.
constexpr double kDominantShare = 1.0 / 3;

/// Below this, a pixel's straight colour is mostly rounding, and counts for less.
constexpr Pixel kFaintAlpha = 16;

struct Sample {
    Tone tone;
    double weight;
};

/// The weighted mean and spread of some samples.
class Moments {
public:
    void add(const Sample& sample) {
        m_weight += sample.weight;
        for (int lane = 0; lane < 4; ++lane) {
            const double value = sample.tone[lane];
            m_sums[lane] += sample.weight * value;
            m_squares[lane] += sample.weight * value * value;
        }
        if (sample.weight > m_heaviest.weight)
            m_heaviest = sample;
    }

    bool isEmpty() const { return m_weight == 0; }
    float mean(int lane) const { return static_cast<float>(m_sums[lane] / m_weight); }
    double spread(int lane) const { return m_squares[lane] - m_sums[lane] * m_sums[lane] / m_weight; }

    Tone representative() const {
        return m_heaviest.weight > kDominantShare * m_weight ? m_heaviest.tone
                                                             : Tone{mean(0), mean(1), mean(2), mean(3)};
    }

private:
    double m_weight = 0;
    std::array<double, 4> m_sums{};
    std::array<double, 4> m_squares{};
    Sample m_heaviest{};
};

struct Cluster {
    explicit Cluster(std::span<Sample> members) : samples(members) {
        for (const Sample& sample : samples)
            moments.add(sample);
        for (int lane = 0; lane < 4; ++lane) {
            error += moments.spread(lane);
            if (moments.spread(lane) > moments.spread(widestLane))
                widestLane = lane;
        }
    }

    std::span<Sample> samples;
    Moments moments;
    double error = 0; ///< Below zero where it cannot be split.
    int widestLane = 0;
};

/// Cuts the worst cluster across its mean, until there are `count`.
void split(std::vector<Cluster>& clusters, std::size_t count) {
    while (clusters.size() < count) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        if (worst.error <= 0)
            return;
        const int lane = worst.widestLane;
        const float mean = worst.moments.mean(lane);
        const std::span<Sample> above =
            std::ranges::partition(worst.samples, [&](const Sample& sample) { return sample.tone[lane] <= mean; });
        if (above.empty() || above.size() == worst.samples.size()) {
            worst.error = -1;
            continue;
        }
        worst = Cluster(worst.samples.first(worst.samples.size() - above.size()));
        clusters.emplace_back(above);
    }
}

/// Moves each cluster's tone to the middle of the samples that are nearest to it.
std::vector<Tone> refined(const std::vector<Cluster>& clusters) {
    std::vector<Tone> tones(clusters.size());
    std::ranges::transform(clusters, tones.begin(),
                           [](const Cluster& cluster) { return cluster.moments.representative(); });
    for (int round = 0; round < kRefinements; ++round) {
        const ToneFinder finder(tones);
        std::vector<Moments> gathered(tones.size());
        for (int place = 0; place < std::ssize(clusters); ++place) {
            for (const Sample& sample : clusters[place].samples)
                gathered[finder.nearest(sample.tone, place)].add(sample);
        }
        for (std::size_t place = 0; place < tones.size(); ++place) {
            if (!gathered[place].isEmpty())
                tones[place] = gathered[place].representative();
        }
    }
    return tones;
}

bool isOpaque(const Sample& sample) { return sample.tone[kAlphaLane] == 255; }

/// Opaque colours are never mixed with translucent ones, so that they stay opaque.
std::vector<Color> clustered(const PixelMap& pixels, std::size_t count, const ToneSpace& space) {
    std::vector<Sample> samples;
    for (const auto [pixel, number] : pixels.entries())
        samples.push_back({space(straight(pixel)), 1.0 * number * std::min(pixel >> 24, kFaintAlpha)});
    const std::span<Sample> translucent = std::ranges::partition(samples, isOpaque);
    std::vector<Cluster> clusters;
    for (const std::span<Sample> kind :
         {std::span(samples).first(samples.size() - translucent.size()), translucent}) {
        if (!kind.empty() && clusters.size() < count)
            clusters.emplace_back(kind);
    }
    split(clusters, count);

    std::vector<Color> colors;
    for (const bool opaque : {true, false}) {
        std::vector<Cluster> kind = clusters;
        std::erase_if(kind, [&](const Cluster& cluster) { return isOpaque(cluster.samples.front()) != opaque; });
        for (const Tone tone : refined(kind))
            colors.push_back(space.colorOf(tone));
    }
    return colors;
}

} // namespace

std::vector<Color> bestColors(const PixelMap& pixels, int count) {
    const ToneSpace space(false);
    std::vector<Color> colors;
    if (std::cmp_greater(pixels.size(), count)) {
        colors = clustered(pixels, count, space);
    } else {
        for (const PixelMap::Slot slot : pixels.entries())
            colors.push_back(straight(slot.pixel));
    }
    std::ranges::sort(colors, {},
                      [&](Color color) { return std::tuple(color.alpha, space.grayOf(color), color.argb()); });
    colors.erase(std::ranges::unique(colors).begin(), colors.end());
    return colors;
}

} // namespace burin::raster
