#include "raster/crisp_shader.h"

#include "raster/pixel_snap.h"

namespace burin::raster {
namespace {

/// From 0 up to `period`.
double wrapped(double x, double period) { return x - period * std::floor(x / period); }

/// Fills tiles from `colorAt`, which takes the centre of a pixel of the picture.
void shadeEach(std::span<const TileOrigin> tiles, Vec2 fineness, PerPixel<Pixel>* out, auto colorAt) {
    for (const TileOrigin tile : tiles) {
        std::array<Point, 4> diagonal;
        for (int i = 0; i < 4; ++i)
            diagonal[i] = pixelCenter({(tile.x + i) / fineness.x, (tile.y + i) / fineness.y});
        for (int i = 0; i < 16; ++i)
            (*out)[i] = colorAt(Point{diagonal[i / 4].x, diagonal[i % 4].y});
        ++out;
    }
}

/// One set of parallel lines. Its lengths are in whole pixels, down a column or, for steep lines, along a row.
class PixelStripes {
public:
    PixelStripes(const Hatch& hatch, Angle angle, const Transform& toPixels)
        : m_origin(pixelCenter(toPixels(Point{}))) {
        const Vec2 along = toPixels(direction(-angle));
        m_isSteep = std::abs(along.y) > std::abs(along.x) * (1 + 1e-9);
        const double major = m_isSteep ? along.y : along.x;
        m_slope = (m_isSteep ? along.x : along.y) / major;
        const double scale = std::abs(toPixels.determinant() / major);
        // Diagonals an odd number apart would cross between pixels, in a blot of four.
        const double unit = hatch.crossed && std::abs(m_slope) > 1 - 1e-9 ? 2 : 1;
        m_period = std::max(2.0, unit * wholeNearest(hatch.gap * scale / unit));
        if (hatch.lineWidth >= hatch.gap)
            m_thickness = m_period;
        else if (hatch.lineWidth > 0)
            m_thickness = std::max(1.0, std::min(wholeNearest(hatch.lineWidth * scale), m_period - 1));
    }

    bool covers(Point center) const {
        const Vec2 v = center - m_origin;
        const double across = m_isSteep ? v.x - wholeNearest(v.y * m_slope) : v.y - wholeNearest(v.x * m_slope);
        return wrapped(across + std::floor(m_thickness / 2), m_period) < m_thickness;
    }

private:
    Point m_origin;
    bool m_isSteep;
    double m_slope;
    double m_period;
    double m_thickness = 0;
};

class CrispHatchShader final : public Shader {
public:
    CrispHatchShader(const Hatch& hatch, const Transform& toPixels, Vec2 fineness)
        : m_first(hatch, hatch.angle, toPixels), m_second(hatch, hatch.angle + Angle{90}, toPixels),
          m_fineness(fineness), m_isCrossed(hatch.crossed), m_background(hatch.background.premultiplied()),
          m_line(hatch.color.premultiplied() + faded(m_background, 1 - hatch.color.alpha / 255.0)) {
        leastAlpha = hatch.background.alpha;
        mostAlpha = static_cast<std::uint8_t>(m_line >> 24);
    }

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        shadeEach(tiles, m_fineness, out, [&](Point center) {
            return m_first.covers(center) || (m_isCrossed && m_second.covers(center)) ? m_line : m_background;
        });
    }

private:
    PixelStripes m_first;
    PixelStripes m_second;
    Vec2 m_fineness;
    bool m_isCrossed;
    Pixel m_background;
    Pixel m_line;
};

class NearestShader final : public Shader {
public:
    NearestShader(const Picture& picture, const Transform& toPixels, Vec2 fineness)
        : m_picture(picture), m_texels(picture.texture->level(0)), m_toTexels(inverseOf(toPixels)),
          m_fineness(fineness) {
        leastAlpha = picture.texture->leastAlpha();
    }

    void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const override {
        shadeEach(tiles, m_fineness, out, [&](Point center) {
            const Point place = m_toTexels(center);
            return m_texels.at(indexOf(place.x, m_texels.width), indexOf(place.y, m_texels.height));
        });
    }

private:
    int indexOf(double place, int count) const {
        const double texel = m_picture.repeats ? wrapped(wholeBelow(place), count) : wholeBelow(place);
        return texel > 0 ? static_cast<int>(std::min(texel, count - 1.0)) : 0;
    }

    Picture m_picture;
    const Pixmap& m_texels;
    Transform m_toTexels;
    Vec2 m_fineness;
};

} // namespace

std::unique_ptr<Shader> makeCrispShader(const Hatch& hatch, const Transform& toPixels, Vec2 fineness) {
    return std::make_unique<CrispHatchShader>(hatch, toPixels, fineness);
}

std::unique_ptr<Shader> makeCrispShader(const Picture& picture, const Transform& toPixels, Vec2 fineness) {
    return std::make_unique<NearestShader>(picture, toPixels, fineness);
}

} // namespace burin::raster
