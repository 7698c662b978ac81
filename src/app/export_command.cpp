#include "app/export_command.h"

#include "document/wording.h"
#include "exchange/open.h"
#include "storage/files.h"
#include "text/fonts.h"

#include <QDir>

#include <set>
#include <sys/stat.h>
#include <unistd.h>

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

Result<> checkInputsAreSafe(const std::vector<ExportRequest::Job>& jobs) {
    std::set<std::optional<FileIdentity>> inputs;
    for (const auto& job : jobs)
        inputs.insert(identityOf(job.input));
    inputs.erase(std::nullopt);
    for (const auto& job : jobs) {
        if (inputs.contains(identityOf(job.output)))
            return failure(phrase("CommandLine", "this is also an input, and will not be overwritten"),
                           job.output.toStdString());
    }
    return {};
}

Result<> prepare(const ExportRequest& request) {
    if (auto safe = checkInputsAreSafe(request.jobs); !safe)
        return safe;
    if (!request.fonts.isEmpty()) {
        if (auto found = text::useOnlyFontsIn(request.fonts); !found)
            return found;
    }
    if (!request.folder.isEmpty() && !QDir().mkpath(request.folder))
        return failure(phrase("CommandLine", "cannot create the folder"), request.folder.toStdString());
    return {};
}

/// A texture often has the name of its model, and so has the model's picture.
Result<Opened> openFor(const ExportRequest::Job& job) {
    Result<Opened> opened = openFile(job.input);
    if (opened && std::ranges::any_of(opened->linked, std::bind_front(isSameFile, job.output)))
        return failure({phrase("CommandLine", "%1 uses this image, so it will not be overwritten"), job.input},
                       job.output.toStdString());
    return opened;
}

/// Returns what there is to tell.
Result<std::vector<Message>> run(const ExportRequest::Job& job, const ExportOptions& options) {
    return openFor(job).and_then([&](Opened opened) {
        const ExportFormat& format = **exportFormatOf(job.output);
        if (options.dither.value_or(Dither::None) != Dither::None && format.kind == ExportFormat::Kind::Pixels &&
            exportColors(format, opened.document, options).areFull())
            opened.warnings.emplace_back(phrase("CommandLine", "full colour is not dithered; give --colors too"));
        return exportFile(opened.document, job.output, options).map([&] { return std::move(opened.warnings); });
    });
}

} // namespace

ExitStatus runExport(const ExportRequest& request) {
    if (const auto ready = prepare(request); !ready) {
        complain(translated(ready.error()));
        return ExitStatus::Failed;
    }
    const bool showsProgress = request.jobs.size() > 1 && ::isatty(STDERR_FILENO);
    ExitStatus status = ExitStatus::Done;
    std::size_t started = 0;
    for (const auto& job : request.jobs) {
        if (showsProgress)
            std::fprintf(stderr, "%zu/%zu", ++started, request.jobs.size());
        const auto warnings = run(job, request.options);
        if (showsProgress)
            std::fputs("\r\33[K", stderr);

        if (!warnings) {
            complain(translated(warnings.error()));
            status = ExitStatus::Failed;
            continue;
        }
        for (const Message& warning : *warnings)
            complain(translated(Message(phrase("CommandLine", "%1: warning: %2"), job.input, translated(warning))));
    }
    return status;
}

} // namespace burin
