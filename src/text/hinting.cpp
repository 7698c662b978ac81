#include "text/face.h"

#include <freetype/freetype.h>
#include <freetype/ftgasp.h>
#include <freetype/ftoutln.h>

namespace burin::text {
namespace {

constexpr std::size_t kMostHinted = 4096; ///< Of one face, before it forgets them.

/// Hints that were made for smooth text leave stems uneven, so FreeType's own then take their place.
FT_Int32 loadFlagsOf(FT_Face face) {
    const FT_Int gasp = FT_Get_Gasp(face, face->size->metrics.y_ppem);
    const bool isForSmoothText = gasp == FT_GASP_NO_TABLE || (gasp & FT_GASP_SYMMETRIC_GRIDFIT) != 0;
    return FT_LOAD_TARGET_MONO | FT_LOAD_NO_BITMAP | (isForSmoothText ? FT_LOAD_FORCE_AUTOHINT : 0);
}

/// A rectangle for each run of set pixels, made `extra` longer.
Path runsOf(const FT_GlyphSlotRec& slot, int extra) {
    const FT_Bitmap& bitmap = slot.bitmap;
    const auto width = static_cast<int>(bitmap.width);
    Path path;
    for (int y = 0; std::cmp_less(y, bitmap.rows); ++y) {
        const unsigned char* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
        const auto isSet = [&](int x) { return x < width && (row[x / 8] << x % 8 & 0x80) != 0; };
        for (int x = 0; x < width; ++x) {
            const int first = x;
            while (isSet(x))
                ++x;
            if (first < x)
                path.add(Path::rectangle(Rect::of({first - extra / 2, y, x + (extra + 1) / 2, y + 1})),
                         Transform::translation({1.0 * slot.bitmap_left, -1.0 * slot.bitmap_top}));
        }
    }
    return path;
}

} // namespace

std::optional<Shared<Path>> Face::hinted(unsigned glyph, bool thickened, Vec2 em, double lean) const {
    if (!isReadable() || m_hasColor || glyph == kMissingGlyph)
        return std::nullopt;
    // In FreeType's fixed points.
    const long width = std::lround(em.x * 64);
    const long height = std::lround(em.y * 64);
    const FT_Matrix shear{0x10000, std::lround(lean * 0x10000), 0, 0x10000};
    const int extra = thickened ? static_cast<int>(std::ceil(static_cast<double>(width) / 64 * kThickening)) : 0;

    const std::scoped_lock lock(m_mutex);
    if (m_hinted.size() > kMostHinted)
        m_hinted.clear();
    const auto [cached, isNew] = m_hinted.try_emplace({glyph, extra, width, height, shear.xy});
    if (isNew && FT_Set_Char_Size(m_outlineSource, width, height, 0, 0) == FT_Err_Ok &&
        FT_Load_Glyph(m_outlineSource, glyph, loadFlagsOf(m_outlineSource)) == FT_Err_Ok) {
        FT_Outline_Transform(&m_outlineSource->glyph->outline, &shear);
        if (FT_Render_Glyph(m_outlineSource->glyph, FT_RENDER_MODE_MONO) == FT_Err_Ok)
            cached->second = runsOf(*m_outlineSource->glyph, extra);
    }
    return cached->second;
}

} // namespace burin::text
