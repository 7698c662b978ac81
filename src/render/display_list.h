#pragma once

#include "raster/frame.h"
#include "scene/outline.h"

namespace burin {

/// The part of a scene that a frame's damage can show, as a flat list of marks from front to back.
class DisplayList {
public:
    /// Replaces the marks and groups of `frame`. The scene and the frame must outlive the calls to `bin`.
    void collect(const scene::Item& root, const Transform& toPixels, raster::Frame& frame);

    /// Adds an item behind those collected.
    void append(const scene::Item& item, const Transform& toPixels) { add(item, toPixels, 1, 0); }

    /// Outlines one mark into `bins`. Different marks may be binned at once.
    void bin(std::uint32_t mark, scene::Outliner& outliner, raster::Bins& bins) const;

    /// Roughly how long the marks before each one take to bin, and then all of them.
    std::span<const std::size_t> effortBefore() const { return m_effort; }

private:
    struct Entry {
        const Path* path;
        const scene::Shape* shape; ///< Null for a clip.
        Transform toPixels;
    };

    void add(const scene::Item& item, const Transform& parentToPixels, double opacity, std::uint32_t group);
    void add(const Entry& entry, const raster::Mark& mark);

    raster::Frame* m_frame = nullptr;
    Rect m_reach; ///< Whatever lies outside it cannot change the damage.
    std::vector<Entry> m_entries;
    std::vector<std::size_t> m_effort;
};

} // namespace burin
