#include "ui/files/exporter.h"

#include "document/wording.h"
#include "exchange/export_frames.h"
#include "storage/files.h"
#include "ui/drawing_view.h"
#include "ui/files/dialogs.h"
#include "ui/files/long_work.h"
#include "ui/files/printing.h"
#include "ui/inspector/reduction_fields.h"

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>

namespace burin {
namespace {

/// Qt would tell of 1,200 for every printer, which takes four times as long to no visible end.
constexpr int kPrinterDpi = 600;

QStringList framePaths(const FrameNames& names, const Document& document) {
    QStringList paths;
    for (int number = 0, count = exportFrameCount(document); number < count; ++number)
        paths << names[number];
    return paths;
}

} // namespace

QString Exporter::suggestedPath(const QString& extension) const {
    const QFileInfo last(m_path);
    const QString stem = m_path.isEmpty() ? m_view.pathEndingIn({}) : last.dir().filePath(last.completeBaseName());
    const QString path = stem + '.' + extension;
    return m_view.isOwnFile(path) ? stem + tr("-exported") + '.' + extension : path;
}

bool Exporter::write(const QStringList& paths, const std::function<Result<>()>& work) {
    const auto nameOf = [](const QString& path) { return QFileInfo(path).fileName(); };
    for (const QString& path : paths) {
        if (m_view.isOwnFile(path)) {
            m_view.say(tr("The drawing was not exported. It was opened from “%1”, so choose another name.")
                           .arg(nameOf(path)),
                       Tone::Failure);
            return false;
        }
    }
    const QString first = QDir::toNativeSeparators(paths.first());
    const auto written = resultOfLong(&m_view, tr("Exporting “%1”").arg(nameOf(paths.first())), work);
    if (!written)
        m_view.say(tr("The export was cancelled."));
    else if (!*written)
        m_view.say(tr("The drawing was not exported. %1").arg(translated(written->error())), Tone::Failure);
    else if (paths.size() > 1)
        m_view.say(tr("Exported the frames %1 to %2").arg(first, nameOf(paths.last())), Tone::Success);
    else
        m_view.say(tr("Exported %1").arg(first), Tone::Success);
    if (!written || !*written)
        return false;
    for (const QString& path : paths)
        m_written[path] = stampOf(path);
    return true;
}

bool Exporter::exportTo(const QString& path, const ExportChoice& choice) {
    const Document document = m_view.editor().document();
    if (!choice.areFrames)
        return write({path}, [&] { return exportFile(document, path, choice.fittedOptions()); });
    const FrameNames names = FrameNames::marked(path);
    if (!write(framePaths(names, document), [&] { return exportFrames(document, names, choice.fittedOptions()); }))
        return false;
    if (const auto leftovers = leftoverFrames(names, exportFrameCount(document)))
        m_view.say(tr("The frames were exported, but %1.").arg(translated(*leftovers)), Tone::Notice);
    return true;
}

bool Exporter::mayWriteFrames(const QString& path, const Document& document) const {
    const QStringList paths = framePaths(FrameNames::marked(path), document);
    const auto old = std::ranges::find_if(paths, [](const QString& frame) { return QFileInfo::exists(frame); });
    return old == paths.end() ||
           askWhetherToReplace(&m_view, *old, tr("Any other file with the name of a frame is replaced too."));
}

void Exporter::chooseAndExport() {
    m_view.finish();
    ExportDialog dialog(&m_view, m_view.editor().committed(), m_choice);
    QStringList extensions = exportExtensions();
    extensions.removeAll("burin");
    while (dialog.exec() == QDialog::Accepted) {
        ExportChoice choice = dialog.choice();
        const ExportFormat& format = *choice.format;
        const QString filter = QString("%1 (*.%2)").arg(format.name, format.extensions.join(" *."));
        const auto path = askWhereToWrite(&m_view, tr("Export"), suggestedPath(format.extensions.first()), filter,
                                          extensions, std::bind_front(&DrawingView::isOwnFile, &m_view));
        if (!path)
            continue;
        choice.format = exportFormatOf(*path).value_or(&format);
        choice.areFrames &= choice.format == &format;
        Document document = m_view.editor().document();
        document.colors = dialog.colors();
        const bool isRetimed = std::exchange(document.animation, dialog.animation()) != dialog.animation();
        if (choice.areFrames && !mayWriteFrames(*path, document))
            continue;
        m_choice = choice;
        m_view.editor().apply(isRetimed ? tr("Change export settings") : ReductionFields::stepName(),
                              std::move(document));
        m_path = exportTo(*path, choice) ? *path : QString();
        return;
    }
}

void Exporter::exportAgain() {
    m_view.finish();
    if (m_path.isEmpty()) {
        chooseAndExport();
        return;
    }
    const QStringList paths = m_choice.areFrames
                                  ? framePaths(FrameNames::marked(m_path), m_view.editor().document())
                                  : QStringList{m_path};
    const auto changed = std::ranges::find_if(paths, [this](const QString& path) {
        return stampOf(path).exists() && stampOf(path) != m_written.value(path);
    });
    if (changed == paths.end() || askWhetherToOverwriteChanges(&m_view, *changed))
        exportTo(m_path, m_choice);
}

void Exporter::print() {
    m_view.finish();
    const Document document = m_view.editor().document();
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(m_view.name());
    printer.setPageOrientation(document.page.size.x > document.page.size.y ? QPageLayout::Landscape
                                                                           : QPageLayout::Portrait);
    if (printer.outputFormat() == QPrinter::PdfFormat)
        printer.setOutputFileName(suggestedPath("pdf"));
    QPrintDialog dialog(&printer, &m_view);
    dialog.setOption(QPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;

    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        write({path}, [&] { return exportFileAs(*exportFormatOf(".pdf").value(), document, path); });
        return;
    }
    const QPageLayout paper = printer.pageLayout();
    printer.setResolution(kPrinterDpi);
    printer.setFullPage(true);
    const auto printed = resultOfLong(&m_view, tr("Printing “%1”").arg(m_view.name()), [&] {
        return exportPage(document)
            .and_then([&](const VectorPage& page) { return Printout::draw(page, paper, printer.resolution()); })
            .and_then([&](const Printout& printout) -> Result<> {
                if (!printout.sendTo(printer))
                    return failure(phrase("Print", "the printer did not take the job"));
                return {};
            });
    });
    if (!printed)
        m_view.say(tr("Printing was cancelled."));
    else if (!*printed)
        m_view.say(tr("The drawing was not printed. %1").arg(translated(printed->error())), Tone::Failure);
    else
        m_view.say(tr("Sent to %1").arg(printer.printerName()), Tone::Success);
}

} // namespace burin
