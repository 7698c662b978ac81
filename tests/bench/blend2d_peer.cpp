#include "bench/peer.h"

#include <blend2d/blend2d.h>

namespace burin::bench {
namespace {

BLRectI rectOf(const PixelRect& area) { return {area.left, area.top, area.width(), area.height()}; }

BLPath pathOf(const Path& source) {
    BLPath path;
    trace(
        source, [&](Point p) { path.move_to(p.x, p.y); }, [&](Point p) { path.line_to(p.x, p.y); },
        [&](Point p, Point q, Point r) { path.cubic_to(p.x, p.y, q.x, q.y, r.x, r.y); }, [&] { path.close(); });
    return path;
}

BLStrokeOptions optionsOf(const StrokeStyle& stroke) {
    constexpr std::array kCaps{BL_STROKE_CAP_BUTT, BL_STROKE_CAP_ROUND, BL_STROKE_CAP_SQUARE};
    constexpr std::array kJoins{BL_STROKE_JOIN_MITER_BEVEL, BL_STROKE_JOIN_ROUND, BL_STROKE_JOIN_BEVEL};
    BLStrokeOptions options;
    options.width = stroke.width;
    options.set_caps(kCaps.at(static_cast<int>(stroke.cap)));
    options.join = static_cast<std::uint8_t>(kJoins.at(static_cast<int>(stroke.join)));
    options.miter_limit = stroke.miterLimit;
    return options;
}

/// Null for a colour.
BLVar styleOf(const Mark& mark) {
    if (const Pixmap* tile = mark.tile) {
        BLImage image;
        image.create_from_data(tile->width, tile->height, BL_FORMAT_PRGB32, bytesOf(*tile), 4 * tile->width);
        return BLVar(BLPattern(image));
    }
    if (!mark.gradient)
        return BLVar::null();
    const auto& [from, to, isRadial, fromRadius, toRadius, stops, spread] = *mark.gradient;
    BLGradient gradient = isRadial ? BLGradient(BLRadialGradientValues(to.x, to.y, from.x, from.y, toRadius))
                                   : BLGradient(BLLinearGradientValues(from.x, from.y, to.x, to.y));
    for (const ColorStop& stop : stops)
        gradient.add_stop(stop.offset, BLRgba32(stop.color.argb()));
    return BLVar(gradient);
}

class Blend2dPeer final : public Peer {
public:
    Blend2dPeer(const Workload& workload, int threads) : Peer(workload) {
        // Zero draws at once, which is its fastest on one thread. Any other count includes the caller.
        BLContextCreateInfo info{};
        info.thread_count = threads > 1 ? threads : 0;
        for (QImage& surface : surfaces()) {
            BLImage& image = m_images.emplace_back();
            image.create_from_data(surface.width(), surface.height(), BL_FORMAT_PRGB32, surface.bits(),
                                   surface.bytesPerLine());
            m_contexts.emplace_back(image, info);
        }
        for (const Mark& mark : marks()) {
            const bool isDashed = mark.stroke && !mark.stroke->dash.lengths.empty();
            m_natives.push_back({pathOf(isDashed ? dashesOf(mark) : *mark.path),
                                 mark.stroke ? optionsOf(*mark.stroke) : BLStrokeOptions(), styleOf(mark)});
        }
        if (workload.lettering)
            prepare(*workload.lettering);
    }

private:
    struct Native {
        BLPath path;
        BLStrokeOptions stroke;
        BLVar style;
    };

    struct Row {
        BLPoint origin;
        std::vector<std::uint32_t> ids;
        std::vector<BLGlyphPlacement> placements; ///< In the font's units.
    };

    void prepare(const Lettering& lettering) {
        BLFontFace face;
        face.create_from_file(lettering.fontFile.c_str());
        m_font.create_from_face(face, static_cast<float>(lettering.size));
        for (const text::Line& line : lettering.layout.lines) {
            Row& row = m_rows.emplace_back(Row{{line.box.left, line.glyphs.front().placement.f}});
            for (const text::Glyph& glyph : line.glyphs) {
                const double offset = (glyph.placement.e - row.origin.x) / lettering.size * face.units_per_em();
                row.ids.push_back(glyph.id);
                row.placements.push_back({{static_cast<int>(std::lround(offset)), 0}, {0, 0}});
            }
        }
    }

    void clear(int surface, const PixelRect& area, Color color) override {
        // The surface below may still be reading this one.
        if (surface > 0)
            m_contexts[surface - 1].flush(BL_CONTEXT_FLUSH_SYNC);
        BLContext& context = m_contexts[surface];
        context.reset_transform();
        context.set_comp_op(BL_COMP_OP_SRC_COPY);
        context.fill_rect(rectOf(area), BLRgba32(color.argb()));
        context.set_comp_op(BL_COMP_OP_SRC_OVER);
    }

    void paint(int surface, std::size_t index) override {
        BLContext& context = m_contexts[surface];
        const Mark& mark = marks()[index];
        const Native& native = m_natives[index];
        if (mark.changesTransform) {
            const auto& [a, b, c, d, e, f] = mark.transform;
            context.set_transform({a, b, c, d, e, f});
        }
        if (mark.stroke) {
            context.set_stroke_options(native.stroke);
            context.stroke_path(native.path, BLRgba32(mark.color.argb()));
        } else {
            context.set_fill_rule(mark.rule == FillRule::NonZero ? BL_FILL_RULE_NON_ZERO : BL_FILL_RULE_EVEN_ODD);
            if (native.style.is_null())
                context.fill_path(native.path, BLRgba32(mark.color.argb()));
            else
                context.fill_path(native.path, native.style);
        }
    }

    void merge(int surface, const PixelRect& area, double opacity) override {
        m_contexts[surface + 1].flush(BL_CONTEXT_FLUSH_SYNC);
        BLContext& context = m_contexts[surface];
        context.reset_transform();
        context.set_global_alpha(opacity);
        context.blit_image(BLPointI(area.left, area.top), m_images[surface + 1], rectOf(area));
        context.set_global_alpha(1);
    }

    bool write() override {
        for (const Row& row : m_rows) {
            BLGlyphRun run{};
            run.size = row.ids.size();
            run.set_glyph_data(row.ids.data());
            run.set_placement_data(row.placements.data());
            run.placement_type = BL_GLYPH_PLACEMENT_TYPE_ADVANCE_OFFSET;
            m_contexts.front().fill_glyph_run(row.origin, m_font, run, BLRgba32(kBlack.argb()));
        }
        return true;
    }

    void finish() override { m_contexts.front().flush(BL_CONTEXT_FLUSH_SYNC); }

    std::vector<BLImage> m_images;
    std::vector<BLContext> m_contexts;
    std::vector<Native> m_natives;
    BLFont m_font;
    std::vector<Row> m_rows;
};

} // namespace

DrawerPtr prepareBlend2d(const Workload& workload, int threads) {
    return std::make_unique<Blend2dPeer>(workload, threads);
}

} // namespace burin::bench
