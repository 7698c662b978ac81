#pragma once

#include "exchange/print/cairo_support.h"

#include <map>

namespace burin::print {

/// Writes glyphs as text that can be searched and copied. It must outlive the surface.
class Lettering {
public:
    /// `hidesText` is whether the format has any use for text that does not show.
    explicit Lettering(bool hidesText);
    Lettering(const Lettering&) = delete;
    Lettering& operator=(const Lettering&) = delete;
    ~Lettering() = default;

    /// Paints `glyphs` with the current source, in embedded fonts. Those that no font holds as they are, such as a
    /// stand-in for bold, are outlines with hidden text. `characters` are those of the whole text.
    void show(cairo_t* cairo, std::span<const text::Glyph> glyphs, QStringView characters, const Place& place);

    /// Adds only the characters, for glyphs that are painted in some other way.
    void hide(cairo_t* cairo, std::span<const text::Glyph> glyphs, QStringView characters, const Place& place);

private:
    class Run;
    using Cluster = std::span<const text::Glyph>;

    cairo_font_face_t* fontOf(const text::Face& face);
    void addBlanks(Run& run, Cluster cluster, QStringView characters, const Place& place);
    void addBlank(Run& run, QStringView characters, const Transform& toSurface, double advance);

    bool m_hidesText;
    std::map<const text::Face*, FontFace> m_fonts;

    // A font with no ink, which gains a glyph for each text and advance that is asked of it.
    FontFace m_blankFont;
    std::vector<double> m_blankAdvances{0};
    std::map<std::pair<QString, double>, unsigned> m_blanks;
};

} // namespace burin::print
