#include "editor/styling/dash_text.h"

#include "document/ranges.h"
#include "editor/quantity.h"

#include <QRegularExpression>

#include <numeric>

namespace burin {
namespace {

constexpr int kLongestMask = 256;

double bitFor(double width) { return std::max(width, 1.0); }

std::optional<qsizetype> wholeBits(double length, double width) {
    const double bits = length / bitFor(width);
    if (std::abs(bits) > kLongestMask || std::abs(bits - std::round(bits)) > 1e-9)
        return std::nullopt;
    return std::lround(bits);
}

} // namespace

std::optional<std::vector<double>> dashLengths(const QString& text, const QLocale& locale) {
    // A space before a unit parts nothing, and neither does a decimal comma.
    static const QRegularExpression spaceBeforeUnit(R"(\s+(?=\p{L}))");
    const QRegularExpression separators(locale.decimalPoint() == u',' ? R"(([\s;]|,(?!\d))+)" : R"([\s;,]+)");
    const QString plain = text.normalized(QString::NormalizationForm_KC).remove(spaceBeforeUnit);
    std::vector<double> lengths;
    for (const QString& word : plain.split(separators, Qt::SkipEmptyParts)) {
        const auto length = evaluate(word, Measure::Length, {}, locale);
        if (!length || *length < 0)
            return std::nullopt;
        lengths.push_back(*length == 0 ? 0 : ranges::kSize.clamp(*length));
    }
    if (!lengths.empty() && std::reduce(lengths.begin(), lengths.end()) == 0)
        return std::nullopt;
    return lengths;
}

QString spelled(const std::vector<double>& lengths, const QLocale& locale) {
    QStringList words;
    for (const double length : lengths)
        words << spelled(length, Measure::Number, {}, locale);
    return words.join(u' ');
}

std::optional<Dash> dashOfMask(const QString& text, double width) {
    const QString mask = text.normalized(QString::NormalizationForm_KC).trimmed();
    const qsizetype lead = mask.indexOf(u'1');
    if (lead < 0 || mask.size() > kLongestMask || mask.count(u'0') + mask.count(u'1') != mask.size())
        return std::nullopt;
    if (!mask.contains(u'0'))
        return Dash{};
    Dash dash{.offset = static_cast<double>((mask.size() - lead) % mask.size())};
    QChar last = u'0';
    for (const QChar bit : mask.mid(lead) + mask.left(lead)) {
        if (bit != std::exchange(last, bit))
            dash.lengths.push_back(0);
        ++dash.lengths.back();
    }
    if (last == u'1') // An odd list would be repeated with ink and gaps exchanged.
        dash.lengths.push_back(0);
    for (double& length : dash.lengths)
        length *= bitFor(width);
    dash.offset *= bitFor(width);
    return dash;
}

QString maskOf(const Dash& dash, double width) {
    QString mask;
    const std::size_t count = dash.lengths.size();
    for (std::size_t i = 0; i < count * (1 + count % 2); ++i) {
        const auto bits = wholeBits(dash.lengths[i % count], width);
        if (!bits || mask.size() + *bits > kLongestMask)
            return {};
        mask += QString(*bits, i % 2 == 0 ? u'1' : u'0');
    }
    const auto offset = wholeBits(dash.offset, width);
    if (!offset || !mask.contains(u'1'))
        return {};
    const qsizetype start = (*offset % mask.size() + mask.size()) % mask.size();
    return mask.mid(start) + mask.left(start);
}

} // namespace burin
