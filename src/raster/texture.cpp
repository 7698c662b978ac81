#include "raster/texture.h"

#include <array>

namespace burin::raster {
namespace {

/// The three texels that one of half the size can lie on, and their shares of it out of 256.
struct Source {
    std::array<int, 3> index{};
    std::array<std::uint64_t, 3> share{};
};

std::vector<Source> sourcesFor(std::int64_t size) {
    const std::int64_t half = (size + 1) / 2;
    std::vector<Source> sources(half);
    for (std::int64_t i = 0; i < half; ++i) {
        const std::int64_t first = i * size / half;
        const auto shareBefore = [&](std::int64_t texel) {
            return std::clamp<std::int64_t>(((texel * half - i * size) * 256 + size / 2) / size, 0, 256);
        };
        for (int k = 0; k < 3; ++k) {
            sources[i].index[k] = static_cast<int>(std::min(first + k, size - 1));
            sources[i].share[k] = shareBefore(first + k + 1) - shareBefore(first + k);
        }
    }
    return sources;
}

/// The weighted mean of three pixels, with all four channels in one word.
Pixel blend(const Source& source, auto pixelAt) {
    constexpr std::uint64_t kChannels = 0x00ff00ff00ff00ff;
    std::uint64_t sum = 0x0080008000800080;
    for (int k = 0; k < 3; ++k) {
        const std::uint64_t pixel = pixelAt(source.index[k]);
        sum += ((pixel | pixel << 24) & kChannels) * source.share[k];
    }
    sum = sum >> 8 & kChannels;
    return static_cast<Pixel>(sum | sum >> 24);
}

Pixmap halved(const Pixmap& whole) {
    const std::vector<Source> columns = sourcesFor(whole.width);
    Pixmap half{(whole.width + 1) / 2, (whole.height + 1) / 2, {}};
    half.pixels.reserve(columns.size() * half.height);
    std::vector<Pixel> line(whole.width);
    for (const Source& row : sourcesFor(whole.height)) {
        for (int x = 0; x < whole.width; ++x)
            line[x] = blend(row, [&](int y) { return whole.at(x, y); });
        for (const Source& column : columns)
            half.pixels.push_back(blend(column, [&](int x) { return line[x]; }));
    }
    return half;
}

} // namespace

Texture::Texture(std::shared_ptr<const Pixmap> pixmap)
    : m_leastAlpha(static_cast<std::uint8_t>(std::ranges::min(pixmap->pixels) >> 24)), m_levels{std::move(pixmap)} {
}

const Pixmap& Texture::level(int index) const {
    const std::scoped_lock lock(m_mutex);
    while (std::ssize(m_levels) <= index && m_levels.back()->pixels.size() > 1)
        m_levels.push_back(std::make_shared<const Pixmap>(halved(*m_levels.back())));
    return *m_levels[std::min<std::size_t>(index, m_levels.size() - 1)];
}

} // namespace burin::raster
