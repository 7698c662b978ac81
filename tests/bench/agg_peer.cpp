#include "bench/peer.h"

#include <agg_conv_curve.h>
#include <agg_conv_dash.h>
#include <agg_conv_stroke.h>
#include <agg_conv_transform.h>
#include <agg_gradient_lut.h>
#include <agg_image_accessors.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_rgba.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_p.h>
#include <agg_span_allocator.h>
#include <agg_span_gradient.h>
#include <agg_span_interpolator_linear.h>
#include <agg_span_pattern_rgba.h>

#include <deque>

namespace burin::bench {
namespace {

using Curves = agg::conv_curve<agg::path_storage>;
using Dashes = agg::conv_dash<Curves>;

/// Returns the number by which `storage` knows the path.
unsigned append(agg::path_storage& storage, const Path& path) {
    const unsigned id = storage.start_new_path();
    trace(
        path, [&](Point p) { storage.move_to(p.x, p.y); }, [&](Point p) { storage.line_to(p.x, p.y); },
        [&](Point p, Point q, Point r) { storage.curve4(p.x, p.y, q.x, q.y, r.x, r.y); },
        [&] { storage.close_polygon(); });
    return id;
}

void setPattern(Dashes& dashes, const Dash& dash) {
    const std::vector<double> lengths = evenDashes(dash);
    dashes.remove_all_dashes();
    for (std::size_t i = 0; i < lengths.size(); i += 2)
        dashes.add_dash(lengths[i], lengths[i + 1]);
    dashes.dash_start(dash.offset);
}

agg::rgba8 colorOf(Color color) {
    return agg::rgba8(color.red, color.green, color.blue, color.alpha).premultiply();
}

class AggPeer final : public Peer {
public:
    explicit AggPeer(const Workload& workload) : Peer(workload) {
        for (QImage& image : surfaces())
            m_targets.emplace_back(image);
        for (const Mark& mark : marks())
            m_pathIds.push_back(append(m_paths, *mark.path));
        m_rasterizer.clip_box(kFrame.left, kFrame.top, kFrame.right, kFrame.bottom);
    }

private:
    struct Target {
        explicit Target(QImage& image)
            : buffer(image.bits(), image.width(), image.height(), static_cast<int>(image.bytesPerLine())) {}

        agg::rendering_buffer buffer;
        agg::pixfmt_bgra32_pre pixels{buffer};
        agg::renderer_base<agg::pixfmt_bgra32_pre> renderer{pixels};
    };

    void clear(int surface, const PixelRect& area, Color color) override {
        m_targets[surface].renderer.copy_bar(area.left, area.top, area.right - 1, area.bottom - 1, colorOf(color));
    }

    void merge(int surface, const PixelRect& area, double opacity) override {
        const agg::rect_i source(area.left, area.top, area.right - 1, area.bottom - 1);
        m_targets[surface].renderer.blend_from(m_targets[surface + 1].pixels, &source, 0, 0,
                                               kBlack.faded(opacity).alpha);
    }

    void paint(int surface, std::size_t index) override {
        const Mark& mark = marks()[index];
        if (mark.changesTransform) {
            const auto& [a, b, c, d, e, f] = mark.transform;
            m_transform = {a, b, c, d, e, f};
            m_curves.approximation_scale(m_transform.scale());
        }
        m_rasterizer.reset();
        m_rasterizer.filling_rule(mark.rule == FillRule::NonZero ? agg::fill_non_zero : agg::fill_even_odd);
        if (!mark.stroke) {
            rasterize(m_curves, index);
        } else if (mark.stroke->dash.lengths.empty()) {
            rasterize(styled(m_solidStroke, *mark.stroke), index);
        } else {
            setPattern(m_dashes, mark.stroke->dash);
            rasterize(styled(m_dashedStroke, *mark.stroke), index);
        }
        Target& target = m_targets[surface];
        if (mark.tile)
            paintTile(target, *mark.tile);
        else if (!mark.gradient)
            agg::render_scanlines_aa_solid(m_rasterizer, m_scanline, target.renderer, colorOf(mark.color));
        else if (mark.gradient->isRadial)
            paintGradient(target, *mark.gradient, {mark.gradient->toRadius, 0}, agg::gradient_radial_d());
        else
            paintGradient(target, *mark.gradient, mark.gradient->to - mark.gradient->from, agg::gradient_x());
    }

