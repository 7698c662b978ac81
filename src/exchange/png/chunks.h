#pragma once

// The parts of a PNG file, still or animated.

#include "exchange/png/strips.h"

#include <QtEndian>

namespace burin::png {

/// The numbers one after another, each as wide as its type and with its highest byte first.
template <class... Numbers>
QByteArray fields(Numbers... numbers) {
    QByteArray bytes((sizeof numbers + ...), Qt::Uninitialized);
    char* out = bytes.data();
    ((qToBigEndian(numbers, out), out += sizeof numbers), ...);
    return bytes;
}

void appendChunk(QByteArray& file, const char* type, QByteArrayView data);

/// All that comes before the pixels. `colors` are those of an indexed picture.
QByteArray headOf(QSize size, Layout layout, const QList<QRgb>& colors, int dotsPerMetre);

} // namespace burin::png
