#include "mesh/ink.h"

namespace burin::mesh {
namespace {

using Masks = std::array<SampleMask, kBlockPixels>;

/// A thinner line is drawn this wide and fainter, since it would slip between the samples.
constexpr double kThinnest = 0.5;

/// In radii of the world: how far behind a face a line still shows.
constexpr double kSlack = 2e-3;

class LineDrawer {
public:
    LineDrawer(const Setting& setting, const Block& block)
        : m_grid(setting.grid), m_block(block), m_slack(kSlack * setting.world.radius) {
        for (int sample = 0; sample < m_grid.samples(); ++sample)
            m_offsets[sample] = m_grid.offsetOf(sample);
    }

    /// Takes one pixel a step along the longer axis, carrying the other coordinate and the depth.
    void draw(const InkLine& line, double radius, Masks& masks) {
        m_from = line.from - m_block.corner();
        m_length = distance(line.from, line.to);
        m_along = m_length > 0 ? (line.to - line.from) / m_length : Vec2{1, 0};
        m_fromDepth = line.fromDepth;
        m_depthSlope = m_length > 0 ? (line.toDepth - line.fromDepth) / m_length : 0;

        const bool isSteep = std::abs(m_along.y) > std::abs(m_along.x);
        const auto majorFirst = [&](Vec2 v) { return isSteep ? Vec2{v.y, v.x} : v; };
        const Vec2 from = majorFirst(m_from);
        const Vec2 along = majorFirst(m_along);
        const Vec2 size = majorFirst({kBlockWidth, kBlockHeight});
        const bool isOnePixelWide = m_grid.samples() == 1 && radius < 0.75;
        m_radius = isOnePixelWide ? 0.75 : radius;

        const double slope = along.y / along.x;
        const double reach = isOnePixelWide ? 0 : radius / std::abs(along.x) + std::abs(slope) / 2;
        const double cap = isOnePixelWide ? 0 : radius;
        const auto [begin, end] = std::minmax({from.x, from.x + along.x * m_length});
        const auto pixelAt = [](double at, double count) { return static_cast<int>(std::clamp(at, 0.0, count)); };
        const int first = pixelAt(begin - cap, size.x);
        // In the frame's coordinates, so that blocks above each other round alike.
        const double origin = majorFirst(m_block.corner() - Point{}).y;
        double middle = majorFirst(line.from - Point{}).y + slope * (first + 0.5 - from.x);
        for (int major = first; major < pixelAt(end + cap + 1, size.x); ++major) {
            const int last = pixelAt(std::floor(middle + reach) + 1 - origin, size.y);
            for (int minor = pixelAt(std::floor(middle - reach) - origin, size.y); minor < last; ++minor)
                isSteep ? cover(minor, major, masks) : cover(major, minor, masks);
            middle += slope;
        }
    }

private:
    void cover(int x, int y, Masks& masks) const {
        const int pixel = y * kBlockWidth + x;
        for (unsigned left = m_grid.all() & ~masks[pixel]; left != 0; left &= left - 1) {
            const int sample = std::countr_zero(left);
            const Vec2 offset = Vec2{1.0 * x, 1.0 * y} + m_offsets[sample] - m_from;
            const double travelled = std::clamp(dot(offset, m_along), 0.0, m_length);
            const Vec2 away = offset - m_along * travelled;
            if (dot(away, away) <= m_radius * m_radius &&
                shows((pixel << m_grid.order()) + sample, m_fromDepth + m_depthSlope * travelled, away))
                masks[pixel] |= static_cast<SampleMask>(1 << sample);
        }
    }

    /// Beside a line, its own surface can rise above it: at a contour, by over twice what the slope there suggests.
    bool shows(int sample, double depth, Vec2 away) const {
        const double behind = m_block.buffer.depths[sample] - depth - m_slack;
        if (behind <= 0)
            return true;
        const Slope& face = m_block.facets[m_block.buffer.facets[sample]].depth;
        return behind <= 2.5 * dot({face.x, face.y}, away);
    }

    const SampleGrid& m_grid;
    const Block& m_block;
    double m_slack;
    std::array<Vec2, kMostSamples> m_offsets;

    // Of the line that is being drawn, within the block.
    Vec2 m_from;
    Vec2 m_along;
    double m_length = 0;
    double m_radius = 0;
    double m_fromDepth = 0;
    double m_depthSlope = 0;
};

} // namespace

Nib nibOf(const Ink& ink, const Setting& setting) {
    const double width = ink.width > 0 ? ink.width * setting.sight.toPixels.meanScale() : setting.sight.pixel;
    if (setting.grid.samples() == 1)
        return {std::max(width, 1.0) / 2, ink.color.premultiplied()};
    return {std::max(width, kThinnest) / 2, ink.color.faded(std::min(1.0, width / kThinnest)).premultiplied()};
}

InkFragments rasterizeInk(const Setting& setting, std::span<const PlacedBody> bodies,
                          std::span<const InkLine* const> lines, const Block& block) {
    InkFragments fragments;
    LineDrawer drawer(setting, block);
    for (auto line = lines.begin(); line != lines.end();) {
        const std::uint32_t body = (*line)->body;
        const Nib nib = nibOf(bodies[body].body->ink, setting);
        Masks rear{};
        Masks front{};
        for (; line != lines.end() && (*line)->body == body; ++line)
            drawer.draw(**line, nib.radius, (*line)->isRear ? rear : front);
        for (std::uint16_t pixel = 0; pixel < kBlockPixels; ++pixel) {
            if (const auto samples = static_cast<SampleMask>(rear[pixel] & ~front[pixel]))
                fragments.rear.push_back({pixel, samples, 0, nib.color});
            if (front[pixel] != 0)
                fragments.front.push_back({pixel, front[pixel], 0, nib.color});
        }
    }
    return fragments;
}

} // namespace burin::mesh
