#include "text/face.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <hb-ot.h>
#include <hb.h>

#include <cstring>

namespace burin::text {
namespace {

constexpr unsigned kPicturePixels = 256; ///< To the em, of a colour glyph that has no size of its own.

/// Each contour keeps its first point. FT_Outline_Reverse can put a cubic's control point there, which is invalid.
void reverse(FT_Outline& outline) {
    int first = 0;
    for (const int last : std::span(outline.contours, outline.n_contours)) {
        std::reverse(outline.points + first + 1, outline.points + last + 1);
        std::reverse(outline.tags + first + 1, outline.tags + last + 1);
        first = last + 1;
    }
}

Path pathOf(FT_Outline& outline) {
    static constexpr auto point = [](const FT_Vector* v) {
        return Point{static_cast<double>(v->x), static_cast<double>(v->y)};
    };
    static constexpr FT_Outline_Funcs kSteps{
        .move_to =
            [](const FT_Vector* to, void* path) {
                static_cast<Path*>(path)->moveTo(point(to));
                return 0;
            },
        .line_to =
            [](const FT_Vector* to, void* path) {
                static_cast<Path*>(path)->lineTo(point(to));
                return 0;
            },
        .conic_to =
            [](const FT_Vector* control, const FT_Vector* to, void* path) {
                static_cast<Path*>(path)->quadTo(point(control), point(to));
                return 0;
            },
        .cubic_to =
            [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* path) {
                static_cast<Path*>(path)->cubicTo(point(first), point(second), point(to));
                return 0;
            },
        .shift = 1, // FreeType finds TrueType's implied midpoints in integers, which doubling keeps exact.
    };

    if (FT_Outline_Get_Orientation(&outline) == FT_ORIENTATION_POSTSCRIPT)
        reverse(outline);
    Path doubled;
    FT_Outline_Decompose(&outline, &kSteps, &doubled);

    // A contour of one point is an anchor for hinting, which a stroke would show as a dot.
    Path path;
    bool begun = false;
    doubled.walk([](Point) {},
                 [&](const Segment& segment) {
                     if (segment.hullBounds().size() == Vec2{})
                         return;
                     if (!std::exchange(begun, true))
                         path.moveTo(segment.start());
                     path.add(segment);
                 },
                 [&](bool) {
                     if (std::exchange(begun, false))
                         path.close();
                 });
    return path.transformed(Transform::scaling(0.5));
}

bool hasFeature(hb_face_t* face, hb_tag_t feature) {
    unsigned count = hb_ot_layout_table_get_feature_tags(face, HB_OT_TAG_GSUB, 0, nullptr, nullptr);
    std::vector<hb_tag_t> features(count);
    hb_ot_layout_table_get_feature_tags(face, HB_OT_TAG_GSUB, 0, &count, features.data());
    return std::ranges::contains(features, feature);
}

Path hollowBox() {
    const Rect outer{0.05, -0.7, 0.45, 0};
    Path box = Path::rectangle(outer);
    box.add(Path::rectangle(outer.inflated(-0.05)), Transform::scaling(-1, 1).about(outer.center()));
    return box;
}

} // namespace

Face::Face(std::string file, int index) : m_file(std::move(file)), m_index(index) {
    hb_blob_t* bytes = hb_blob_create_from_file(m_file.c_str());
    hb_face_t* face = hb_face_create(bytes, index);
    m_shaper = hb_font_create(face);
    hb_font_make_immutable(m_shaper);
    m_emsPerUnit = 1.0 / hb_face_get_upem(face);

    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(m_shaper, HB_DIRECTION_LTR, &extents);
    const auto rule = [&](hb_ot_metrics_tag_t offset, hb_ot_metrics_tag_t size, double usualTop) {
        hb_position_t middle = 0; // As in PostScript, and as SVG is drawn.
        hb_position_t thickness = 0;
        hb_ot_metrics_get_position(m_shaper, offset, &middle);
        hb_ot_metrics_get_position(m_shaper, size, &thickness);
        return thickness > 0 ? Rule{-(middle + thickness / 2.0) * m_emsPerUnit, thickness * m_emsPerUnit}
                             : Rule{usualTop, 0.05};
    };
    const auto height = [&](hb_ot_metrics_tag_t tag, double usual) {
        hb_position_t given = 0;
        hb_ot_metrics_get_position(m_shaper, tag, &given);
        return given > 0 ? given * m_emsPerUnit : usual;
    };
    m_metrics = {extents.ascender * m_emsPerUnit,
                 -extents.descender * m_emsPerUnit,
                 extents.line_gap * m_emsPerUnit,
                 rule(HB_OT_METRICS_TAG_UNDERLINE_OFFSET, HB_OT_METRICS_TAG_UNDERLINE_SIZE, 0.1),
                 rule(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, HB_OT_METRICS_TAG_STRIKEOUT_SIZE, -0.3),
                 height(HB_OT_METRICS_TAG_X_HEIGHT, 0.5),
                 height(HB_OT_METRICS_TAG_SUBSCRIPT_EM_Y_OFFSET, 0.2),
                 height(HB_OT_METRICS_TAG_SUPERSCRIPT_EM_Y_OFFSET, 0.4)};
    // An underline keeps clear of the letters that stand on the baseline.
    Rule& underline = m_metrics.underline;
    underline.top = std::clamp(underline.thickness / 2, underline.top, underline.top + underline.thickness / 2);
    m_hasSmallCaps = hasFeature(face, HB_TAG('s', 'm', 'c', 'p'));
    m_weight = hb_style_get_value(m_shaper, HB_STYLE_TAG_WEIGHT);
    m_isItalic = hb_style_get_value(m_shaper, HB_STYLE_TAG_ITALIC) != 0 ||
                 hb_style_get_value(m_shaper, HB_STYLE_TAG_SLANT_ANGLE) != 0;

    // The shaper keeps the mapped file alive. With a library of its own, a face needs no lock but its own.
    unsigned size = 0;
    const auto* data = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(bytes, &size));
    if (hb_face_get_glyph_count(face) > 0 && FT_Init_FreeType(&m_library) == FT_Err_Ok)
        FT_New_Memory_Face(m_library, data, size, index, &m_outlineSource);
    m_hasColor = m_outlineSource && FT_HAS_COLOR(m_outlineSource);
    hb_face_destroy(face);
    hb_blob_destroy(bytes);
}

