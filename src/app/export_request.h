#pragma once

#include "exchange/export_frames.h"

#include <QCommandLineParser>

namespace burin {

/// What `burin export` was asked to do.
struct ExportRequest {
    struct Job {
        QString input;
        QString output;
        const ExportFormat* format;
        std::optional<FrameNames> frames; ///< Written in place of the output.
    };

    std::vector<Job> jobs; ///< No two have the same output.
    QString folder;        ///< Of a batch's outputs.
    QString fonts;         ///< The only folder of fonts to use, if any.
    ExportOptions options;
};

void addExportOptions(QCommandLineParser& parser);

/// An error is one of usage.
Result<ExportRequest> exportRequest(const QCommandLineParser& parser);

} // namespace burin
