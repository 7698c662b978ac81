#include "exchange/animation/changes.h"

#include <functional>
#include <new>

namespace burin {

QRect changedBox(const QImage& a, const QImage& b, const QRect& within) {
    return a.depth() == 8 ? boxWhere<uchar>(a, b, within, std::not_equal_to())
                          : boxWhere<QRgb>(a, b, within, std::not_equal_to());
}

void copyArea(const QImage& from, QImage& to, const QRect& area) {
    const qsizetype unit = from.depth() / 8;
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::memcpy(to.scanLine(y) + area.left() * unit, from.constScanLine(y) + area.left() * unit,
                    area.width() * unit);
}

QImage copyOf(const QImage& picture, const QRect& area) {
    QImage copy = picture.copy(area);
    if (copy.isNull())
        throw std::bad_alloc();
    return copy;
}

} // namespace burin
