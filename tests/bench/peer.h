#pragma once

// What the adapters of other renderers share: a scene tree as a flat list of the calls that a careful user would
// make.

#include "bench/contenders.h"

namespace burin::bench {

/// One fill or stroke.
struct Mark {
    const Path* path = nullptr;
    FillRule rule = FillRule::NonZero;
    const StrokeStyle* stroke = nullptr; ///< Null for a fill.
    Color color;
    Transform transform;
    bool changesTransform = true; ///< False where its surface already has it from the mark before.

    // In the place of the colour, for a fill.
    const raster::Gradient* gradient = nullptr; ///< Padded; where it is radial, concentric.
    const Pixmap* tile = nullptr;               ///< Repeated from the origin.
};

/// Draws on a stack of surfaces, all made beforehand: the frame, then one for each level of translucent groups.
class Peer : public Drawer {
public:
    void draw() final;
    const QImage& picture() const final { return m_surfaces.front(); }

protected:
    explicit Peer(const Workload& workload);

    const std::vector<Mark>& marks() const { return m_marks; }
    std::vector<QImage>& surfaces() { return m_surfaces; }

private:
    virtual void clear(int surface, const PixelRect& area, Color color) = 0;
    virtual void paint(int surface, std::size_t mark) = 0;

    /// Blends `area` of the next surface onto this one.
    virtual void merge(int surface, const PixelRect& area, double opacity) = 0;

    /// Draws the workload's lettering on the frame. False where there is no text call, and so the marks are drawn.
    virtual bool write() { return false; }

    /// Returns once the frame holds all that was drawn.
    virtual void finish() {}

    struct Step {
        enum class Kind : std::uint8_t { Clear, Paint, Merge };

        Kind kind;
        int surface = 0;
        std::size_t mark = 0;
        PixelRect area;
        double opacity = 1;
    };

    void add(const scene::Item& item, const Transform& parent, int surface, double opacity);

    scene::ItemPtr m_root; ///< Owns what the marks point to.
    bool m_isLettering;
    std::vector<Mark> m_marks;
    std::vector<Step> m_steps;
    std::vector<QImage> m_surfaces;
};

/// Describes `path` with lines and cubics, which every peer has.
void trace(const Path& path, auto moveTo, auto lineTo, auto cubicTo, auto close) {
    const auto onSegment = [&](const Segment& segment) {
        const auto& [a, b, c, d] = segment.points;
        // Exact for a quadratic, and the usual approximation for an arc.
        const double pull = 4 * segment.weight / (3 * (1 + segment.weight));
        switch (segment.kind) {
        case Segment::Kind::Line: lineTo(b); break;
        case Segment::Kind::Conic: cubicTo(lerp(a, b, pull), lerp(c, b, pull), c); break;
        case Segment::Kind::Cubic: cubicTo(b, c, d); break;
        }
    };
    path.walk(moveTo, onSegment, [&](bool closed) {
        if (closed)
            close();
    });
}

/// The pixels of a tile, for peers that ask to write to what they only read.
inline uchar* bytesOf(const Pixmap& tile) {
    return reinterpret_cast<uchar*>(const_cast<Pixel*>(tile.pixels.data()));
}

/// An even number of lengths, or none.
std::vector<double> evenDashes(const Dash& dash);

/// The dashes of a stroke as polylines, cut by AGG, for a peer that cannot cut them.
Path dashesOf(const Mark& mark);

} // namespace burin::bench
