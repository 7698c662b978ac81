#include "app/export_command.h"

#include "app/overwrite_guard.h"
#include "document/wording.h"
#include "exchange/open.h"
#include "storage/refusal.h"
#include "text/fonts.h"
#include "threads/parallel.h"

#include <QDir>
#include <QThreadPool>

#include <mutex>

namespace burin {
namespace {

Result<> prepare(const ExportRequest& request, OverwriteGuard& guard) {
    for (const auto& job : request.jobs) {
        if (auto safe = guard.check(job.output); !safe && !job.frames)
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

Result<> write(const ExportRequest::Job& job, Opened& opened, const ExportOptions& options, OverwriteGuard& guard) {
    // A texture often has the name of its model, and so has the model's picture.
    for (const QString& image : opened.linked)
        guard.protect(image,
                      {phrase("CommandLine", "%1 uses this image, so it will not be overwritten"), job.input});
    QStringList outputs;
    const int count = job.frames ? exportFrameCount(opened.document, options) : 1;
    for (int number = 0; number < count; ++number) {
        outputs << (job.frames ? (*job.frames)[number] : job.output);
        if (auto safe = guard.check(outputs.last()); !safe)
            return safe;
    }
    if (const auto leftovers = job.frames ? leftoverFrames(*job.frames, count) : std::nullopt)
        opened.warnings.push_back(*leftovers);
    return (job.frames ? exportFrames(opened.document, *job.frames, options)
                       : exportFileAs(*job.format, opened.document, job.output, options))
        .transform([&] {
            for (const QString& output : outputs)
                guard.protect(output, {phrase("CommandLine", "this is already the output of %1"), job.input});
        });
}

/// Returns what there is to tell.
Result<std::vector<Message>> convert(const ExportRequest::Job& job, const ExportOptions& options,
                                     OverwriteGuard& guard) {
    return openFile(job.input).and_then([&](Opened opened) {
        const ExportFormat& format = *job.format;
        if (options.dither.value_or(Dither::None) != Dither::None && format.kind == ExportFormat::Kind::Pixels &&
            exportColors(format, opened.document, options).areFull())
            opened.warnings.emplace_back(phrase("CommandLine", "full colour is not dithered; give --colors too"));
        const bool expectsMotion = job.frames || (format.canMove() && (options.duration || options.rate));
        if (expectsMotion && !exportMoves(opened.document, options))
            opened.warnings.emplace_back(phrase("CommandLine", "nothing moves in what is exported"));
        return write(job, opened, options, guard).transform([&] { return std::move(opened.warnings); });
    });
}

Result<std::vector<Message>> run(const ExportRequest::Job& job, const ExportOptions& options,
                                 OverwriteGuard& guard) {
    return guarded(job.input.toStdString(), [&] { return convert(job, options, guard); })
        .and_then([](auto outcome) { return outcome; });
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

bool runInTurn(const ExportRequest& request, OverwriteGuard& guard, Console& console) {
    bool areAllDone = true;
    for (const auto& job : request.jobs) {
        const auto work = [&] { areAllDone &= report(job.input, run(job, request.options, guard)); };
        // Only frames leave something to clear up.
        if (job.frames)
            console.runTidily(work);
        else
            console.run(work);
    }
    return areAllDone;
}

/// Each job has one thread to itself. They are still reported in order.
bool runSideBySide(const ExportRequest& request, OverwriteGuard& guard, Console& console, int threads) {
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
            auto outcome = run(jobs[job], options, guard);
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
    OverwriteGuard guard(request.jobs);
    if (const auto ready = prepare(request, guard); !ready) {
        complain(translated(ready.error()));
        return ExitStatus::Failed;
    }
    Console console(request.jobs.size());
    // A small picture cannot keep several threads busy, but a long batch can.
    const int threads = threadCount(request.options.threads);
    const bool isLong = std::ssize(request.jobs) / 4 >= threads && !request.jobs.front().frames &&
                        !OverwriteGuard::mayCoincide(request.jobs);
    const bool areAllDone =
        isLong ? runSideBySide(request, guard, console, threads) : runInTurn(request, guard, console);
    return areAllDone ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace burin