    void paintTile(Target& target, const Pixmap& tile) {
        agg::rendering_buffer buffer(bytesOf(tile), tile.width, tile.height, 4 * tile.width);
        agg::pixfmt_bgra32_pre pixels(buffer);
        agg::image_accessor_wrap<agg::pixfmt_bgra32_pre, agg::wrap_mode_repeat_auto_pow2,
                                 agg::wrap_mode_repeat_auto_pow2>
            source(pixels);
        agg::span_pattern_rgba<decltype(source)> spans(source, 0, 0);
        agg::render_scanlines_aa(m_rasterizer, m_scanline, target.renderer, m_spans, spans);
    }

    template <class Shape>
    void paintGradient(Target& target, const raster::Gradient& gradient, Vec2 axis, Shape shape) {
        m_colors.remove_all();
        for (const ColorStop& stop : gradient.stops)
            m_colors.add_color(stop.offset, colorOf(stop.color));
        m_colors.build_lut();
        const Vec2 unit = normalized(axis);
        agg::trans_affine toGradient(unit.x, unit.y, -unit.y, unit.x, gradient.from.x, gradient.from.y);
        toGradient.invert();
        agg::span_interpolator_linear<> places(toGradient);
        agg::span_gradient<agg::rgba8, decltype(places), Shape, decltype(m_colors)> spans(places, shape, m_colors,
                                                                                          0, length(axis));
        agg::render_scanlines_aa(m_rasterizer, m_scanline, target.renderer, m_spans, spans);
    }

    template <class Stroker>
    Stroker& styled(Stroker& stroker, const StrokeStyle& style) const {
        constexpr std::array kCaps{agg::butt_cap, agg::round_cap, agg::square_cap};
        constexpr std::array kJoins{agg::miter_join_revert, agg::round_join, agg::bevel_join};
        stroker.width(style.width);
        stroker.line_cap(kCaps.at(static_cast<int>(style.cap)));
        stroker.line_join(kJoins.at(static_cast<int>(style.join)));
        stroker.miter_limit(style.miterLimit);
        stroker.approximation_scale(m_curves.approximation_scale());
        return stroker;
    }

    template <class Source>
    void rasterize(Source& source, std::size_t index) {
        agg::conv_transform<Source> mapped(source, m_transform);
        m_rasterizer.add_path(mapped, m_pathIds[index]);
    }

    std::deque<Target> m_targets;
    agg::path_storage m_paths;
    std::vector<unsigned> m_pathIds;

    // The stages last, so that they keep their memory.
    Curves m_curves{m_paths};
    Dashes m_dashes{m_curves};
    agg::conv_stroke<Curves> m_solidStroke{m_curves};
    agg::conv_stroke<Dashes> m_dashedStroke{m_dashes};
    agg::trans_affine m_transform;
    agg::rasterizer_scanline_aa<> m_rasterizer;
    agg::scanline_p8 m_scanline;
    agg::span_allocator<agg::rgba8> m_spans;
    agg::gradient_lut<agg::color_interpolator<agg::rgba8>> m_colors;
};

} // namespace

DrawerPtr prepareAgg(const Workload& workload, int) { return std::make_unique<AggPeer>(workload); }

Path dashesOf(const Mark& mark) {
    agg::path_storage storage;
    Curves curves(storage);
    curves.approximation_scale(mark.transform.largestScale());
    Dashes dashes(curves);
    setPattern(dashes, mark.stroke->dash);
    dashes.rewind(append(storage, *mark.path));

    // AGG also moves to each corner that lies in a gap.
    Path cut;
    std::optional<Point> start;
    Point point;
    for (unsigned command = 0; !agg::is_stop(command = dashes.vertex(&point.x, &point.y));) {
        if (agg::is_move_to(command)) {
            start = point;
            continue;
        }
        if (const auto from = std::exchange(start, std::nullopt))
            cut.moveTo(*from);
        cut.lineTo(point);
    }
    return cut;
}

} // namespace burin::bench
