#include "exchange/print/lettering.h"

#include "document/mapping.h"
#include "exchange/print/paths.h"
#include "text/face.h"

#include <cairo-ft.h>
#include <hb.h>

namespace burin::print {
namespace {

using text::Glyph;

constexpr cairo_user_data_key_t kAdvancesKey{};
// NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): Cairo has no name for the absence of its one flag.
constexpr cairo_text_cluster_flags_t kForwards{};

double advanceOf(const Glyph& glyph) {
    return hb_font_get_glyph_h_advance(glyph.face->shaper(), glyph.id) * glyph.face->emsPerUnit();
}

/// Whether fonts work at this size, which FreeType and viewers limit.
bool suitsFonts(const Transform& toSurface) {
    return toSurface.largestScale() < 2000 && std::abs(toSurface.determinant()) > 0.05 * toSurface.largestScale();
}

bool isInItsFont(const Glyph& glyph) {
    return glyph.face && glyph.id != text::Face::kMissingGlyph && !glyph.face->hasColor() &&
           glyph.outline.get() == glyph.face->outline(glyph.id).get();
}

QStringView charactersOf(const Glyph& glyph, QStringView characters) {
    return characters.mid(glyph.character, glyph.end - glyph.character);
}

/// The spaces and joiners, which have no glyphs, between two neighbours in a line.
QStringView gapBetween(const Glyph& left, const Glyph& right, QStringView characters) {
    const qsizetype begin = std::min(left.end, right.end);
    const qsizetype end = std::max(left.character, right.character);
    const QStringView gap = characters.mid(begin, std::max<qsizetype>(0, end - begin));
    const auto isBlank = [](QChar c) { return c != u'\n' && (c.isSpace() || c.category() == QChar::Other_Format); };
    return right.face && std::ranges::all_of(gap, isBlank) ? gap : QStringView();
}

/// Calls `use` with the glyphs of each cluster that is in sight, and with the gap that follows them.
void forEachCluster(std::span<const Glyph> glyphs, QStringView characters, const Place& place, auto use) {
    for (auto first = glyphs.begin(), last = first; first != glyphs.end(); first = last) {
        last = std::find_if(first + 1, glyphs.end(), [&](const Glyph& glyph) {
            return glyph.character != first->character || glyph.face != first->face;
        });
        const std::span cluster(first, last);
        if (std::ranges::any_of(cluster, [&](const Glyph& glyph) {
                return glyph.outline->bounds(place.toSurface * glyph.placement).intersects(place.visible);
            }))
            use(cluster, last == glyphs.end() ? QStringView() : gapBetween(*first, *last, characters));
    }
}

/// The glyph that the others of a cluster are marks on.
const Glyph& baseOf(std::span<const Glyph> cluster) { return *std::ranges::max_element(cluster, {}, advanceOf); }

Transform pastEndOf(std::span<const Glyph> cluster) {
    const Glyph& base = baseOf(cluster);
    return base.placement * Transform::translation({advanceOf(base), 0});
}

cairo_status_t drawBlank(cairo_scaled_font_t* font, unsigned long glyph, cairo_t*, cairo_text_extents_t* extents) {
    const auto* advances = static_cast<const std::vector<double>*>(
        cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(font), &kAdvancesKey));
    // Cairo drops a glyph that claims no room.
    *extents = {0, -0.8, std::max((*advances)[glyph], 0.1), 1, (*advances)[glyph], 0};
    return CAIRO_STATUS_SUCCESS;
}

} // namespace

/// Gathers glyphs for as long as they have one font and size.
class Lettering::Run {
public:
    explicit Run(cairo_t* cairo) : m_cairo(cairo) {}

    /// The glyphs that are added next stand for `characters`.
    void beginCluster(cairo_font_face_t* font, const Transform& toSurface, QStringView characters) {
        if (font != m_font || unmoved(toSurface) != m_size)
            flush();
        m_font = font;
        m_size = unmoved(toSurface);
        // Cairo refuses the code points that Unicode reserves as no characters.
        QList<uint> codes = characters.toUcs4();
        std::ranges::replace_if(codes, [](uint c) { return c == 0 || QChar::isNonCharacter(c); }, 0xfffd);
        const QByteArray bytes = QString::fromUcs4(std::u32string(codes.begin(), codes.end()).c_str()).toUtf8();
        m_text += bytes;
        m_clusters.push_back({static_cast<int>(bytes.size()), 0});
    }

    void add(unsigned glyph, const Transform& toSurface) {
        m_glyphs.push_back({glyph, toSurface.e, toSurface.f});
        ++m_clusters.back().num_glyphs;
    }

