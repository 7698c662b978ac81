#include "exchange/svg/text_fonts.h"

#include "base/limits.h"
#include "exchange/svg/declarations.h"
#include "scene/text_item.h"

#include <QRegularExpression>

namespace burin::svg {
namespace {

constexpr qsizetype kMostFamilies = 16;

QString toQString(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }

/// Whether it is installed or generic, or has a stand-in of its own, as Liberation Sans is for Helvetica.
bool canBeHad(const QString& family) {
    const auto substitute = text::substituteFor(family);
    return !substitute ||
           std::ranges::none_of(std::array{"", "sans-serif", "serif", "monospace"}, [&](const char* generic) {
               return text::faceFor({generic}) == text::faceFor({family});
           });
}

QStringList familiesIn(std::string_view list) {
    QStringList named;
    for (std::optional name = takeUntil(list, ',', ','); name && named.size() < kMostFamilies;
         name = takeAfter(',', list, ',', ',')) {
        if (const QString family = toQString(unquoted(*name)).simplified(); !family.isEmpty())
            named += family;
    }
    QStringList usable;
    std::ranges::copy_if(named, std::back_inserter(usable), canBeHad);
    return usable.isEmpty() ? QStringList(named.value(0, QStringLiteral("serif"))) : usable;
}

/// Illustrator names a font as PostScript does: "Arial-BoldMT" is Arial, in bold.
void readPostScriptName(Font& font) {
    static const QRegularExpression form("^([A-Z][A-Za-z0-9]+?)(?:PS)?(?:MT|(?:MT)?-([A-Za-z]+))$");
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    const QRegularExpressionMatch parts = form.match(font.family);
    if (!parts.hasMatch() || canBeHad(font.family))
        return;
    const QString joined = parts.captured(1);
    const QStringList installed = text::families();
    const auto found = std::ranges::find(installed, joined, [](QString family) { return family.remove(u' '); });
    font.family = found != installed.end() ? *found : QString(joined).replace(wordStart, " ");

    const QString style = parts.captured(2).toLower();
    font.isItalic = font.isItalic || style.contains("italic") || style.contains("oblique") || style.endsWith("it");
    // Where one name holds another, the longer comes later.
    constexpr auto kWeights = std::to_array<std::pair<const char*, int>>({{"thin", 100},
                                                                          {"light", 300},
                                                                          {"medium", 500},
                                                                          {"bold", 700},
                                                                          {"semibold", 600},
                                                                          {"extrabold", 800},
                                                                          {"black", 900}});
    for (const auto& [name, weight] : kWeights)
        font.weight = style.contains(name) ? weight : font.weight;
}

/// A family's other widths are also families of their own.
QString stretched(const QString& family, std::string_view stretch) {
    if (stretch.empty())
        return family;
    const QString width = toQString(stretch);
    for (const QString& name :
         {width, width.section(u' ', -1), QString(width.endsWith(u"Condensed") ? "Narrow" : "Wide")}) {
        if (QString whole = family + u' ' + name; !text::substituteFor(whole))
            return whole;
    }
    return family;
}

} // namespace

std::vector<Candidate> candidatesFor(const Properties& properties) {
    std::vector<Candidate> candidates;
    for (const QString& family : familiesIn(properties.fontFamilies)) {
        Font font{.family = stretched(family, properties.fontStretch),
                  .size = properties.fontSize,
                  .weight = properties.fontWeight,
                  .isItalic = properties.isItalic,
                  .letterSpacing = properties.letterSpacing,
                  .wordSpacing = std::clamp(properties.wordSpacing, -limits::kLength, limits::kLength),
                  .isKerned = properties.isKerned,
                  .hasSmallCaps = properties.hasSmallCaps,
                  .language = toQString(properties.language).toLower()};
        readPostScriptName(font);
        text::FacePtr face = text::faceFor(scene::typefaceOf(font));
        if (properties.fontSizeAdjust > 0)
            font.size *= properties.fontSizeAdjust / face->metrics().xHeight;
        font.size = std::clamp(font.size, kSmallestFontSize, limits::kLength);
        candidates.push_back({std::move(font), std::move(face)});
    }
    return candidates;
}

double heightOf(Baseline baseline, const text::Face::Metrics& metrics) {
    switch (baseline) {
    case Baseline::Top: return metrics.ascent;
    case Baseline::Hanging: return 0.8 * metrics.ascent;
    case Baseline::Mathematical: return metrics.ascent / 2;
    case Baseline::Central: return (metrics.ascent - metrics.descent) / 2;
    case Baseline::Middle: return metrics.xHeight / 2;
    case Baseline::Bottom: return -metrics.descent;
    case Baseline::Alphabetic: break;
    }
    return 0;
}

} // namespace burin::svg
