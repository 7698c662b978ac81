#include "render/display_list.h"

#include <ranges>

namespace burin {
namespace {

/// In pixels. It keeps the coverage along a curve within about 6/255.
constexpr double kTolerance = 0.018;

/// A dash pattern that repeats within this many pixels is drawn as its mean.
constexpr double kFinestDashes = 0.125;

/// The share of a stroke that its dashes and their caps cover, where they are far shorter than it is wide.
double inkShare(const StrokeStyle& stroke) {
    const std::vector<double>& lengths = stroke.dash.lengths;
    const double caps = stroke.cap == Cap::Butt ? 0 : stroke.width;
    double gaps = 0;
    for (std::size_t i = 1; i < lengths.size() * (1 + lengths.size() % 2); i += 2)
        gaps += std::max(0.0, lengths[i % lengths.size()] - caps);
    return 1 - gaps / period(stroke.dash);
}

/// Whether no two parts of the outline can overlap.
bool isSimple(const Path& path, const StrokeStyle* stroke) {
    if (stroke)
        return path.points().size() == 2 && (stroke->dash.lengths.empty() || stroke->cap == Cap::Butt);
    return false;
}

} // namespace

void DisplayList::collect(const scene::Item& root, const Transform& toPixels, raster::Frame& frame) {
    m_frame = &frame;
    // Whole tiles decide what is hidden, so every mark that touches a damaged tile counts.
    m_reach = Rect::of(frame.damage).inflated(4);
    m_entries.clear();
    m_effort.assign(1, 0);
    frame.marks.clear();
    frame.groups.assign(1, {});
    append(root, toPixels);
}

void DisplayList::add(const scene::Item& item, const Transform& parentToPixels, double opacity,
                      std::uint32_t group) {
    const Rect bounds = parentToPixels(item.bounds);
    if (!bounds.intersects(m_reach))
        return;
    const Transform toPixels = parentToPixels * item.transform;
    if (const auto* shape = std::get_if<scene::Shape>(&item.content)) {
        const Pixel color = std::get<Color>(shape->paint).faded(opacity).premultiplied();
        if (color != 0)
            add({shape->path.get(), shape, toPixels}, {color, group, shape->rule()});
        return;
    }

    const auto& content = std::get<scene::Group>(item.content);
    opacity *= content.opacity;
    if (opacity < 0.5 / 255)
        return;
    if (content.clip || (opacity < 1 && content.children.size() > 1)) {
        const raster::Group isolated{group, m_frame->groups[group].depth + 1,
                                     bounds.inflated(1).pixelsWithin(m_frame->target.rect()),
                                     kBlack.faded(std::exchange(opacity, 1)).alpha, content.clip.has_value()};
        group = static_cast<std::uint32_t>(m_frame->groups.size());
        m_frame->groups.push_back(isolated);
    }
    if (content.clip)
        add({content.clip->path.get(), nullptr, toPixels},
            {.group = group, .rule = content.clip->rule, .isClip = true});
    for (const scene::ItemPtr& child : content.children | std::views::reverse)
        add(*child, toPixels, opacity, group);
}

void DisplayList::add(const Entry& entry, const raster::Mark& mark) {
    m_entries.push_back(entry);
    m_frame->marks.push_back(mark);
    m_effort.push_back(m_effort.back() + entry.path->points().size() + 4);
}

void DisplayList::bin(std::uint32_t mark, scene::Outliner& outliner, raster::Bins& bins) const {
    const Entry& entry = m_entries[mark];
    const auto precision = Precision{kTolerance, Rect::of(m_frame->target.rect())}.before(entry.toPixels);
    if (!precision)
        return;
    const auto* stroke = entry.shape ? std::get_if<StrokeStyle>(&entry.shape->region) : nullptr;
    m_frame->marks[mark].isSimple = isSimple(*entry.path, stroke);
    if (!stroke) {
        bins.add(mark, outliner.outline(*entry.path, *precision), entry.toPixels);
        return;
    }

    if (const double repeat = period(stroke->dash);
        repeat > 0 && repeat * entry.toPixels.largestScale() < kFinestDashes) {
        StrokeStyle solid = *stroke;
        solid.dash = {};
        Pixel& color = m_frame->marks[mark].color;
        color = faded(color, inkShare(*stroke));
        bins.add(mark, outliner.outline(*entry.path, solid, *precision), entry.toPixels);
        return;
    }
    bins.add(mark, outliner.outline(*entry.path, *stroke, *precision), entry.toPixels);
}

} // namespace burin
