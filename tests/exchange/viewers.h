#pragma once

// Exports as other programs see them.

#include "exchange/export.h"
#include "support/files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace burin::test {

inline QByteArray bytesOf(const Document& document, const QString& format) {
    return exportBytes(*exportFormatOf("page." + format).value(), document).value_or(QByteArray());
}

/// What `command` prints, where FILE stands for one that holds `bytes`.
inline QByteArray outputOf(const QString& command, const QByteArray& bytes) {
    const QTemporaryDir folder;
    QStringList words = command.split(' ').replaceInStrings("FILE", written(folder.filePath("page"), bytes));
    QProcess process;
    const QString program = words.takeFirst();
    process.start(program, words);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

inline qsizetype imagesIn(const QByteArray& pdf) {
    return QString(outputOf("pdfimages -list FILE", pdf)).count(QRegularExpression(R"(\d image )"));
}

/// Of the pages that `viewed` takes.
constexpr int kSide = 96;

/// A PDF or an EPS, drawn large and then shrunk, since viewers widen thin lines.
inline QImage viewed(const QByteArray& bytes) {
    const QString command = bytes.startsWith("%PDF") ? "pdftocairo -png -singlefile -r 768 FILE -"
                                                     : "gs -q -dEPSCrop -sDEVICE=ppmraw -r1536 -o - FILE";
    return QImage::fromData(outputOf(command, bytes)).scaled(kSide, kSide, {}, Qt::SmoothTransformation);
}

/// The greatest in any colour.
inline int differenceOf(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

} // namespace burin::test
