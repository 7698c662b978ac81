#include "text/fonts.h"

#include "text/face.h"

#include <QFile>
#include <QSet>

#include <fontconfig/fontconfig.h>

#include <map>
#include <mutex>

namespace burin::text {
namespace {

using Config = std::unique_ptr<FcConfig, decltype([](FcConfig* config) { FcConfigDestroy(config); })>;

const QStringList kOfferedGenerics{"sans-serif", "serif", "monospace"};
const QStringList kOtherGenerics{"cursive", "fantasy", "system-ui", "sans", "mono"};

const FcChar8* fcString(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

/// Null where there is no such value.
const char* stringOf(const FcPattern* font, const char* property, int index = 0) {
    FcChar8* value = nullptr;
    FcPatternGetString(font, property, index, &value);
    return reinterpret_cast<const char*>(value);
}

/// Type 1 fonts cannot be shaped, and those with only plain bitmaps cannot be scaled.
bool isUsable(const FcPattern* font) {
    FcBool outline = FcFalse;
    FcBool color = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &color);
    const QByteArrayView format(stringOf(font, FC_FONTFORMAT));
    return (outline || color) && stringOf(font, FC_FILE) && (format == "TrueType" || format == "CFF");
}

/// Fontconfig ignores case and spaces in a family's name.
QString comparable(const QString& family) { return family.toCaseFolded().remove(u' '); }

std::span<FcPattern*> fontsOf(const FcFontSet* set) {
    return set ? std::span(set->fonts, set->nfont) : std::span<FcPattern*>();
}

double numberOf(const FcPattern* font, const char* property) {
    double value = -1;
    FcPatternGetDouble(font, property, 0, &value);
    return value;
}

/// Fontconfig takes the nearest weight. CSS first looks lighter for a light one, and heavier for a bold one.
void preferWeightAsCss(std::span<FcPattern*> ranked, int wanted) {
    const auto kind = [](const FcPattern* font) {
        return std::tuple(QByteArrayView(stringOf(font, FC_FAMILY)), numberOf(font, FC_SLANT),
                          numberOf(font, FC_WIDTH));
    };
    const auto others =
        std::ranges::find_if(ranked, [&](const FcPattern* font) { return kind(font) != kind(ranked[0]); });
    const auto best = std::find_if(ranked.begin(), others, [&](const FcPattern* font) {
        const double weight = FcWeightToOpenTypeDouble(numberOf(font, FC_WEIGHT));
        return wanted > 500 ? weight >= wanted : weight > 0 && weight <= (wanted < 400 ? wanted : 500);
    });
    if (best != others)
        std::rotate(ranked.begin(), best, best + 1);
}

/// The fonts of one configuration, and all that has been looked up among them.
class Catalog {
public:
    struct Match {
        FacePtr face;
        QString family;
    };

    explicit Catalog(Config config) : m_config(std::move(config)) {
        for (const FcSetName set : {FcSetSystem, FcSetApplication}) {
            for (const FcPattern* font : fontsOf(FcConfigGetFonts(m_config.get(), set))) {
                if (!isUsable(font))
                    continue;
                for (int i = 0; const char* name = stringOf(font, FC_FAMILY, i); ++i) {
                    m_names.insert(comparable(QString::fromUtf8(name)));
                    if (i == 0)
                        m_families.insert(QString::fromUtf8(name));
                }
            }
        }
    }

    const QSet<QString>& families() const { return m_families; }
    bool holds(const QString& family) const { return m_names.contains(comparable(family)); }

    std::optional<Match> closest(const Typeface& typeface, std::string_view language,
                                 std::u32string_view characters) {
        for (Candidate& candidate : ranking(typeface, language)) {
            const auto has = [&](char32_t character) { return FcCharSetHasChar(candidate.characters, character); };
            if (!std::ranges::all_of(characters, has))
                continue;
            if (!candidate.match.face)
                candidate.match = {open(candidate.font), QString::fromUtf8(stringOf(candidate.font, FC_FAMILY))};
            if (candidate.match.face->isReadable())
                return candidate.match;
        }
        return {};
    }

private:
    /// Its pointers belong to the configuration.
    struct Candidate {
        const FcPattern* font = nullptr;
        const FcCharSet* characters = nullptr;
        Match match; ///< Filled in when first chosen.
    };

