#include "raster/repeating_shader.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/repeating_shader.cpp"
#include <hwy/foreach_target.h>

#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

class RepeatingShader final : public Shader {
public:
    /// The sizes are in tiles.
    RepeatingShader(const Shader& source, int columns, int rows)
        : m_columns(columns), m_rows(rows), m_tiles(std::size_t{1} * columns * rows) {
        leastAlpha = source.leastAlpha;
        mostAlpha = source.mostAlpha;
        for (int i = 0; i < columns * rows; ++i)
            source.shade(std::array{TileOrigin{i % columns * 4, i / columns * 4}}, &m_tiles[i]);
    }

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        const PerPixel<Pixel>* const known = m_tiles.data();
        const Modulus columns = m_columns;
        const Modulus rows = m_rows;
        for (const TileOrigin tile : tiles) {
            const PerPixel<Pixel>& pixels = known[rows.of(tile.y / 4) * columns.size + columns.of(tile.x / 4)];
            overTile([&](int i) { hn::Store(hn::Load(du, &pixels[i]), du, &(*out)[i]); });
            ++out;
        }
    }

private:
    /// Remainders without a division.
    struct Modulus {
        explicit Modulus(int count) : size(count), reciprocal(~0u / size + 1) {}

        std::uint64_t of(int value) const {
            return std::uint64_t{reciprocal * static_cast<std::uint32_t>(value)} * size >> 32;
        }

        std::uint32_t size;
        std::uint32_t reciprocal;
    };

    Modulus m_columns;
    Modulus m_rows;
    std::vector<PerPixel<Pixel>> m_tiles;
};

std::unique_ptr<Shader> make(const Shader& source, int columns, int rows) {
    return std::make_unique<RepeatingShader>(source, columns, rows);
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(make);

std::unique_ptr<Shader> repeated(std::unique_ptr<Shader> shader, Vec2 period) {
    // More would cost a small shape more than they save.
    constexpr int kMostTiles = 36;
    const auto isWhole = [](double size) {
        return size >= 1 && size <= 4 * kMostTiles && size == std::round(size);
    };
    if (!isWhole(period.x) || !isWhole(period.y))
        return shader;
    const int columns = std::lcm(static_cast<int>(period.x), 4) / 4;
    const int rows = std::lcm(static_cast<int>(period.y), 4) / 4;
    return columns * rows <= kMostTiles ? HWY_DYNAMIC_DISPATCH(make)(*shader, columns, rows) : std::move(shader);
}

} // namespace burin::raster
#endif