    void flush() {
        if (m_glyphs.empty())
            return;
        const cairo_matrix_t matrix = matrixOf(m_size);
        cairo_set_font_face(m_cairo, m_font);
        cairo_set_font_matrix(m_cairo, &matrix);
        cairo_show_text_glyphs(m_cairo, m_text.constData(), static_cast<int>(m_text.size()), m_glyphs.data(),
                               static_cast<int>(m_glyphs.size()), m_clusters.data(),
                               static_cast<int>(m_clusters.size()), kForwards);
        *this = Run(m_cairo);
    }

private:
    cairo_t* m_cairo;
    cairo_font_face_t* m_font = nullptr;
    Transform m_size;
    QByteArray m_text;
    std::vector<cairo_glyph_t> m_glyphs;
    std::vector<cairo_text_cluster_t> m_clusters;
};

Lettering::Lettering(bool hidesText) : m_hidesText(hidesText), m_blankFont(cairo_user_font_face_create()) {
    cairo_user_font_face_set_render_glyph_func(m_blankFont.get(), drawBlank);
    check(cairo_font_face_set_user_data(m_blankFont.get(), &kAdvancesKey, &m_blankAdvances, nullptr));
}

void Lettering::show(cairo_t* cairo, std::span<const Glyph> glyphs, QStringView characters, const Place& place) {
    Run run(cairo);
    Path outlines;
    forEachCluster(glyphs, characters, place, [&](Cluster cluster, QStringView gap) {
        const Glyph& first = cluster.front();
        const QStringView own = charactersOf(first, characters);
        const Transform toSurface = place.toSurface * first.placement;
        // Readers turn right-to-left writing round letter by letter, even within a ligature.
        const bool needsBlanks = m_hidesText && own.size() > 1 && own.isRightToLeft();
        if (own.isEmpty() || needsBlanks || !suitsFonts(toSurface) || !std::ranges::all_of(cluster, isInItsFont)) {
            for (const Glyph& glyph : cluster)
                outlines.add(*glyph.outline, glyph.placement);
            addBlanks(run, cluster, own, place);
        } else {
            run.beginCluster(fontOf(*first.face), toSurface, own);
            for (const Glyph& glyph : cluster)
                run.add(glyph.id, place.toSurface * glyph.placement);
        }
        hb_codepoint_t space = 0;
        if (!gap.isEmpty() && suitsFonts(toSurface) && isInItsFont(first) &&
            hb_font_get_nominal_glyph(first.face->shaper(), ' ', &space) && first.face->outline(space)->isEmpty()) {
            run.beginCluster(fontOf(*first.face), toSurface, gap);
            run.add(space, place.toSurface * pastEndOf(cluster));
        }
    });
    run.flush();
    if (!outlines.isEmpty())
        fillOrStroke(cairo, {std::move(outlines), FillRule::NonZero}, place);
}

void Lettering::hide(cairo_t* cairo, std::span<const Glyph> glyphs, QStringView characters, const Place& place) {
    constexpr double kSpaceEms = 0.25;
    setColor(cairo, kBlack);
    Run run(cairo);
    forEachCluster(glyphs, characters, place, [&](Cluster cluster, QStringView gap) {
        addBlanks(run, cluster, charactersOf(cluster.front(), characters), place);
        if (!gap.isEmpty())
            addBlank(run, gap, place.toSurface * pastEndOf(cluster), kSpaceEms);
    });
    run.flush();
}

cairo_font_face_t* Lettering::fontOf(const text::Face& face) {
    FontFace& font = m_fonts[&face];
    if (!font) {
        const Owned<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
        FcPatternAddString(pattern.get(), FC_FILE, reinterpret_cast<const FcChar8*>(face.file().c_str()));
        FcPatternAddInteger(pattern.get(), FC_INDEX, face.index());
        FcPatternAddBool(pattern.get(), FC_HINTING, FcFalse);
        FcPatternAddBool(pattern.get(), FC_EMBEDDED_BITMAP, FcFalse);
        font.reset(cairo_ft_font_face_create_for_pattern(pattern.get()));
    }
    return font.get();
}

/// Each character takes an even share of the cluster's advance.
void Lettering::addBlanks(Run& run, Cluster cluster, QStringView characters, const Place& place) {
    if (characters.isEmpty())
        return;
    QList<uint> codes = characters.toUcs4();
    if (characters.isRightToLeft())
        std::ranges::reverse(codes);
    const Glyph& base = baseOf(cluster);
    const double share = advanceOf(base) / static_cast<double>(codes.size());
    Transform toSurface = place.toSurface * base.placement;
    for (const uint code : codes) {
        addBlank(run, QChar::fromUcs4(code), toSurface, share);
        toSurface = toSurface * Transform::translation({share, 0});
    }
}

void Lettering::addBlank(Run& run, QStringView characters, const Transform& toSurface, double advance) {
    if (!m_hidesText || !suitsFonts(toSurface))
        return;
    const auto [blank, isNew] = m_blanks.try_emplace({characters.toString(), advance}, m_blankAdvances.size());
    if (isNew)
        m_blankAdvances.push_back(advance);
    run.beginCluster(m_blankFont.get(), toSurface, characters);
    run.add(blank->second, toSurface);
}

} // namespace burin::print
