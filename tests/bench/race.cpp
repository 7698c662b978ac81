#include "bench/race.h"

#include <QElapsedTimer>
#include <QThreadPool>

namespace burin::bench {
namespace {

constexpr int kBlockSide = 12;
constexpr int kVisibleStep = 24; ///< Of 255, in the mean of a block.

/// Compares the means of blocks, which ways of antialiasing hardly change.
double difference(const QImage& first, const QImage& second) {
    const auto blocks = [](const QImage& picture) {
        return picture.scaled(picture.size() / kBlockSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = blocks(first);
    const QImage b = blocks(second);
    int unlike = 0;
    int inked = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            inked += p != kPaper.argb() || q != kPaper.argb();
            unlike += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                std::abs(qBlue(p) - qBlue(q)), std::abs(qAlpha(p) - qAlpha(q))}) > kVisibleStep;
        }
    }
    return 1.0 * unlike / std::max(inked, 1);
}

std::vector<Timing> raceHere(const Scene& scene, std::span<const Contender> contenders, Effort effort,
                             const QString& pictureFolder) {
    const Workload workload = scene.make();
    std::vector<DrawerPtr> drawers;
    std::vector<Timing> timings;
    for (const Contender& contender : contenders) {
        drawers.push_back(contender.prepare(workload, contender.threads));
        timings.push_back({scene.name, contender.name, contender.threads, Rect::kInfinity});
    }

    const QDeadlineTimer deadline(static_cast<qint64>(effort.seconds * 1000));
    for (int round = 0; round < effort.rounds && (round < 2 || !deadline.hasExpired()); ++round) {
        for (std::size_t i = 0; i < drawers.size(); ++i) {
            QElapsedTimer timer;
            timer.start();
            drawers[i]->draw();
            timings[i].ms = std::min(timings[i].ms, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }

    for (std::size_t i = 0; i < drawers.size(); ++i) {
        timings[i].difference = difference(drawers.front()->picture(), drawers[i]->picture());
        if (!pictureFolder.isEmpty())
            drawers[i]->picture().save(
                QString("%1/%2 - %3.png").arg(pictureFolder, scene.name, timings[i].renderer));
    }
    return timings;
}

} // namespace

std::vector<Timing> race(const Scene& scene, std::span<const Contender> contenders, Effort effort,
                         const QString& pictureFolder) {
    // Outside the global pool, QPainter hands long fills to it, which is slower and not one thread. And it must be
    // a single job, since a QRawFont may not change threads.
    std::vector<Timing> timings;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->start([&] { timings = raceHere(scene, contenders, effort, pictureFolder); });
    pool->waitForDone();
    return timings;
}

} // namespace burin::bench
