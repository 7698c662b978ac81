#pragma once

#include "base/shared.h"
#include "geometry/path.h"

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

struct FT_FaceRec_; // NOLINT(readability-identifier-naming): FreeType names it.
struct FT_LibraryRec_;
struct hb_font_t;

namespace burin::text {

/// One font of one file. Lengths are in ems, and y points down. Any thread may use it.
class Face {
public:
    struct Metrics {
        double ascent = 0;
        double descent = 0; ///< Positive below the baseline.
        double lineGap = 0;
    };

    /// `index` is fontconfig's. A file that cannot be read gives a face that draws every character as a box.
    Face(std::string file, int index);
    ~Face();
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    bool isReadable() const { return m_outlineSource; }
    const std::string& file() const { return m_file; }
    const Metrics& metrics() const { return m_metrics; }
    bool has(char32_t character) const;

    hb_font_t* shaper() const { return m_shaper; }
    double emsPerUnit() const { return m_emsPerUnit; } ///< Of the shaper's results.

    /// Unhinted, for the non-zero rule. Outer contours run the same way in every face, so outlines can be merged.
    /// A glyph always gives the same pointer.
    Shared<Path> outline(unsigned glyph) const;

private:
    Path loadOutline(unsigned glyph) const;

    std::string m_file;
    hb_font_t* m_shaper = nullptr;
    double m_emsPerUnit = 0;
    Metrics m_metrics;

    mutable std::mutex m_mutex; ///< Guards what follows.
    FT_LibraryRec_* m_library = nullptr;
    FT_FaceRec_* m_outlineSource = nullptr;
    mutable std::unordered_map<unsigned, Shared<Path>> m_outlines;
};

} // namespace burin::text
