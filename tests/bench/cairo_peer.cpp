#include "bench/peer.h"

#include <cairo-ft.h>

namespace burin::bench {
namespace {

using Context = std::unique_ptr<cairo_t, decltype([](cairo_t* context) { cairo_destroy(context); })>;
using Source =
    std::unique_ptr<cairo_pattern_t, decltype([](cairo_pattern_t* source) { cairo_pattern_destroy(source); })>;

void setColor(cairo_t* context, Color color) {
    cairo_set_source_rgba(context, color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0);
}

/// Null for a colour.
Source sourceOf(const Mark& mark) {
    if (const Pixmap* tile = mark.tile) {
        cairo_surface_t* surface = cairo_image_surface_create_for_data(bytesOf(*tile), CAIRO_FORMAT_ARGB32,
                                                                       tile->width, tile->height, 4 * tile->width);
        Source source(cairo_pattern_create_for_surface(surface));
        cairo_surface_destroy(surface);
        cairo_pattern_set_extend(source.get(), CAIRO_EXTEND_REPEAT);
        return source;
    }
    if (!mark.gradient)
        return nullptr;
    const auto& [from, to, isRadial, fromRadius, toRadius, stops, spread] = *mark.gradient;
    Source source(isRadial ? cairo_pattern_create_radial(from.x, from.y, fromRadius, to.x, to.y, toRadius)
                           : cairo_pattern_create_linear(from.x, from.y, to.x, to.y));
    for (const auto& [offset, c] : stops)
        cairo_pattern_add_color_stop_rgba(source.get(), offset, c.red / 255.0, c.green / 255.0, c.blue / 255.0,
                                          c.alpha / 255.0);
    return source;
}

std::vector<cairo_path_data_t> pathOf(const Path& path) {
    std::vector<cairo_path_data_t> data;
    const auto adding = [&](cairo_path_data_type_t type) {
        return [&data, type](auto... points) {
            data.push_back({.header = {type, 1 + sizeof...(points)}});
            (data.push_back({.point = {points.x, points.y}}), ...);
        };
    };
    trace(path, adding(CAIRO_PATH_MOVE_TO), adding(CAIRO_PATH_LINE_TO), adding(CAIRO_PATH_CURVE_TO),
          adding(CAIRO_PATH_CLOSE_PATH));
    return data;
}

class CairoPeer final : public Peer {
public:
    explicit CairoPeer(const Workload& workload) : Peer(workload) {
        for (QImage& image : surfaces()) {
            cairo_surface_t* surface =
                cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(),
                                                    image.height(), static_cast<int>(image.bytesPerLine()));
            m_contexts.emplace_back(cairo_create(surface));
            cairo_surface_destroy(surface);
        }
        for (const Mark& mark : marks())
            m_natives.push_back({pathOf(*mark.path),
                                 mark.stroke ? evenDashes(mark.stroke->dash) : std::vector<double>(),
                                 sourceOf(mark)});
        if (workload.lettering)
            prepare(*workload.lettering);
    }

private:
    struct Native {
        std::vector<cairo_path_data_t> path;
        std::vector<double> dashes;
        Source source;
    };

    void prepare(const Lettering& lettering) {
        FcPattern* pattern = FcPatternBuild(nullptr, FC_FILE, FcTypeString, lettering.fontFile.c_str(), FC_INDEX,
                                            FcTypeInteger, 0, FC_HINTING, FcTypeBool, FcFalse, nullptr);
        cairo_font_face_t* face = cairo_ft_font_face_create_for_pattern(pattern);
        cairo_set_font_face(m_contexts.front().get(), face);
        cairo_set_font_size(m_contexts.front().get(), lettering.size);
        cairo_font_face_destroy(face);
        FcPatternDestroy(pattern);
        for (const text::Line& line : lettering.layout.lines) {
            for (const text::Glyph& glyph : line.glyphs)
                m_glyphs.push_back({glyph.id, glyph.placement.e, glyph.placement.f});
        }
    }

    /// Paints `area` with the source that `setUp` chooses, and leaves the context as it was.
    void cover(int surface, const PixelRect& area, double opacity, auto setUp) {
        cairo_t* context = m_contexts[surface].get();
        cairo_identity_matrix(context);
        cairo_save(context);
        cairo_rectangle(context, area.left, area.top, area.width(), area.height());
        cairo_clip(context);
        setUp(context);
        cairo_paint_with_alpha(context, opacity);
        cairo_restore(context);
    }

    void clear(int surface, const PixelRect& area, Color color) override {
        cover(surface, area, 1, [&](cairo_t* context) {
            cairo_set_operator(context, CAIRO_OPERATOR_SOURCE);
            setColor(context, color);
        });
    }

    void merge(int surface, const PixelRect& area, double opacity) override {
        cover(surface, area, opacity, [&](cairo_t* context) {
            cairo_set_source_surface(context, cairo_get_target(m_contexts[surface + 1].get()), 0, 0);
        });
    }

    void paint(int surface, std::size_t index) override {
        cairo_t* context = m_contexts[surface].get();
        const Mark& mark = marks()[index];
        Native& native = m_natives[index];
        if (mark.changesTransform) {
            const auto& [a, b, c, d, e, f] = mark.transform;
            const cairo_matrix_t matrix{a, b, c, d, e, f};
            cairo_set_matrix(context, &matrix);
        }
        const cairo_path_t path{CAIRO_STATUS_SUCCESS, native.path.data(), static_cast<int>(native.path.size())};
        cairo_append_path(context, &path);
        if (native.source)
            cairo_set_source(context, native.source.get());
        else
            setColor(context, mark.color);
        if (const StrokeStyle* stroke = mark.stroke) {
            // Cairo numbers its caps, joins and rules as Burin does.
            cairo_set_line_width(context, stroke->width);
            cairo_set_line_cap(context, static_cast<cairo_line_cap_t>(stroke->cap));
            cairo_set_line_join(context, static_cast<cairo_line_join_t>(stroke->join));
            cairo_set_miter_limit(context, stroke->miterLimit);
            cairo_set_dash(context, native.dashes.data(), static_cast<int>(native.dashes.size()),
                           stroke->dash.offset);
            cairo_stroke(context);
        } else {
            cairo_set_fill_rule(context, static_cast<cairo_fill_rule_t>(mark.rule));
            cairo_fill(context);
        }
    }

    bool write() override {
        cairo_show_glyphs(m_contexts.front().get(), m_glyphs.data(), static_cast<int>(m_glyphs.size()));
        return true;
    }

    void finish() override { cairo_surface_flush(cairo_get_target(m_contexts.front().get())); }

    std::vector<Context> m_contexts;
    std::vector<Native> m_natives;
    std::vector<cairo_glyph_t> m_glyphs;
};

} // namespace

DrawerPtr prepareCairo(const Workload& workload, int) { return std::make_unique<CairoPeer>(workload); }

} // namespace burin::bench
