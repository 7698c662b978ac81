#include "text/wrapping.h"

#include <QTextBoundaryFinder>

namespace burin::text {
namespace {

constexpr double kTabStopEms = 4;

/// So that a text fits a box that was made as wide as it is.
constexpr double kSlack = 1 + 1e-9;

} // namespace

double Row::width() const {
    double total = 0;
    for (const Cluster& cluster : body)
        total += cluster.advance + (&cluster == &body.back() ? 0 : cluster.spacing);
    return total;
}

void wrap(ShapedParagraph& shaped, QStringView characters, double width, std::vector<Row>& rows) {
    const Paragraph& paragraph = shaped.paragraph;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line,
                               characters.sliced(paragraph.begin, width > 0 ? paragraph.end - paragraph.begin : 0));
    const auto canBreakBefore = [&](const Cluster& cluster) {
        breaks.setPosition(cluster.begin() - paragraph.begin);
        return breaks.isAtBoundary();
    };

    const auto end = shaped.clusters.end();
    for (auto first = shaped.clusters.begin();;) {
        auto next = first;
        for (double x = 0; next != end; ++next) {
            if (const double stop = kTabStopEms * next->run->span->size;
                characters[next->begin()] == u'\t' && stop > 0)
                next->advance = stop - std::fmod(x, stop);
            if (width > 0 && next != first && !next->isSpace && x + next->advance > width * kSlack)
                break;
            x += next->advance + next->spacing;
        }
        if (next == end) {
            rows.push_back({&shaped, {first, end}});
            return;
        }
        auto word = next;
        while (word != first && !canBreakBefore(*word))
            --word;
        next = word == first ? next : word;
        auto spaces = next;
        while (spaces != first && spaces[-1].isSpace)
            --spaces;
        rows.push_back({&shaped, {first, spaces}, {spaces, next}, true});
        first = next;
    }
}

} // namespace burin::text
