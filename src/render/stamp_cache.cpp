#include "render/stamp_cache.h"

namespace burin {
namespace {

constexpr std::size_t kMostBytes = 16 << 20;

} // namespace

bool StampCache::suits(const Transform& toPixels) {
    return toPixels.b == 0 && toPixels.c == 0 && std::max(std::abs(toPixels.a), std::abs(toPixels.d)) <= kLargestEm;
}

void StampCache::beginFrame() {
    if (m_bytes > kMostBytes)
        *this = {};
    m_firstMissing = m_entries.size();
}

StampCache::Family& StampCache::familyOf(const Shared<Path>& glyph, const Transform& toPixels) {
    const Key key{glyph.get(), static_cast<float>(toPixels.a), static_cast<float>(toPixels.d)};
    Family*& family = m_index[key];
    if (!family) {
        const Transform scaling = Transform::scaling(key.width, key.height);
        PixelRect pixels = glyph->bounds(scaling).pixelsWithin({-kReach, -kReach, kReach, kReach});
        ++pixels.right;
        ++pixels.bottom;
        family = &m_families.emplace_back(
            Family{glyph, Transform::translation(Point{} - Rect::of(pixels).topLeft()) * scaling, pixels});
        m_bytes += sizeof(Family);
    }
    return *family;
}

raster::Imprint StampCache::imprint(const Shared<Path>& glyph, const Transform& toPixels, Allowance& allowance) {
    const std::size_t bytesBefore = m_bytes;
    Family& family = familyOf(glyph, toPixels);
    const auto x = static_cast<int>(std::lrint(toPixels.e * kPhases));
    const auto y = static_cast<int>(std::lrint(toPixels.f * kPhases));
    const int phaseX = x & (kPhases - 1);
    const int phaseY = y & (kPhases - 1);
    const raster::Stamp*& stamp = family.stamps[phaseY * kPhases + phaseX];
    if (!stamp) {
        const raster::Stamp blank(family.pixels.width(), family.pixels.height());
        stamp = &m_entries.emplace_back(Entry{&family, Vec2{1.0 * phaseX, 1.0 * phaseY} / kPhases, blank}).stamp;
        m_bytes += sizeof(Entry) + blank.bytes();
        allowance.spend(m_bytes - bytesBefore);
    }
    return {stamp, (x - phaseX) / kPhases + family.pixels.left, (y - phaseY) / kPhases + family.pixels.top};
}

void StampCache::drawMissing(int index, scene::Outliner& outliner, raster::Rasterizer& rasterizer) {
    Entry& entry = m_entries[m_firstMissing + index];
    const Transform toPixels = Transform::translation(entry.phase) * entry.family->toPixels;
    rasterizer.draw(outliner.outline(*entry.family->glyph, toPixels, {raster::kTolerance}), entry.stamp);
}

} // namespace burin
