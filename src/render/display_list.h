#pragma once

#include "render/blur_cache.h"
#include "render/stamp_cache.h"
#include "render/tile_cache.h"
#include "render/tracer.h"

namespace burin {

/// The part of a scene that a frame's damage can show, as a flat list of marks from front to back.
class DisplayList {
public:
    /// Empties the marks and groups of `frame`. It, the view and the items added must outlive the calls to `bin`.
    ///
    /// The frame is finer than the view's picture by `filter`. Everything here is in the picture's pixels.
    /// Blurs are made for as much as shows in `blurred`. Where `add` exceeds the allowance, the list is of no more
    /// use.
    void begin(const View& view, const raster::Filter& filter, raster::Frame& frame, const PixelRect& blurred,
               Allowance allowance);

    /// Adds an item behind those before.
    void add(const scene::Item& item, const Transform& toPixels) {
        add(item, Context{toPixels, m_view->page ? *m_view->page : toPixels, m_edges});
    }
    void addPaper() { addPaper(0); }

    /// Its missing stamps must be drawn before the frame is.
    StampCache& stamps() { return m_stamps; }

    /// Outlines one mark into `bins`. Different marks may be binned at once.
    void bin(std::uint32_t index, Tracer& tracer, raster::Bins& bins) const;

    /// Starts to fetch what binning a mark reads: its entry at step 0, and what that leads to at steps 1 and 2.
    void prefetch(std::uint32_t index, int step) const;

    /// A mark's share of the work.
    struct Load {
        /// Rows of the picture, outside which the mark has no effect.
        float top = -std::numeric_limits<float>::infinity();
        float bottom = std::numeric_limits<float>::infinity();
        std::uint32_t effort = 0; ///< Roughly how long it takes to bin.
    };

    std::span<const Load> loads() const { return m_loads; }

private:
    /// What an item takes from those that it lies in.
    struct Context {
        Transform toPixels;
        const Transform& pageToPixels;
        Edges edges = Edges::Smooth;
        double opacity = 1;
        std::uint32_t group = 0;
        bool isInTile = false;
        bool isShape = false;      ///< Only where there is ink matters, so it is drawn opaque.
        bool isWithinLine = false; ///< Its path is drawn as a thin line too, which its fill must meet.
    };

    /// Where a mark's coverage comes from: a path, or else some imprints.
    struct Entry {
        const Path* path = nullptr;
        const StrokeStyle* stroke = nullptr;
        Transform toPixels;
        Edges edges = Edges::Smooth;
        bool isWithinLine = false;
        std::uint32_t firstImprint = 0;
        std::uint32_t endImprint = 0;
    };

    void add(const scene::Item& item, Context context);
    void add(const scene::Group& group, const Rect& bounds, Context context);
    /// As if it had no blend mode, in a group that has seen to that.
    void addUnblended(const scene::Group& group, const Rect& bounds, Context context, bool isIsolated);
    void addPaper(std::uint32_t group);
    void addBlurred(const scene::Group& group, const Context& context);
    void add(const scene::Glyphs& run, const Rect& bounds, Context context);
    void add(const scene::Shape& shape, const Rect& bounds, const Context& context);
    void add(const scene::Solid& solid, const Rect& bounds, const Context& context);
    void addTiled(const Entry& region, FillRule rule, const scene::Tile& tile, const Transform& toPixels,
                  const Rect& bounds, Context context);
    void addShaded(const Entry& region, FillRule rule, const auto& paint, const Transform& toPixels,
                   const Context& context);
    void addShaded(const Entry& region, FillRule rule, std::unique_ptr<raster::Shader> shader,
                   const Context& context);
    /// For pictures that are made on the way, and need no filter of their own.
    Smoothing innerSmoothing(const Context& context) const;
    /// For drawing a part of the scene on its own, on the same pixels.
    View innerView(const Context& context) const;
    void addMark(const Entry& entry, const raster::Mark& mark);

    /// Starts a group that takes over the context's opacity.
    raster::Group& isolate(Context& context, const Rect& bounds);
    void isolate(Context& context, const Rect& bounds, const Entry& clip, FillRule rule,
                 raster::Mark::Role role = raster::Mark::Role::Clip);

    const View* m_view = nullptr;
    raster::Frame* m_frame = nullptr;
    Edges m_edges = Edges::Smooth;
    Raster m_raster;
    Transform m_fromFrame;
    PixelRect m_picture;
    PixelRect m_blurred;
    Allowance m_allowance;
    Path m_paper;
    Rect m_reach; ///< Whatever lies outside it cannot change the damage.
    std::vector<Entry> m_entries;
    std::vector<Load> m_loads;
    std::vector<raster::Imprint> m_imprints;
    std::vector<std::unique_ptr<raster::Shader>> m_shaders;
    std::vector<Shared<Path>> m_fittedGlyphs; ///< Keeps them alive for the entries.
    StampCache m_stamps;
    TileCache m_tiles;
    BlurCache m_blurs;
};

} // namespace burin
