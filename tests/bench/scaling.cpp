#include "bench/scaling.h"

#include "bench/scaling_jobs.h"

#include <QElapsedTimer>

namespace burin::bench {
namespace {

constexpr int kTimes = 10;
constexpr std::array kZooms{0.01, 0.1, 4.0, 32.0, 256.0};
constexpr int kNameWidth = 40;
constexpr int kColumnWidth = 9;

constexpr double kMostGrowth = 16;   ///< Leaves room for a sort, and for the processor's caches.
constexpr double kMostZoomCost = 6;  ///< A close view can fill the frame several times with a costly paint.
constexpr double kNoticeableMs = 16; ///< Nothing quicker is flagged.

/// The best of up to three runs.
double millisecondsOf(const Job& job, const Work& work, double zoom) {
    constexpr double kEnoughMs = 30;
    double best = Rect::kInfinity;
    double spent = 0;
    for (int run = 0; run < 3 && spent < kEnoughMs; ++run) {
        QElapsedTimer timer;
        timer.start();
        // A close view may well show nothing.
        if (!work(zoom) && zoom == 1)
            throw std::runtime_error(job.name.toStdString() + " gave no result");
        const double taken = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        best = std::min(best, taken);
        spent += taken;
    }
    return best;
}

QString cell(double number) { return QString::number(number, 'f', 1).rightJustified(kColumnWidth); }

QString rowOf(const Job& job, unsigned seed) {
    test::Random random(seed);
    const double usual = millisecondsOf(job, job.prepare(job.size, random), 1);
    const Work work = job.prepare(kTimes * job.size, random);
    const double large = millisecondsOf(job, work, 1);
    QString row = job.name.leftJustified(kNameWidth) + QString::number(job.size).rightJustified(kColumnWidth) +
                  cell(usual) + cell(large) + cell(large / usual);
    double slowest = 0;
    for (const double zoom : std::span(kZooms).first(job.zooms ? kZooms.size() : 0)) {
        const double taken = millisecondsOf(job, work, zoom);
        slowest = std::max(slowest, taken);
        row += cell(taken);
    }
    if (large > std::max(kMostGrowth * usual, kNoticeableMs))
        row += "  ! grows with size";
    if (slowest > std::max(kMostZoomCost * large, kNoticeableMs))
        row += "  ! grows with zoom";
    return row + u'\n';
}

} // namespace

void reportScaling(const QString& part, unsigned seed, void (*print)(const QString&)) {
    std::vector<Job> jobs = drawingJobs();
    std::ranges::move(otherJobs(), std::back_inserter(jobs));
    std::erase_if(jobs, [&](const Job& job) { return !job.name.contains(part, Qt::CaseInsensitive); });
    if (jobs.empty())
        throw std::runtime_error("no row has such a name");

    QString heading = QString("ms on one thread").leftJustified(kNameWidth);
    for (const QString column : {"size", "usual", "× 10", "growth"})
        heading += column.rightJustified(kColumnWidth);
    for (const double zoom : kZooms)
        heading += QString("%1%").arg(100 * zoom).rightJustified(kColumnWidth);
    print(heading + u'\n');
    for (const Job& job : jobs)
        print(rowOf(job, seed));
}

} // namespace burin::bench
