#include "bench/peer.h"

namespace burin::bench {

Peer::Peer(const Workload& workload)
    : m_root(workload.root), m_isLettering(workload.lettering.has_value()), m_surfaces{blankFrame()} {
    add(*m_root, {}, 0, 1);
}

void Peer::add(const scene::Item& item, const Transform& parent, int surface, double opacity) {
    const PixelRect area = parent(item.bounds).inflated(1).pixelsWithin(kFrame);
    if (area.isEmpty())
        return;
    const Transform transform = parent * item.transform;

    if (const auto* shape = std::get_if<scene::Shape>(&item.content)) {
        const auto* rule = std::get_if<FillRule>(&shape->region);
        const auto* pattern = std::get_if<Shared<scene::Pattern>>(&shape->paint);
        const Color color = pattern ? kBlack : std::get<Color>(shape->paint).faded(opacity);
        if (color.alpha == 0)
            return;
        const bool followsMark = !m_steps.empty() && m_steps.back().kind == Step::Kind::Paint;
        m_steps.push_back({Step::Kind::Paint, surface, m_marks.size()});
        m_marks.push_back({shape->path.get(), rule ? *rule : FillRule::NonZero, shape->stroke(), color, transform,
                           !followsMark || m_marks.back().transform != transform});
        if (pattern) {
            m_marks.back().gradient = std::get_if<raster::Gradient>(&(*pattern)->source);
            if (const auto* picture = std::get_if<raster::Picture>(&(*pattern)->source))
                m_marks.back().tile = &picture->texture->level(0);
        }
        return;
    }

    if (const auto* run = std::get_if<scene::Glyphs>(&item.content)) {
        for (const text::Glyph& glyph : run->glyphs)
            add({scene::Shape{glyph.outline, FillRule::NonZero, run->color}, glyph.placement, item.bounds},
                transform, surface, opacity);
        return;
    }

    // A lone child needs no surface of its own to be faded.
    const auto& group = std::get<scene::Group>(item.content);
    opacity *= group.opacity;
    if (opacity == 1 || group.children.size() == 1) {
        for (const scene::ItemPtr& child : group.children)
            add(*child, transform, surface, opacity);
        return;
    }
    if (std::ssize(m_surfaces) == surface + 1)
        m_surfaces.push_back(blankFrame());
    m_steps.push_back({.kind = Step::Kind::Clear, .surface = surface + 1, .area = area});
    for (const scene::ItemPtr& child : group.children)
        add(*child, transform, surface + 1, 1);
    m_steps.push_back({.kind = Step::Kind::Merge, .surface = surface, .area = area, .opacity = opacity});
}

void Peer::draw() {
    clear(0, kFrame, kPaper);
    if (!m_isLettering || !write()) {
        for (const Step& step : m_steps) {
            switch (step.kind) {
            case Step::Kind::Clear: clear(step.surface, step.area, kTransparent); break;
            case Step::Kind::Paint: paint(step.surface, step.mark); break;
            case Step::Kind::Merge: merge(step.surface, step.area, step.opacity); break;
            }
        }
    }
    finish();
}

std::vector<double> evenDashes(const Dash& dash) {
    std::vector<double> lengths = dash.lengths;
    if (lengths.size() % 2 != 0)
        lengths.insert(lengths.end(), dash.lengths.begin(), dash.lengths.end());
    return lengths;
}

} // namespace burin::bench
