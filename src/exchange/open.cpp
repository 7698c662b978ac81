#include "exchange/open.h"

#include "base/progress.h"
#include "exchange/obj/reader.h"
#include "exchange/svg/reader.h"
#include "scene/text_item.h"
#include "storage/drawing_file.h"
#include "storage/files.h"
#include "storage/refusal.h"

#include <QFileInfo>

namespace burin {
namespace {

Opened withFontWarnings(Opened opened) {
    std::ranges::move(scene::fontWarnings(opened.document), std::back_inserter(opened.warnings));
    stopIfCancelled();
    return opened;
}

} // namespace

bool isDrawingFile(const QString& path) { return path.endsWith(u".burin", Qt::CaseInsensitive); }

bool isModelFile(const QString& path) { return path.endsWith(u".obj", Qt::CaseInsensitive); }

bool canOpen(const QString& path) {
    return isDrawingFile(path) || isModelFile(path) || path.endsWith(u".svg", Qt::CaseInsensitive) ||
           path.endsWith(u".svgz", Qt::CaseInsensitive);
}

Result<Opened> openFile(const QString& path) {
    if (!canOpen(path))
        return failure(phrase("File", "Burin opens only files whose names end in .burin, .svg, .svgz or .obj"),
                       path.toStdString());
    return readFile(path).and_then([&](const QByteArray& bytes) -> Result<Opened> {
        if (bytes.isEmpty())
            return failure(phrase("File", "the file is empty"), path.toStdString());
        if (isModelFile(path))
            return guarded(path.toStdString(), [&] { return obj::read(bytes, path); });
        if (!isDrawingFile(path))
            return openSvg(bytes, path);
        return decodeDrawing(bytes, path).transform([](Document document) {
            return withFontWarnings({std::move(document), {}});
        });
    });
}

Result<Opened> openSvg(const QByteArray& bytes, const QString& name) {
    return guarded(name.toStdString(), [&] {
        svg::Job job;
        Document document =
            svg::read(bytes, job, name.isEmpty() ? std::nullopt : std::optional(QFileInfo(name).path()));
        return withFontWarnings({std::move(document), job.warnings.all(), job.linked});
    });
}

} // namespace burin
