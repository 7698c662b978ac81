#pragma once

#include "raster/rasterizer.h"
#include "render/allowance.h"
#include "scene/outline.h"

#include <QHash>

#include <deque>

namespace burin {

/// Keeps the coverage of small upright glyphs, each placed to the nearest eighth of a pixel.
class StampCache {
public:
    static constexpr int kLargestEm = 32;         ///< In pixels.
    static constexpr int kReach = 8 * kLargestEm; ///< No stamp has ink further from its glyph's origin.

    /// Whether a glyph whose em `toPixels` maps should be a stamp.
    static bool suits(const Transform& toPixels);

    /// Forgets everything, if it has grown too large. Imprints from before are then no longer valid.
    void beginFrame();

    /// The stamp may be one of those that are still missing.
    raster::Imprint imprint(const Shared<Path>& glyph, const Transform& toPixels, Allowance& allowance);

    int missingCount() const { return static_cast<int>(m_entries.size() - m_firstMissing); }

    /// Different stamps may be drawn at once.
    void drawMissing(int index, scene::Outliner& outliner, raster::Rasterizer& rasterizer);

private:
    static constexpr int kPhases = 8;

    struct Key {
        const Path* glyph;
        float width;
        float height;

        friend bool operator==(const Key&, const Key&) = default;
        friend std::size_t qHash(const Key& key, std::size_t seed) {
            const auto size = std::bit_cast<std::uint64_t>(std::array{key.width, key.height});
            return qHash(size ^ std::bit_cast<std::uintptr_t>(key.glyph), seed);
        }
    };

    /// One glyph at one size.
    struct Family {
        Shared<Path> glyph;
        Transform toPixels; ///< With the ink's top left corner at the origin.
        PixelRect pixels;   ///< What any phase can touch, from the pixel that holds the glyph's origin.
        std::array<const raster::Stamp*, kPhases * kPhases> stamps{};
    };

    struct Entry {
        const Family* family;
        Vec2 phase;
        raster::Stamp stamp;
    };

    Family& familyOf(const Shared<Path>& glyph, const Transform& toPixels);

    QHash<Key, Family*> m_index;
    std::deque<Family> m_families;
    std::deque<Entry> m_entries;
    std::size_t m_firstMissing = 0;
    std::size_t m_bytes = 0;
};

} // namespace burin
