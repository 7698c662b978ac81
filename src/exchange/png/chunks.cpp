#include "exchange/png/chunks.h"

#include <libdeflate.h>

namespace burin::png {
namespace {

void appendPalette(QByteArray& file, const QList<QRgb>& entries) {
    QByteArray colors;
    QByteArray alphas;
    for (const QRgb entry : entries) {
        for (const int channel : {qRed(entry), qGreen(entry), qBlue(entry)})
            colors.append(static_cast<char>(channel));
        alphas.append(static_cast<char>(qAlpha(entry)));
    }
    while (alphas.endsWith('\xff'))
        alphas.chop(1);
    appendChunk(file, "PLTE", colors);
    if (!alphas.isEmpty())
        appendChunk(file, "tRNS", alphas);
}

} // namespace

void appendChunk(QByteArray& file, const char* type, QByteArrayView data) {
    file.append(fields(static_cast<quint32>(data.size())));
    const qsizetype start = file.size();
    file.append(type).append(data);
    file.append(fields(libdeflate_crc32(0, file.constData() + start, file.size() - start)));
}

QByteArray headOf(QSize size, Layout layout, const QList<QRgb>& colors, int dotsPerMetre) {
    constexpr quint8 kUsual = 0; // Of compression, filtering and interlacing.
    constexpr quint8 kMetre = 1;
    QByteArray file("\x89PNG\r\n\x1a\n");
    appendChunk(file, "IHDR",
                fields(size.width(), size.height(), static_cast<quint8>(layout.depth),
                       static_cast<quint8>(layout.type), kUsual, kUsual, kUsual));
    if (layout.type == Layout::Type::Indexed)
        appendPalette(file, colors);
    appendChunk(file, "pHYs", fields(dotsPerMetre, dotsPerMetre, kMetre));
    return file;
}

} // namespace burin::png
