#include "app/export_command.h"

#include "document/wording.h"
#include "exchange/open.h"
#include "storage/files.h"
#include "text/fonts.h"
#include "threads/parallel.h"

#include <QDir>
#include <QThreadPool>

#include <mutex>
#include <set>
#include <sys/stat.h>

namespace burin {
namespace {

/// Names a file whichever path or link leads to it.
using FileIdentity = std::pair<dev_t, ino_t>;

std::optional<FileIdentity> identityOf(const QString& path) {
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return FileIdentity{status.st_dev, status.st_ino};
}

/// The files that must not be overwritten.
class Inputs {
public:
    explicit Inputs(const std::vector<ExportRequest::Job>& jobs) {
        for (const auto& job : jobs)
            m_files.insert(identityOf(job.input));
        m_files.erase(std::nullopt);
    }

    Result<> checkIsNone(const QString& output) const {
        if (m_files.contains(identityOf(output)))
            return failure(phrase("CommandLine", "this is also an input, and will not be overwritten"),
                           output.toStdString());
        return {};
    }

private:
    std::set<std::optional<FileIdentity>> m_files;
};

Result<> prepare(const ExportRequest& request, const Inputs& inputs) {
    for (const auto& job : request.jobs) {
        if (auto safe = inputs.checkIsNone(job.output); !safe && !job.frames)
            return safe;
    }
    if (!request.fonts.isEmpty()) {
        if (auto found = text::useOnlyFontsIn(request.fonts); !found)
            return found;
    }
    if (!request.folder.isEmpty() && !QDir().mkpath(request.folder))
        return failure(phrase("CommandLine", "cannot create the folder"), request.folder.toStdString());
    return {};
}

Result<> checkNothingIsLost(const ExportRequest::Job& job, const Opened& opened, const QString& output,
                            const Inputs& inputs) {
    // A texture often has the name of its model, and so has the model's picture.
    if (std::ranges::any_of(opened.linked, std::bind_front(isSameFile, output)))
        return failure({phrase("CommandLine", "%1 uses this image, so it will not be overwritten"), job.input},
                       output.toStdString());
    return inputs.checkIsNone(output);
}

Result<> write(const ExportRequest::Job& job, Opened& opened, const ExportOptions& options, const Inputs& inputs) {
    if (!job.frames)
        return checkNothingIsLost(job, opened, job.output, inputs).and_then([&] {
            return exportFile(opened.document, job.output, options);
        });
    const int count = exportFrameCount(opened.document, options);
    for (int number = 0; number < count; ++number) {
        if (auto safe = checkNothingIsLost(job, opened, (*job.frames)[number], inputs); !safe)
            return safe;
    }
    if (const auto leftovers = leftoverFrames(*job.frames, count))
        opened.warnings.push_back(*leftovers);
    return exportFrames(opened.document, *job.frames, options);
}

/// Returns what there is to tell.
Result<std::vector<Message>> run(const ExportRequest::Job& job, const ExportOptions& options,
                                 const Inputs& inputs) {
    return openFile(job.input).and_then([&](Opened opened) {
        const ExportFormat& format = **exportFormatOf(job.output);
        if (options.dither.value_or(Dither::None) != Dither::None && format.kind == ExportFormat::Kind::Pixels &&
            exportColors(format, opened.document, options).areFull())
            opened.warnings.emplace_back(phrase("CommandLine", "full colour is not dithered; give --colors too"));
        const bool expectsMotion = job.frames || (format.canMove() && (options.duration || options.rate));
        if (expectsMotion && !exportMoves(opened.document, options))
            opened.warnings.emplace_back(phrase("CommandLine", "nothing moves in what is exported"));
        return write(job, opened, options, inputs).map([&] { return std::move(opened.warnings); });
    });
}

/// Returns whether the job was done.
bool report(const QString& input, const Result<std::vector<Message>>& warnings) {
    if (!warnings) {
        complain(translated(warnings.error()));
        return false;
    }
    for (const Message& warning : *warnings)
        complain(translated(Message(phrase("CommandLine", "%1: warning: %2"), input, translated(warning))));
    return true;
}

bool runInTurn(const ExportRequest& request, const Inputs& inputs, Console& console) {
    bool areAllDone = true;
    for (const auto& job : request.jobs) {
        const auto work = [&] { areAllDone &= report(job.input, run(job, request.options, inputs)); };
        // Only frames leave something to clear up.
        if (job.frames)
            console.runTidily(work);
        else
            console.run(work);
    }
    return areAllDone;
}

/// Each job has one thread to itself. They are still reported in order.
bool runSideBySide(const ExportRequest& request, const Inputs& inputs, Console& console, int threads) {
    const std::vector<ExportRequest::Job>& jobs = request.jobs;
    ExportOptions options = request.options;
    options.threads = 1;
    std::vector<std::optional<Result<std::vector<Message>>>> outcomes(jobs.size());
    std::atomic<std::size_t> next = 0;
    std::size_t reported = 0;
    bool areAllDone = true;
    std::mutex reporting;
    const auto serve = [&] {
        for (std::size_t job = next++; job < jobs.size(); job = next++) {
            console.count();
            auto outcome = run(jobs[job], options, inputs);
            const std::scoped_lock lock(reporting);
            outcomes[job] = std::move(outcome);
            for (; reported < jobs.size(); ++reported) {
                const auto& told = outcomes[reported];
                if (!told)
                    break;
                areAllDone &= report(jobs[reported].input, *told);
            }
        }
    };
    QThreadPool helpers;
    helpers.setMaxThreadCount(threads);
    for (int helper = 1; helper < threads; ++helper)
        helpers.start(serve);
    serve();
    helpers.waitForDone();
    return areAllDone;
}

} // namespace

ExitStatus runExport(const ExportRequest& request) {
    const Inputs inputs(request.jobs);
    if (const auto ready = prepare(request, inputs); !ready) {
        complain(translated(ready.error()));
        return ExitStatus::Failed;
    }
    Console console(request.jobs.size());
    // A small picture cannot keep several threads busy, but a long batch can.
    const int threads = threadCount(request.options.threads);
    const bool isLong = std::ssize(request.jobs) / 4 >= threads && !request.jobs.front().frames;
    const bool areAllDone =
        isLong ? runSideBySide(request, inputs, console, threads) : runInTurn(request, inputs, console);
    return areAllDone ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace burin
