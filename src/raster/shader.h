#pragma once

#include "base/color_stop.h"
#include "geometry/hatch.h"
#include "geometry/transform.h"
#include "raster/texture.h"
#include "raster/tiles.h"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace burin::raster {

/// The top left pixel of a tile.
struct TileOrigin {
    int x;
    int y;
};

/// Gives the colours of a paint that varies from pixel to pixel. Any number of threads may use one.
class Shader {
public:
    virtual ~Shader() = default;

    virtual void shade(std::span<const TileOrigin> tiles, PerPixel<Pixel>* out) const = 0;

    /// No pixel's alpha is less than the first, or more than the second.
    std::uint8_t leastAlpha = 0;
    std::uint8_t mostAlpha = 255;

protected:
    void setAlphas(const auto& colors, auto colorOf) {
        std::swap(leastAlpha, mostAlpha);
        for (const auto& each : colors) {
            leastAlpha = std::min(leastAlpha, std::invoke(colorOf, each).alpha);
            mostAlpha = std::max(mostAlpha, std::invoke(colorOf, each).alpha);
        }
    }
};

struct Gradient {
    /// Offset 0 lies on the first and 1 on the second: on lines at right angles to the way between them, or, where
    /// the gradient is radial, on circles round them.
    Point from;
    Point to;
    bool isRadial = false;
    double fromRadius = 0;
    double toRadius = 0;
    std::vector<ColorStop> stops; ///< In order; at least one.
    Spread spread = Spread::Pad;
};

enum class Enlargement : std::uint8_t { Squares, Linear, Cubic };

/// A texture with one unit to the texel and its corner at the origin. Where it is shrunk, a pixel is the mean of
/// the texels in it.
struct Picture {
    std::shared_ptr<const Texture> texture;
    Enlargement enlargement = Enlargement::Linear;
    bool repeats = false; ///< Otherwise its edges go on for ever.
};

/// Colours that blend smoothly from the corners of a polygon, by mean value coordinates: linearly along each edge,
/// and barycentrically in a triangle.
struct CornerBlend {
    std::vector<Point> corners; ///< At least three.
    std::vector<Color> colors;  ///< As many.
};

// `toPaint` maps the frame's pixels to the paint's coordinates.
std::unique_ptr<Shader> makeShader(const Gradient& gradient, const Transform& toPaint);
std::unique_ptr<Shader> makeShader(const Hatch& hatch, const Transform& toPaint, bool isLinear);
std::unique_ptr<Shader> makeShader(const Picture& picture, const Transform& toPaint);
std::unique_ptr<Shader> makeShader(const CornerBlend& blend, const Transform& toPaint);

} // namespace burin::raster
