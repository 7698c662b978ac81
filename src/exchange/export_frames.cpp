#include "exchange/export_frames.h"

#include "base/progress.h"
#include "document/frames.h"
#include "exchange/animation/film.h"
#include "exchange/png.h"
#include "storage/file_set.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace burin {
namespace {

QRegularExpressionMatch markIn(const QString& path) {
    static const QRegularExpression mark(R"(%0([1-9])d(?=[^/]*\.(?i)png$))");
    return mark.match(path);
}

} // namespace

FrameNames FrameNames::marked(const QString& path) {
    const QRegularExpressionMatch mark = markIn(path);
    if (!mark.hasMatch())
        return after(path);
    FrameNames names;
    names.m_before = path.first(mark.capturedStart());
    names.m_digits = mark.captured(1).toInt();
    names.m_after = path.sliced(mark.capturedEnd());
    return names;
}

FrameNames FrameNames::after(const QString& path) {
    FrameNames names;
    names.m_after = '.' + QFileInfo(path).suffix();
    names.m_before = path.chopped(names.m_after.size()) + '-';
    return names;
}

bool FrameNames::isPattern(const QString& path) { return markIn(path).hasMatch(); }

QString FrameNames::operator[](int number) const {
    return m_before + QString::number(number).rightJustified(m_digits, '0') + m_after;
}

int exportFrameCount(const Document& document, const ExportOptions& options) {
    return frameCount(exportAnimation(exportFormatNamed("PNG"), document, options));
}

Result<> exportFrames(const Document& document, const FrameNames& names, const ExportOptions& options) {
    const QString first = names[0];
    FileSet files(QFileInfo(first).path());
    Result<> added;
    const auto drawn = guarded(first.toStdString(), [&] {
        Film film(exportFormatNamed("PNG"), document, options);
        QByteArray bytes;
        film.play([&](const Shot& shot) {
            if (!shot.changed.isEmpty())
                bytes = encodePng(shot.picture, film.colors().areLevels(), options.threads);
            added = files.add(names[shot.number], bytes);
            orRefuse(added);
        });
        stopIfCancelled();
        return true;
    });
    // A failed write names its own file.
    return added.and_then([&] { return drawn.and_then([&](bool) { return files.commit(); }); });
}

std::optional<Message> leftoverFrames(const FrameNames& names, int count) {
    if (!QFileInfo::exists(names[count]))
        return std::nullopt;
    return Message(phrase("Export", "older frames from %1 on are still there"), QFileInfo(names[count]).fileName());
}

} // namespace burin