Face::~Face() {
    FT_Done_FreeType(m_library);
    hb_font_destroy(m_shaper);
}

bool Face::has(char32_t character) const {
    hb_codepoint_t glyph = kMissingGlyph;
    return hb_font_get_nominal_glyph(m_shaper, character, &glyph);
}

Shared<Path> Face::outline(unsigned glyph, bool thickened) const {
    const std::optional<Picture> colored = picture(glyph);
    const unsigned key = 2 * glyph + (thickened ? 1 : 0);
    const std::scoped_lock lock(m_mutex);
    auto cached = m_outlines.find(key);
    if (cached == m_outlines.end()) {
        Path path = colored ? Path::rectangle(colored->box) : loadOutline(glyph, thickened);
        if (glyph == kMissingGlyph && path.isEmpty())
            path = hollowBox();
        cached = m_outlines.emplace(key, std::move(path)).first;
    }
    return cached->second;
}

std::optional<Face::Picture> Face::picture(unsigned glyph) const {
    if (!m_hasColor)
        return std::nullopt;
    const std::scoped_lock lock(m_mutex);
    auto cached = m_pictures.find(glyph);
    if (cached == m_pictures.end()) {
        if (m_pictures.size() >= kMostPictures)
            std::erase_if(m_pictures, [](const auto& each) { return each.second.pixels.use_count() <= 1; });
        cached = m_pictures.emplace(glyph, loadPicture(glyph)).first;
    }
    return cached->second.pixels ? std::optional(cached->second) : std::nullopt;
}

Path Face::loadOutline(unsigned glyph, bool thickened) const {
    if (!isReadable() || FT_Load_Glyph(m_outlineSource, glyph, FT_LOAD_NO_SCALE) != FT_Err_Ok ||
        m_outlineSource->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return {};
    FT_Outline& outline = m_outlineSource->glyph->outline;
    if (thickened) {
        // FreeType grows it up and to the right.
        const FT_Pos growth = std::lround(kThickening / m_emsPerUnit);
        FT_Outline_Embolden(&outline, growth);
        FT_Outline_Translate(&outline, -growth / 2, -growth / 2);
    }
    return pathOf(outline).transformed(Transform::scaling(m_emsPerUnit, -m_emsPerUnit));
}

Face::Picture Face::loadPicture(unsigned glyph) const {
    const std::span strikes(m_outlineSource->available_sizes, m_outlineSource->num_fixed_sizes);
    const auto largest = std::ranges::max_element(strikes, {}, &FT_Bitmap_Size::y_ppem);
    const FT_Error error = strikes.empty()
                               ? FT_Set_Pixel_Sizes(m_outlineSource, 0, kPicturePixels)
                               : FT_Select_Size(m_outlineSource, static_cast<int>(largest - strikes.begin()));
    if (error != FT_Err_Ok ||
        FT_Load_Glyph(m_outlineSource, glyph, FT_LOAD_COLOR | FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != FT_Err_Ok)
        return {};
    const auto& slot = *m_outlineSource->glyph;
    const FT_Bitmap& bitmap = slot.bitmap;
    if (bitmap.pixel_mode != FT_PIXEL_MODE_BGRA || bitmap.width == 0 || bitmap.rows == 0)
        return {};
    Pixmap pixmap{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows),
                  std::vector<Pixel>(std::size_t{bitmap.width} * bitmap.rows)};
    for (std::ptrdiff_t y = 0; y < pixmap.height; ++y)
        std::memcpy(&pixmap.pixels[y * pixmap.width], bitmap.buffer + y * bitmap.pitch,
                    sizeof(Pixel) * bitmap.width);
    const Rect box =
        Rect::at({1.0 * slot.bitmap_left, -1.0 * slot.bitmap_top}, {1.0 * pixmap.width, 1.0 * pixmap.height});
    return {std::make_shared<const Pixmap>(std::move(pixmap)),
            Transform::scaling(1.0 / m_outlineSource->size->metrics.y_ppem)(box)};
}

} // namespace burin::text
