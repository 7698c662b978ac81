#include "text/face.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <hb.h>

namespace burin::text {
namespace {

constexpr unsigned kMissingGlyph = 0;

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

Path hollowBox() {
    const Rect outer{0.05, -0.7, 0.45, 0};
    Path box = Path::rectangle(outer);
    box.add(Path::rectangle(outer.inflated(-0.05)), Transform::scaling(-1, 1).about(outer.center()));
    return box;
}

} // namespace

Face::Face(std::string file, int index) : m_file(std::move(file)) {
    hb_blob_t* bytes = hb_blob_create_from_file(m_file.c_str());
    hb_face_t* face = hb_face_create(bytes, index);
    m_shaper = hb_font_create(face);
    hb_font_make_immutable(m_shaper);
    m_emsPerUnit = 1.0 / hb_face_get_upem(face);

    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(m_shaper, HB_DIRECTION_LTR, &extents);
    m_metrics = {extents.ascender * m_emsPerUnit, -extents.descender * m_emsPerUnit,
                 extents.line_gap * m_emsPerUnit};

    // The shaper keeps the mapped file alive. With a library of its own, a face needs no lock but its own.
    unsigned size = 0;
    const auto* data = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(bytes, &size));
    if (hb_face_get_glyph_count(face) > 0 && FT_Init_FreeType(&m_library) == FT_Err_Ok)
        FT_New_Memory_Face(m_library, data, size, index, &m_outlineSource);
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

Shared<Path> Face::outline(unsigned glyph) const {
    const std::scoped_lock lock(m_mutex);
    auto cached = m_outlines.find(glyph);
    if (cached == m_outlines.end()) {
        Path path = loadOutline(glyph);
        if (glyph == kMissingGlyph && path.isEmpty())
            path = hollowBox();
        cached = m_outlines.emplace(glyph, std::move(path)).first;
    }
    return cached->second;
}

Path Face::loadOutline(unsigned glyph) const {
    if (!isReadable() || FT_Load_Glyph(m_outlineSource, glyph, FT_LOAD_NO_SCALE) != FT_Err_Ok ||
        m_outlineSource->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return {};
    return pathOf(m_outlineSource->glyph->outline).transformed(Transform::scaling(m_emsPerUnit, -m_emsPerUnit));
}

} // namespace burin::text
