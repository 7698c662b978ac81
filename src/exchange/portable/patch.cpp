#include "exchange/portable/patch.h"

#include "exchange/vector_shapes.h"
#include "storage/images.h"

namespace burin::portability {
namespace {

constexpr int kCell = 12;  ///< In pixels of the image.
constexpr int kMargin = 3; ///< Likewise, round what has changed.

/// Some of the squares that an image is divided into.
class Cells {
public:
    explicit Cells(QSize pixels)
        : m_image{0, 0, pixels.width(), pixels.height()}, m_across((pixels.width() + kCell - 1) / kCell),
          m_down((pixels.height() + kCell - 1) / kCell), m_isIn(std::size_t{1} * m_across * m_down) {}

    bool holds(int x, int y) const { return m_isIn[y / kCell * m_across + x / kCell]; }

    void addAround(int x, int y, int margin) {
        const PixelRect near =
            PixelRect{x - margin, y - margin, x + margin + 1, y + margin + 1}.intersected(m_image);
        for (int row = near.top / kCell; row * kCell < near.bottom; ++row) {
            for (int column = near.left / kCell; column * kCell < near.right; ++column)
                m_isIn[row * m_across + column] = 1;
        }
    }

    /// As rectangles that do not overlap.
    Path path() const {
        Path path;
        const auto rowAt = [&](int row) {
            return std::span(m_isIn).subspan(std::size_t{1} * row * m_across, m_across);
        };
        for (int top = 0, bottom = 0; top < m_down; top = bottom) {
            const auto row = rowAt(top);
            while (bottom < m_down && std::ranges::equal(row, rowAt(bottom)))
                ++bottom;
            for (int left = 0, right = 0; left < m_across; left = right) {
                while (right < m_across && row[right] == row[left])
                    ++right;
                const PixelRect run{left * kCell, top * kCell, right * kCell, bottom * kCell};
                if (row[left])
                    path.add(Path::rectangle(Rect::of(run.intersected(m_image))));
            }
        }
        // Cairo clips an image to each box of a rectilinear path in turn, with seams. A slanted speck prevents
        // that.
        if (!path.isEmpty()) {
            const Point corner = path.points().front();
            path.add(Path::polyline(std::array{corner + Vec2{1, 1}, corner + Vec2{1.2, 1.2}}, true));
        }
        return path;
    }

private:
    PixelRect m_image;
    int m_across;
    int m_down;
    std::vector<std::uint8_t> m_isIn;
};

void forEachPixel(const QImage& before, const QImage& after, auto visit) {
    for (int y = 0; y < after.height(); ++y) {
        const auto* first = reinterpret_cast<const Pixel*>(before.constScanLine(y));
        const auto* second = reinterpret_cast<const Pixel*>(after.constScanLine(y));
        for (int x = 0, width = after.width(); x < width; ++x)
            visit(x, y, first[x], second[x]);
    }
}

Rect onCells(const Rect& area) {
    constexpr double kSide = kCell / kRasterScale;
    const auto down = [](double x) { return std::floor(x / kSide) * kSide; };
    const Rect wider = area.inflated(kMargin / kRasterScale);
    return {down(wider.left), down(wider.top), -down(-wider.right), -down(-wider.bottom)};
}

} // namespace

Patch patchFor(const scene::ItemPtr& written, Color paper, const VectorPage& wanted, const Rect& area) {
    VectorPage part = wanted;
    part.area = inverseOf(pageTransformOf(wanted))(onCells(area)).intersected(wanted.area);
    if (part.area.isNull())
        return {};
    const auto draw = [&](const scene::ItemPtr& item, Color beneath) {
        return rasterize({.content = scene::Group{{item}}, .bounds = part.area}, {}, part, beneath);
    };
    const QImage before = draw(written, paper).image;
    const auto [after, toPart] = draw(wanted.scene, wanted.paper);

    Cells changed(after.size());
    forEachPixel(before, after, [&](int x, int y, Pixel old, Pixel now) {
        if (old != now)
            changed.addAround(x, y, kMargin);
    });
    Cells hole(after.size());
    forEachPixel(before, after, [&](int x, int y, Pixel old, Pixel now) {
        constexpr int kNearlyOpaque = 253; // Allows for rounding.
        if (old != 0 && qAlpha(now) < kNearlyOpaque && changed.holds(x, y))
            hole.addAround(x, y, 0);
    });
    Patch patch{.pixels = 1.0 * after.width() * after.height()};
    const Path region = changed.path();
    if (region.isEmpty())
        return patch;

    // An image with a clip, since readers darken the edge of one with alpha.
    const Transform toScene = inverseOf(pageTransformOf(part)) * toPart;
    patch.image = scene::share({scene::Shape{region, FillRule::NonZero, paintOf(after)}, toScene});
    patch.hole = hole.path().transformed(toScene);
    return patch;
}

scene::Paint paintOf(const QImage& image) {
    return scene::Pattern{raster::Picture{std::make_shared<const raster::Texture>(sharedPixmapOf(image))}};
}

} // namespace burin::portability
