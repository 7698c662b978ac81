// Times Burin's engine beside other renderers. Exit status: 1 where their pictures differ, 2 for wrong usage.

#include "bench/chart.h"
#include "bench/editing.h"
#include "bench/files.h"
#include "bench/filling.h"
#include "bench/gestures.h"
#include "bench/report.h"
#include "bench/scaling.h"
#include "bench/solids.h"
#include "bench/starting.h"
#include "bench/typing.h"
#include "document/wording.h"
#include "storage/drawing_file.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QProcess>

#include <iostream>

using namespace burin;
using namespace burin::bench;

namespace {

constexpr Effort kQuick{4, 1.5};
constexpr Effort kThorough{20, 10};
constexpr int kEditedObjects = 10'000;
constexpr int kCrowdedObjects = 100'000;
constexpr int kSolidRounds = 31;
constexpr int kWrongUsage = 2;

void print(const QString& text) { std::cout << text.toStdString() << std::flush; }

int complain(const QString& text, int status) {
    std::cerr << "burin-bench: " << text.toStdString() << '\n';
    return status;
}

template <class Named>
std::vector<Named> matching(std::vector<Named> all, const QString& part) {
    std::erase_if(all, [&](const Named& one) { return !one.name.contains(part, Qt::CaseInsensitive); });
    return all;
}

int checkPictures(std::span<const Row> rows) {
    int status = EXIT_SUCCESS;
    for (const Row& row : rows) {
        for (const Timing& timing : row) {
            if (timing.drewSomethingElse()) {
                status = complain(QString("%1: %2 differs from %3 in %4% of the picture")
                                      .arg(timing.scene, timing.renderer, row.front().renderer)
                                      .arg(100 * timing.difference, 0, 'f', 1),
                                  EXIT_FAILURE);
            }
        }
    }
    return status;
}

int timeScaling(const QString& part, unsigned seed) {
    try {
        reportScaling(part, seed, print);
        return EXIT_SUCCESS;
    } catch (const std::runtime_error& error) {
        return complain(error.what(), EXIT_FAILURE);
    }
}

int saveChart(std::span<const Row> rows, const QString& path) {
    const Result<> saved = chartOf(rows).and_then([&](const Document& chart) { return saveDrawing(chart, path); });
    return saved ? EXIT_SUCCESS : complain(translated(saved.error()), EXIT_FAILURE);
}

int raceSolids(const QCommandLineParser& options) {
    if (!options.isSet("solid-threads")) {
        // Mesa settles its threads once in a process.
        bool isSound = true;
        for (const char* threads : {"--solid-threads=1", "--solid-threads=2"})
            isSound &= QProcess::execute(QApplication::applicationFilePath(), QApplication::arguments().mid(1)
                                                                                  << threads) == EXIT_SUCCESS;
        return isSound ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    const int threads = options.value("solid-threads").toInt();
    if (threads < 1)
        return complain("--solid-threads takes a number of threads", kWrongUsage);
    try {
        const int rounds = options.isSet("quick") ? 1 : kSolidRounds;
        const SolidsReport report = solidsReport(threads, rounds, options.value("pictures"));
        print(report.text);
        return report.picturesAgree ? EXIT_SUCCESS : complain("llvmpipe drew another picture", EXIT_FAILURE);
    } catch (const std::runtime_error& error) {
        return complain(error.what(), EXIT_FAILURE);
    }
}

/// Of the benchmarks that take nothing but the seed.
std::optional<QString> reportAskedFor(const QCommandLineParser& options, unsigned seed) {
    const QString burin = QApplication::applicationDirPath() + "/burin";
    if (options.isSet("gestures"))
        return gesturesReport(kCrowdedObjects, seed);
    if (options.isSet("filling"))
        return fillingReport(seed);
    if (options.isSet("files"))
        return filesReport(seed);
    if (options.isSet("command-line"))
        return commandLineReport(burin, seed);
    if (options.isSet("start"))
        return startingReport(burin);
    if (options.isSet("typing"))
        return typingReport();
    return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    QCommandLineParser options;
    options.setApplicationDescription(
        "Times cold frames of Burin's engine and its peers, and compares their pictures.");
    options.addOptions({
        {{"h", "help"}, "Show this help."},
        {"quick", "Draw every scene, but fewer times."},
        {"seed", "Generate the scenes and choose the clip art from this number.", "N", "1"},
        {"json", "Print a list of {scene, renderer, threads, ms}."},
        {"scene", "Only the scenes whose name holds this.", "SUBSTRING"},
        {"renderer", "Only the renderers whose name holds this.", "SUBSTRING"},
        {"typing", "Only time typing in a long text, which otherwise follows the table of all scenes."},
        {"editing", "Only time edits of this many objects, through the window.", "N"},
        {"gestures", "Only time the frames of gestures among 100,000 objects, through the window."},
        {"filling", "Only time the bucket, on mazes and among many objects."},
        {"scaling", "Only time each feature at two sizes and several zooms. --scene picks rows."},
        {"files", "Only time opening, saving and the clipboard through the window, with its longest stalls."},
        {"command-line", "Only measure a very large export, and a batch of icons beside resvg."},
        {"solids", "Only time a textured mesh, beside Mesa's llvmpipe, on one thread and on two."},
        {"solid-threads", "The same on this many threads.", "N"},
        {"start", "Only measure how the window starts, beside Inkscape's."},
        {"chart", "Save the race's results as a drawing.", "FILE.burin"},
        {"pictures", "Save what each renderer drew in this folder.", "DIR"},
    });
    if (!options.parse(QApplication::arguments()))
        return complain(options.errorText(), kWrongUsage);
    if (options.isSet("help"))
        options.showHelp();
    bool isNumber = false;
    const unsigned seed = options.value("seed").toUInt(&isNumber);
    if (!isNumber)
        return complain("--seed takes a whole number", kWrongUsage);
    if (options.isSet("pictures") && !QDir().mkpath(options.value("pictures")))
        return complain("cannot make the folder " + options.value("pictures"), EXIT_FAILURE);

    if (options.isSet("editing")) {
        const int objects = options.value("editing").toInt();
        if (objects < 2)
            return complain("--editing takes a number of objects", kWrongUsage);
        print(editingReport(objects, seed));
        return EXIT_SUCCESS;
    }
    if (const auto report = reportAskedFor(options, seed)) {
        print(*report);
        return EXIT_SUCCESS;
    }
    if (options.isSet("scaling"))
        return timeScaling(options.value("scene"), seed);
    if (options.isSet("solids") || options.isSet("solid-threads"))
        return raceSolids(options);

    const auto clipArt = clipArtScenes(seed);
    if (!clipArt)
        return complain(translated(clipArt.error()), EXIT_FAILURE);
    std::vector<Scene> scenes = generatedScenes(seed);
    scenes.insert(scenes.end(), clipArt->begin(), clipArt->end());
    scenes = matching(std::move(scenes), options.value("scene"));
    const std::vector<Contender> field = matching(contenders(), options.value("renderer"));
    if (scenes.empty() || field.empty())
        return complain(scenes.empty() ? "no scene has such a name" : "no renderer has such a name", kWrongUsage);

    const bool asTable = !options.isSet("json");
    if (asTable)
        print(tableHeading(field));
    std::vector<Row> rows;
    for (const Scene& scene : scenes) {
        rows.push_back(race(scene, field, options.isSet("quick") ? kQuick : kThorough, options.value("pictures")));
        if (asTable)
            print(tableRow(rows.back()));
    }
    print(asTable ? summary(rows) : QString::fromUtf8(json(rows)));
    if (options.isSet("chart"))
        return std::max(saveChart(rows, options.value("chart")), checkPictures(rows));
    if (asTable && !options.isSet("scene"))
        print('\n' + typingReport() + editingReport(kEditedObjects, seed));
    return checkPictures(rows);
}
