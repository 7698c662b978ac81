#include "raster/color_table.h"

#include "raster/straight.h"

#include <functional>
#include <ranges>

namespace burin::raster {
namespace {

PixelMap indicesOf(std::span<const Color> colors) {
    PixelMap indices;
    for (std::uint32_t index = 0; index < colors.size(); ++index) {
        if (const Pixel pixel = colors[index].premultiplied(); indices[pixel] == 0)
            indices.add(pixel, index + 1);
    }
    return indices;
}

} // namespace

ColorTable::ColorTable(std::span<const Color> colors, bool isLinear)
    : m_space(isLinear), m_tones(std::from_range, colors | std::views::transform(std::cref(m_space))),
      m_indices(indicesOf(colors)), m_forOpaque(candidates(colors, 255)), m_forTranslucent(candidates(colors, 1)),
      m_clear(indexOf(0)),
      m_widestGap(std::max(m_forOpaque.finder.widestGap(), m_forTranslucent.finder.widestGap())) {
    for (const Tone tone : m_tones)
        m_brightness.push_back(tone[kAlphaLane] == 0 ? -1 : m_space.brightness(tone));
}

Tone ColorTable::toneOf(Pixel pixel) const { return m_space(straight(pixel)); }

ColorTable::Candidates ColorTable::candidates(std::span<const Color> colors, int leastAlpha) const {
    const int greatestAlpha = std::ranges::max(colors, {}, &Color::alpha).alpha;
    if (greatestAlpha < leastAlpha)
        leastAlpha = std::min(greatestAlpha, 1);
    std::vector<int> indices;
    std::vector<Tone> tones;
    for (int index = 0; index < std::ssize(colors); ++index) {
        if (std::cmp_greater_equal(colors[index].alpha, leastAlpha) &&
            indexOf(colors[index].premultiplied()) == index) {
            indices.push_back(index);
            tones.push_back(m_tones[index]);
        }
    }
    return {std::move(indices), ToneFinder(std::move(tones))};
}

} // namespace burin::raster
