#include "bench/files.h"

#include "bench/session.h"
#include "document/edit.h"
#include "geometry/path_data.h"
#include "storage/drawing_file.h"
#include "storage/files.h"
#include "support/random.h"

#include <QDir>
#include <QElapsedTimer>
#include <QImageReader>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace burin::bench {
namespace {

constexpr int kLargeSide = 16'384;
constexpr int kIcons = 1000;
constexpr int kIconSide = 64;
constexpr int kRounds = 3;

bool isPictureOfSide(const QString& path, int side) { return QImageReader(path).size() == QSize(side, side); }

/// The most that it was seen to have held, by the system's own high-water mark.
double peakMebibytes(const QString& program, const QStringList& arguments) {
    static const QRegularExpression mark(R"(VmHWM:\s*(\d+))");
    QProcess process;
    process.start(program, arguments);
    process.waitForStarted();
    double peak = 0;
    while (process.state() == QProcess::Running && !process.waitForFinished(1)) {
        if (QFile status(QString("/proc/%1/status").arg(process.processId())); status.open(QIODevice::ReadOnly))
            peak = std::max(peak, mark.match(QString::fromLatin1(status.readAll())).captured(1).toDouble() / 1024);
    }
    return peak;
}

QString largeExportReport(const QString& burin, const QDir& folder, unsigned seed) {
    constexpr int kObjects = 10'000;
    const QString input = folder.filePath("large.burin");
    const QString output = folder.filePath("large.png");
    Document document = newDocument();
    document = inserted(document, document.layers[0]->id, mixedObjects(kObjects, seed));
    document.page.size = {kMixedPage.height(), kMixedPage.height()};
    std::ignore = saveDrawing(document, input);

    QElapsedTimer timer;
    timer.start();
    const double peak =
        peakMebibytes(burin, {"export", input, "-o", output, "--width", QString::number(kLargeSide)});
    if (!isPictureOfSide(output, kLargeSide))
        return "The large export was not measured: it failed\n";
    return QString(
               "A PNG of %1 × %1 pixels, from %2 objects: %3 ms, and at most %4 MiB, where its pixels are %5 MiB\n")
        .arg(kLargeSide)
        .arg(kObjects)
        .arg(timer.elapsed())
        .arg(peak, 0, 'f', 0)
        .arg((qint64{4} * kLargeSide * kLargeSide) >> 20);
}

/// One filled path and two stroked ones.
std::string anyIcon(test::Random& random) {
    constexpr Rect kRoom{2, 2, 22, 22};
    std::string text = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" stroke-linecap="round">)";
    for (const char* paint :
         {R"(fill="#2f6fed")", R"(fill="none" stroke="#222")", R"(fill="none" stroke="#c73838")"}) {
        Path path;
        path.moveTo(random.point(kRoom));
        for (int i = 0; i < 3; ++i) {
            const std::vector<Point> points = random.points(3, kRoom);
            path.cubicTo(points[0], points[1], points[2]);
        }
        appendPathData(text.append("<path ").append(paint).append(" d=\""), path);
        text += "\"/>";
    }
    return text + "</svg>";
}

QString batchReport(const QString& burin, const QDir& folder, unsigned seed) {
    test::Random random(seed);
    QStringList inputs;
    QStringList outputs;
    for (int i = 0; i < kIcons; ++i) {
        inputs << folder.filePath(QString("%1.svg").arg(i));
        outputs << folder.filePath(QString("%1.png").arg(i));
        std::ignore = writeDerivedFile(inputs.back(), anyIcon(random));
    }
    bool isSound = true;
    const auto msOf = [&](const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        const auto ms = static_cast<double>(timer.elapsed());
        for (const QString& output : outputs)
            isSound &= isPictureOfSide(output, kIconSide) && QFile::remove(output);
        return ms;
    };
    const QString side = QString::number(kIconSide);
    const QString resvg = QStandardPaths::findExecutable("resvg");
    double ours = Rect::kInfinity;
    double theirs = Rect::kInfinity;
    for (int round = 0; round < kRounds; ++round) {
        ours = std::min(ours, msOf([&] {
                            QProcess::execute(burin, QStringList{"export", "--output-dir", folder.path(),
                                                                 "--format", "png", "--width", side} +
                                                         inputs);
                        }));
        if (resvg.isEmpty())
            continue;
        // A shell starts programs faster than this large process can.
        const QString loop = R"(for icon; do "$0" --width %1 "$icon" "${icon%.svg}.png"; done)";
        theirs = std::min(
            theirs, msOf([&] { QProcess::execute("sh", QStringList{"-c", loop.arg(side), resvg} + inputs); }));
    }
    if (!isSound)
        return "The batch was not timed: an icon was not exported\n";
    const QString text = QString("A batch of %1 icons of %2 pixels: Burin %3 ms").arg(kIcons).arg(side).arg(ours);
    return text + (resvg.isEmpty() ? QString("; resvg is not installed\n")
                                   : QString(", resvg once for each %1 ms; %2 times as fast\n")
                                         .arg(theirs)
                                         .arg(theirs / ours, 0, 'f', 1));
}

} // namespace

QString commandLineReport(const QString& burin, unsigned seed) {
    if (!QFileInfo(burin).isExecutable())
        return QString("The command line is not measured: %1 is not built\n").arg(burin);
    const QTemporaryDir folder;
    return largeExportReport(burin, folder.path(), seed) + batchReport(burin, folder.path(), seed);
}

} // namespace burin::bench
