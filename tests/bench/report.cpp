#include "bench/report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace burin::bench {
namespace {

constexpr int kNameWidth = 40;
constexpr int kColumnWidth = 12;

QString comparison(const QString& label, const Side& ours, const Side& theirs, std::span<const Row> rows) {
    double sumOfLogs = 0;
    std::pair<double, QString> worst{Rect::kInfinity, {}};
    for (const Row& row : rows) {
        const auto our = ours.ms(row);
        const auto their = theirs.ms(row);
        if (!our || !their)
            return {};
        sumOfLogs += std::log(*their / *our);
        worst = std::min(worst, {*their / *our, row.front().scene});
    }
    return QString("%1%2   least %3, on %4\n")
        .arg(label, -kNameWidth - kColumnWidth)
        .arg(std::exp(sumOfLogs / static_cast<double>(rows.size())), 6, 'f', 2)
        .arg(worst.first, 0, 'f', 2)
        .arg(worst.second);
}

} // namespace

std::optional<double> Side::ms(const Row& row) const {
    std::vector<double> times;
    for (const Timing& timing : row) {
        if (timing.threads == threads && renderers.contains(timing.renderer))
            times.push_back(timing.ms);
    }
    return std::ssize(times) == renderers.size() ? std::optional(std::ranges::min(times)) : std::nullopt;
}

QString tableHeading(std::span<const Contender> contenders) {
    QString names =
        QString("ms for a %1×%2 frame").arg(kFrame.width()).arg(kFrame.height()).leftJustified(kNameWidth);
    QString threads = QString("threads").leftJustified(kNameWidth);
    for (const Contender& contender : contenders) {
        names += contender.name.rightJustified(kColumnWidth);
        threads += QString::number(contender.threads).rightJustified(kColumnWidth);
    }
    return names + u'\n' + threads + u'\n';
}

QString tableRow(const Row& row) {
    QString line = row.front().scene.leftJustified(kNameWidth, u' ', true);
    for (const Timing& timing : row)
        line += QString::number(timing.ms, 'f', 2).rightJustified(kColumnWidth);
    return line + u'\n';
}

QString summary(std::span<const Row> rows) {
    const Side area{{"burin-area"}};
    const Side exact{{"burin-exact"}};
    const Side classic = classicPeers();
    const Side blend2d{{"blend2d"}};
    const auto onTwo = [](const Side& side) { return Side{side.renderers, 2}; };
    return "\nBlend2D has no dasher, so its dashes are cut beforehand. AGG has no text call, so it fills "
           "outlines.\n"
           "\nTimes the speed, as a geometric mean:\n" +
           comparison("area against the best of QPainter, Cairo and AGG", area, classic, rows) +
           comparison("exact against the best of QPainter, Cairo and AGG", exact, classic, rows) +
           comparison("area against Blend2D", area, blend2d, rows) +
           comparison("area against Blend2D, both on two threads", onTwo(area), onTwo(blend2d), rows) +
           comparison("exact against area", exact, area, rows) +
           comparison("area on two threads against one", onTwo(area), area, rows) +
           comparison("exact on two threads against one", onTwo(exact), exact, rows) +
           comparison("area on AVX2 against AVX-512", {{"avx2-area"}}, area, rows) +
           comparison("exact on AVX2 against AVX-512", {{"avx2-exact"}}, exact, rows);
}

QByteArray json(std::span<const Row> rows) {
    QJsonArray list;
    for (const Row& row : rows) {
        for (const Timing& timing : row) {
            list += QJsonObject{{"scene", timing.scene},
                                {"renderer", timing.renderer},
                                {"threads", timing.threads},
                                {"ms", timing.ms}};
        }
    }
    return QJsonDocument(list).toJson();
}

} // namespace burin::bench