    std::vector<Candidate>& ranking(const Typeface& typeface, std::string_view language) {
        constexpr std::size_t kMostRankings = 1024;
        if (m_rankings.size() > kMostRankings)
            m_rankings.clear();
        const auto [entry, isNew] =
            m_rankings.try_emplace({typeface.family, typeface.weight, typeface.italic, std::string(language)});
        if (!isNew)
            return entry->second;

        FcPattern* wanted = FcPatternCreate();
        FcPatternAddString(wanted, FC_FAMILY, fcString(typeface.family.toUtf8().constData()));
        FcPatternAddInteger(wanted, FC_WEIGHT, FcWeightFromOpenType(typeface.weight));
        FcPatternAddInteger(wanted, FC_SLANT, typeface.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
        const std::string tag(language);
        FcPatternAddString(wanted, FC_LANG, fcString(tag.c_str()));
        FcConfigSubstitute(m_config.get(), wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);

        FcResult result = FcResultMatch;
        FcFontSet* sorted = FcFontSort(m_config.get(), wanted, FcFalse, nullptr, &result);
        preferWeightAsCss(fontsOf(sorted), typeface.weight);
        for (const FcPattern* font : fontsOf(sorted)) {
            FcCharSet* characters = nullptr;
            if (isUsable(font) && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch)
                entry->second.push_back({font, characters});
        }
        if (sorted)
            FcFontSetDestroy(sorted);
        FcPatternDestroy(wanted);
        return entry->second;
    }

    FacePtr open(const FcPattern* font) {
        int index = 0;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        const std::string file = stringOf(font, FC_FILE);
        FacePtr& face = m_faces[{file, index}];
        if (!face)
            face = std::make_shared<const Face>(file, index);
        return face;
    }

    Config m_config;
    QSet<QString> m_families;
    QSet<QString> m_names; ///< Comparable, in every language.
    std::map<std::tuple<QString, int, bool, std::string>, std::vector<Candidate>> m_rankings;
    std::map<std::pair<std::string, int>, FacePtr> m_faces;
};

std::mutex catalogMutex;
std::unique_ptr<Catalog> currentCatalog; ///< Null until the system's fonts are needed.

auto withCatalog(auto use) {
    const std::scoped_lock lock(catalogMutex);
    if (!currentCatalog)
        currentCatalog = std::make_unique<Catalog>(Config(FcConfigReference(nullptr)));
    return use(*currentCatalog);
}

void replaceCatalog(std::unique_ptr<Catalog> catalog) {
    const std::scoped_lock lock(catalogMutex);
    currentCatalog = std::move(catalog);
}

Catalog::Match closest(const Typeface& typeface) {
    static const auto boxes = std::make_shared<const Face>("", 0);
    return withCatalog([&](Catalog& catalog) { return catalog.closest(typeface, "en", {}); })
        .value_or(Catalog::Match{boxes, {}});
}

} // namespace

QStringList families() {
    QStringList installed = withCatalog([](const Catalog& catalog) { return catalog.families().values(); });
    installed.sort(Qt::CaseInsensitive);
    return kOfferedGenerics + installed;
}

Result<> useOnlyFontsIn(const QString& folder) {
    // The system's rules still say which families are alike, but its fonts are never read.
    Config config(FcInitLoadConfig());
    FcConfigAppFontAddDir(config.get(), fcString(QFile::encodeName(folder).constData()));
    auto catalog = std::make_unique<Catalog>(std::move(config));
    if (catalog->families().isEmpty())
        return failure(phrase("Fonts", "This is not a folder with TrueType or OpenType fonts."),
                       folder.toStdString());
    replaceCatalog(std::move(catalog));
    return {};
}

void useSystemFonts() { replaceCatalog(nullptr); }

std::optional<QString> substituteFor(const QString& family) {
    if (kOfferedGenerics.contains(family, Qt::CaseInsensitive) ||
        kOtherGenerics.contains(family, Qt::CaseInsensitive) ||
        withCatalog([&](const Catalog& catalog) { return catalog.holds(family); }))
        return {};
    return closest({family}).family;
}

QString sampleOf(const QString& family) {
    const FacePtr face = faceFor({family});
    if (face->has(U'A') && face->has(U'g'))
        return face->has(U'永') ? QStringLiteral("Ag永") : QStringLiteral("Abcg");
    std::u32string letters;
    for (char32_t character = 0x370; character < 0x20000 && letters.size() < 3; ++character) {
        const bool isSign = QChar::isLetter(character) || QChar::category(character) == QChar::Symbol_Other;
        if (isSign && QChar::category(character) != QChar::Letter_Modifier && face->has(character))
            letters += character;
    }
    return QString::fromStdU32String(letters);
}

FacePtr faceFor(const Typeface& typeface) { return closest(typeface).face; }

FacePtr fallbackFor(const Typeface& typeface, std::string_view language, std::u32string_view characters) {
    const auto match =
        withCatalog([&](Catalog& catalog) { return catalog.closest(typeface, language, characters); });
    return match ? match->face : nullptr;
}

} // namespace burin::text
