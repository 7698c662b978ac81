#include "bench/chart.h"

#include "document/edit.h"

namespace burin::bench {
namespace {

constexpr Color kInk{32, 38, 48};
constexpr Color kMuted{104, 112, 124};
constexpr Color kRule{222, 226, 232};
constexpr Color kBand{242, 245, 249};

constexpr double kWidth = 900;
constexpr double kMargin = 28;
constexpr double kLeft = 290; ///< Of the plot.
constexpr double kRight = kWidth - 64;
constexpr double kTop = 132;
constexpr double kBar = 10;
constexpr double kRowHeight = 44;

struct Series {
    const char* renderer;
    const char* label;
    Color color;
};

constexpr std::array kSeries{Series{"burin-area", "Burin, area", {24, 86, 176}},
                             Series{"burin-exact", "Burin, exact", {96, 172, 232}},
                             Series{"blend2d", "Blend2D", {236, 160, 60}}};

struct Bars {
    QString name;
    std::vector<double> speeds; ///< One for each series.
};

/// Its scale is logarithmic, so that twice as fast is always as long, and a bar to the left is a loss.
class Chart {
public:
    Chart(double least, double most)
        : m_first(static_cast<int>(std::floor(std::log2(least)))),
          m_last(static_cast<int>(std::ceil(std::log2(most)))) {}

    void addHeading(std::span<const Series> all) {
        addText("Times the speed of the best of QPainter, Cairo and AGG", {kMargin, 38}, 20, kInk, {}, true);
        addText(QString("Cold frames of %1 × %2 pixels on one thread. Further right is faster.")
                    .arg(kFrame.width())
                    .arg(kFrame.height()),
                {kMargin, 62}, 13, kMuted);
        for (double x = kLeft; const Series& series : all) {
            addBox(Rect::at({x, 84}, {12, 12}), series.color, 2);
            addText(series.label, {x + 18, 95}, 13, kInk);
            x += 130;
        }
    }

    void addScale(double bottom) {
        for (int power = m_first; power <= m_last; ++power) {
            const double speed = std::exp2(power);
            const double x = xOf(speed);
            addBox({x - 1, kTop - 4, x, bottom}, power == 0 ? kInk : kRule);
            for (const double y : {kTop - 10, bottom + 16})
                addText(QString("%1×").arg(speed), {x, y}, 12, power == 0 ? kInk : kMuted, TextAlignment::Center);
        }
    }

    void addBars(const Bars& bars, std::span<const Series> all, double top, bool isBold) {
        addText(bars.name, {kLeft - 14, top + kRowHeight / 2 + 4}, 13, kInk, TextAlignment::Right, isBold);
        double y = top + std::round((kRowHeight - (kBar + 1) * static_cast<double>(all.size())) / 2);
        for (std::size_t i = 0; i < all.size(); ++i, y += kBar + 1) {
            const double speed = bars.speeds[i];
            const Rect bar = Rect::spanning({xOf(1) - (speed < 1 ? 1 : 0), y}, {xOf(speed), y + kBar});
            addBox(bar, all[i].color);
            addText(QString::number(speed, 'f', 1), {bar.right + 5, y + kBar - 1.5}, 10, isBold ? kInk : kMuted, {},
                    isBold);
        }
    }

    void addBox(const Rect& box, Color color, double radius = 0) {
        Style style;
        style.fill.paint = color;
        m_nodes.push_back(share(Node{Rectangle{box, {radius, radius}}, style}));
    }

    Document document(double height) const {
        Document empty = newDocument();
        empty.page.size = {kWidth, height};
        return inserted(empty, empty.layers[0]->id, m_nodes);
    }

private:
    double xOf(double speed) const {
        return std::round(std::lerp(kLeft, kRight, (std::log2(speed) - m_first) / (m_last - m_first)));
    }

    void addText(const QString& words, Point origin, double size, Color color, TextAlignment alignment = {},
                 bool isBold = false) {
        Style style;
        style.fill.paint = color;
        style.font.size = size;
        style.font.weight = isBold ? 700 : 400;
        style.typesetting.alignment = alignment;
        m_nodes.push_back(share(Node{Text{words, origin}, style}));
    }

    int m_first; ///< Powers of two.
    int m_last;
    std::vector<NodePtr> m_nodes;
};

} // namespace

Result<Document> chartOf(std::span<const Row> rows) {
    const Side classic = classicPeers();
    std::vector<Series> all(kSeries.begin(), kSeries.end());
    std::erase_if(all, [&](const Series& series) { return !Side{{series.renderer}}.ms(rows.front()); });
    if (all.empty() || !classic.ms(rows.front()))
        return failure(phrase("Bench", "a chart needs the times of every renderer"));

    std::vector<Bars> table{{"Geometric mean", std::vector(all.size(), 1.0)}};
    double least = 1;
    double most = 2;
    for (const Row& row : rows) {
        table.push_back({row.front().scene, {}});
        for (std::size_t i = 0; i < all.size(); ++i) {
            const double speed = classic.ms(row).value_or(1) / Side{{all[i].renderer}}.ms(row).value_or(1);
            table.back().speeds.push_back(speed);
            table.front().speeds[i] *= std::pow(speed, 1 / static_cast<double>(rows.size()));
            least = std::min(least, speed);
            most = std::max(most, speed);
        }
    }

    const double bottom = kTop + kRowHeight * static_cast<double>(table.size());
    Chart chart(least, most);
    chart.addHeading(all);
    chart.addBox({kMargin, kTop, kWidth - kMargin, kTop + kRowHeight}, kBand, 4);
    chart.addScale(bottom);
    for (double top = kTop; const Bars& bars : table) {
        chart.addBars(bars, all, top, top == kTop);
        top += kRowHeight;
    }
    return chart.document(bottom + 36);
}

} // namespace burin::bench
