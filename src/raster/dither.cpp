#include "raster/dither.h"

#include <algorithm>
#include <cmath>

namespace burin::raster {
namespace {

constexpr std::size_t kMostMixtures = 1 << 18;
constexpr int kRounds = 4;
/// Squared, and summed over a pattern: half a level in each pixel.
constexpr float kCloseEnough = 32 * 32;
/// In a busy picture, only a run this long has a mixture of its own.
constexpr int kFlatRun = 16;
/// The longest error that is handed on, in the table's widest gaps.
constexpr float kErrorReach = 1.5F;

/// Bayer's matrix, 8 by 8: each bit of the place, from the lowest, picks a quarter of what is left.
constexpr auto kRanks = [] {
    std::array<std::array<int, 8>, 8> ranks{};
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            for (int bit = 0; bit < 3; ++bit)
                ranks[y][x] = ranks[y][x] << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
        }
    }
    return ranks;
}();

/// With each channel at a multiple of `step`, which divides 255. Over many values of `chance` the mean is kept.
template <Pixel step>
Pixel coarsened(Pixel pixel, std::uint32_t chance) {
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((pixel >> shift & 255) + chance % step) / step * step << shift;
    return result;
}

} // namespace

Ditherer::Mixture Ditherer::mixed(Pixel pixel) const {
    Mixture mixture{};
    if (const int index = m_table.indexOf(pixel); index >= 0) {
        mixture.indices.fill(static_cast<std::uint8_t>(index));
        return mixture;
    }
    // Each entry makes up for the error of those before it. Near the edge of the table's reach, much error must
    // build up before the right entries are chosen, so a later round can be better.
    const Tone own = m_table.toneOf(pixel);
    Tone error{};
    Tone shortfall{};
    ColorTable::Choice choice;
    for (int round = 0; round == 0 || (round < kRounds && squared(shortfall) > kCloseEnough); ++round) {
        const Tone before = error;
        Mixture trial{};
        for (std::uint8_t& index : trial.indices) {
            choice = m_table.choose(own, error, choice.guess);
            error += own - choice.tone;
            index = static_cast<std::uint8_t>(choice.index);
            trial.lead += error * kColorLanes / static_cast<float>(kPatternSize);
        }
        if (round == 0 || squared(error - before) < squared(shortfall)) {
            shortfall = error - before;
            mixture = trial;
        }
    }
    if (m_dither == Dither::Ordered)
        std::ranges::sort(mixture.indices, {},
                          [this](int index) { return std::pair(m_table.brightness(index), index); });
    // It stays short unless the colour is out of the table's reach.
    shortfall *= kColorLanes;
    if (std::sqrt(squared(shortfall)) > kErrorReach * m_table.widestGap())
        mixture.excess = shortfall / static_cast<float>(kPatternSize);
    return mixture;
}

const Ditherer::Mixture& Ditherer::mixtureOf(Pixel pixel) {
    if (const std::uint32_t place = m_places[pixel])
        return m_mixtures[place - 1];
    if (m_mixtures.size() == kMostMixtures) {
        m_mixtures.clear();
        m_places = {};
    }
    m_mixtures.push_back(mixed(pixel));
    m_places.add(pixel, static_cast<std::uint32_t>(m_mixtures.size()));
    return m_mixtures.back();
}

template <class Use>
void Ditherer::forEachMixture(Pixel pixel, int start, int length, int y, Use use) {
    if (m_isBusy && length < kFlatRun && m_table.indexOf(pixel) < 0) {
        for (int x = start; x < start + length; ++x) {
            const std::uint32_t chance = scrambled(std::uint64_t{1} * y << 32 | x);
            // Diffusion needs only the excess, which varies slowly.
            use(x, mixtureOf(m_dither == Dither::Ordered ? coarsened<5>(pixel, chance)
                                                         : coarsened<15>(pixel, chance)));
        }
        return;
    }
    const Mixture& mixture = mixtureOf(pixel);
    for (int x = start; x < start + length; ++x)
        use(x, mixture);
}

void Ditherer::takeNearest(std::span<const Pixel> row, std::uint8_t* indices) const {
    ColorTable::Choice choice;
    forEachRun(row, [&](Pixel pixel, int start, int length) {
        choice.index = m_table.indexOf(pixel);
        if (choice.index < 0)
            choice = m_table.choose(m_table.toneOf(pixel), Tone{}, choice.guess);
        std::fill_n(indices + start, length, static_cast<std::uint8_t>(choice.index));
    });
}

void Ditherer::takeFromPattern(std::span<const Pixel> row, int y, std::uint8_t* indices) {
    const std::array<int, 8>& ranks = kRanks[y & 7];
    forEachRun(row, [&](Pixel pixel, int start, int length) {
        forEachMixture(pixel, start, length, y,
                       [&](int x, const Mixture& mixture) { indices[x] = mixture.indices[ranks[x & 7]]; });
    });
}

// Floyd and Steinberg's weights, along rows that run each way in turn.
void Ditherer::diffuse(std::span<const Pixel> row, int y, std::uint8_t* indices) {
    m_wanted.resize(row.size());
    m_leads.resize(row.size());
    m_errors.resize(row.size() + 2);
    forEachRun(row, [&](Pixel pixel, int start, int length) {
        if (const int index = m_table.indexOf(pixel); index >= 0) {
            std::fill_n(indices + start, length, static_cast<std::uint8_t>(index));
            std::fill_n(m_wanted.begin() + start, length, Tone{0, 0, 0, -1});
            return;
        }
        // Without its excess, whose error would pile up and bleed into whatever lies beyond.
        const Tone own = m_table.toneOf(pixel);
        forEachMixture(pixel, start, length, y, [&](int x, const Mixture& mixture) {
            m_wanted[x] = own - mixture.excess;
            m_leads[x] = m_isBusy && length < kFlatRun ? Tone{} : mixture.lead;
        });
    });

    const float reach = kErrorReach * m_table.widestGap();
    const auto width = static_cast<int>(row.size());
    const int step = y % 2 == 0 ? 1 : -1;
    Tone* const errors = m_errors.data() + 1;
    Tone last{};
    ColorTable::Choice choice;
    for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
        Tone error{};
        if (const Tone own = m_wanted[x]; own[kAlphaLane] >= 0) {
            error = errors[x] + last * 7.0F;
            if (own[kAlphaLane] == 255)
                error *= kColorLanes;
            choice = m_table.choose(own, error + m_leads[x], choice.guess);
            indices[x] = static_cast<std::uint8_t>(choice.index);
            error += own - choice.tone;
            if (const float length = squared(error * kColorLanes); length > reach * reach)
                error *= kColorLanes * (reach / std::sqrt(length) - 1) + 1.0F;
            error[kAlphaLane] = std::clamp(error[kAlphaLane], -255.0F, 255.0F);
            // Adding and taking away flushes what has all but vanished, and would be slow to work with.
            error = (error / 16.0F + 1.0F) - 1.0F;
        }
        errors[x - step] += error * 3.0F;
        errors[x] = error * 5.0F + last;
        last = error;
    }
}

void Ditherer::convert(std::span<const Pixel> row, int y, std::uint8_t* indices) {
    switch (m_dither) {
    case Dither::None: takeNearest(row, indices); break;
    case Dither::Ordered: takeFromPattern(row, y, indices); break;
    case Dither::Diffusion: diffuse(row, y, indices); break;
    }
}

} // namespace burin::raster
