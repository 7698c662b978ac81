#pragma once

#include "base/pixels.h"
#include "base/shared.h"
#include "geometry/path.h"

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

struct FT_FaceRec_; // NOLINT(readability-identifier-naming): FreeType names it.
struct FT_LibraryRec_;
struct hb_font_t;

namespace burin::text {

/// One font of one file. Lengths are in ems, and y points down. Any thread may use it.
class Face {
public:
    static constexpr unsigned kMissingGlyph = 0;

    struct Rule {
        double top = 0;
        double thickness = 0;
    };

    /// A colour or bitmap glyph.
    struct Picture {
        std::shared_ptr<const Pixmap> pixels;
        Rect box;
    };

    struct Metrics {
        double ascent = 0;
        double descent = 0; ///< Positive below the baseline.
        double lineGap = 0;
        Rule underline;
        Rule strikeThrough;
        double xHeight = 0;
        double subscriptDrop = 0;
        double superscriptRise = 0;
    };

    /// `index` is fontconfig's. A file that cannot be read gives a face that draws every character as a box.
    Face(std::string file, int index);
    ~Face();
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    bool isReadable() const { return m_outlineSource; }
    const std::string& file() const { return m_file; }
    int index() const { return m_index; }
    double weight() const { return m_weight; } ///< As in CSS.
    bool isItalic() const { return m_isItalic; }
    bool hasColor() const { return m_hasColor; }
    bool hasSmallCaps() const { return m_hasSmallCaps; }
    const Metrics& metrics() const { return m_metrics; }
    bool has(char32_t character) const;

    hb_font_t* shaper() const { return m_shaper; }
    double emsPerUnit() const { return m_emsPerUnit; } ///< Of the shaper's results.

    /// Unhinted, for the non-zero rule. Outer contours run the same way in every face, so outlines can be merged.
    /// A glyph always gives the same pointer. That of a picture is its box. Thickening stands in for a bold.
    Shared<Path> outline(unsigned glyph, bool thickened = false) const;

    /// Hinted in monochrome with an `em` of so many pixels: rectangles of whole pixels about its origin, for the
    /// non-zero rule. `lean` is the tangent of a forward slant. Nothing where the font cannot give it.
    std::optional<Shared<Path>> hinted(unsigned glyph, bool thickened, Vec2 em, double lean) const;

    /// Nothing for an ordinary glyph.
    std::optional<Picture> picture(unsigned glyph) const;

private:
    static constexpr double kThickening = 1.0 / 28;   ///< In ems, of a stem.
    static constexpr std::size_t kMostPictures = 256; ///< Past this, it forgets those that are not in use.

    Path loadOutline(unsigned glyph, bool thickened) const;
    Picture loadPicture(unsigned glyph) const;

    std::string m_file;
    int m_index;
    double m_weight = 400;
    bool m_isItalic = false;
    bool m_hasColor = false;
    bool m_hasSmallCaps = false;
    hb_font_t* m_shaper = nullptr;
    double m_emsPerUnit = 0;
    Metrics m_metrics;

    mutable std::mutex m_mutex; ///< Guards what follows.
    FT_LibraryRec_* m_library = nullptr;
    FT_FaceRec_* m_outlineSource = nullptr;
    mutable std::unordered_map<unsigned, Shared<Path>> m_outlines; ///< By twice the glyph, plus 1 if thickened.
    mutable std::unordered_map<unsigned, Picture> m_pictures;
    mutable std::map<std::tuple<unsigned, int, long, long, long>, std::optional<Shared<Path>>> m_hinted;
};

} // namespace burin::text
