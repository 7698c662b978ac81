#include "render/tile_cache.h"

#include "base/match.h"

namespace burin {
namespace {

constexpr std::size_t kMostBytes = 64 << 20;
constexpr double kLargestSide = 4096;
constexpr std::size_t kSolidEffort = 10'000;

std::size_t effortOf(const scene::Item& item) {
    return match(
        item.content,
        [](const scene::Shape& shape) { return shape.path->points().size() + (shape.solid ? kSolidEffort : 4); },
        [](const scene::Glyphs& run) { return run.glyphs.size() * 16; },
        [](const scene::Group& group) {
            std::size_t sum = 0;
            for (const scene::ItemPtr& child : group.children)
                sum += effortOf(*child);
            return sum;
        });
}

} // namespace

void TileCache::beginFrame() {
    if (m_bytes > kMostBytes)
        *this = {};
}

std::size_t TileCache::effortOf(const scene::Tile& tile) {
    std::size_t& effort = m_entries[tile.content].effort;
    if (effort == 0) {
        effort = burin::effortOf(*tile.content) + 16;
        m_bytes += effort * sizeof(Point);
    }
    return effort;
}

std::pair<raster::Picture, Transform> TileCache::pictureOf(const scene::Tile& tile, const Transform& toPixels,
                                                           const View& view, Allowance& allowance) {
    // Texels that do not fall on pixels blur them, which twice as many largely avoids.
    const Rect cell = toPixels(tile.cell);
    const bool isOnPixels = toPixels.b == 0 && toPixels.c == 0 &&
                            std::ranges::all_of(std::array{cell.left, cell.top, cell.right, cell.bottom},
                                                [](double x) { return std::abs(x - std::round(x)) < 1e-6; });
    const double detail = isOnPixels || view.smoothing.method == Antialiasing::None ? 1 : 2;
    const auto texels = [&](Vec2 side) {
        return std::clamp(std::round(length(toPixels(side)) * detail), 1.0, kLargestSide);
    };
    const Vec2 size{texels({tile.cell.width(), 0}), texels({0, tile.cell.height()})};
    const Transform toTile{
        tile.cell.width() / size.x, 0, 0, tile.cell.height() / size.y, tile.cell.left, tile.cell.top};

    const double pixel = view.pixel * detail;
    auto& texture =
        m_entries[tile.content]
            .textures[{{toTile.a, toTile.d, toTile.e, toTile.f, size.x, size.y, pixel}, view.smoothing}];
    if (!texture) {
        allowance.spend(sizeof(Pixel) * static_cast<std::size_t>(size.x * size.y));
        const View inner{
            .transform = inverseOf(toTile), .smoothing = view.smoothing, .threads = view.threads, .pixel = pixel};
        Pixmap pixmap = renderPixmap(*tile.content, inner, {static_cast<int>(size.x), static_cast<int>(size.y)});
        m_bytes += pixmap.pixels.size() * sizeof(Pixel);
        texture = std::make_shared<const raster::Texture>(std::make_shared<const Pixmap>(std::move(pixmap)));
    }
    return {{texture, raster::Enlargement::Squares, true}, toTile};
}

} // namespace burin
