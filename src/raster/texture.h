#pragma once

#include "base/pixels.h"

#include <memory>
#include <mutex>
#include <vector>

namespace burin::raster {

/// A picture, and ever smaller copies of it that are made when they are first needed. Any thread may use it.
class Texture {
public:
    explicit Texture(std::shared_ptr<const Pixmap> pixmap);

    /// With a promise that no alpha is less than `leastAlpha`.
    Texture(std::shared_ptr<const Pixmap> pixmap, std::uint8_t leastAlpha)
        : m_leastAlpha(leastAlpha), m_levels{std::move(pixmap)} {}

    /// Level 0 is the picture, and each further one has half the sides, rounded up, until they reach 1.
    const Pixmap& level(int index) const;

    std::uint8_t leastAlpha() const { return m_leastAlpha; }

private:
    std::uint8_t m_leastAlpha;
    mutable std::mutex m_mutex;
    mutable std::vector<std::shared_ptr<const Pixmap>> m_levels;
};

} // namespace burin::raster
