#pragma once

// Comparing and copying parts of pictures that have the same size and format, with 8 or 32 bits to a pixel.

#include <QImage>

#include <cstring>

namespace burin {

/// The least box that holds each place `within` where `test(pixel of a, pixel of b)`, which equal pixels fail.
template <class Unit, class Test>
QRect boxWhere(const QImage& a, const QImage& b, const QRect& within, Test test) {
    QRect box;
    for (int y = within.top(); y <= within.bottom(); ++y) {
        const auto* const first = reinterpret_cast<const Unit*>(a.constScanLine(y));
        const auto* const second = reinterpret_cast<const Unit*>(b.constScanLine(y));
        int left = within.left();
        int right = within.right();
        if (std::memcmp(first + left, second + left, within.width() * sizeof(Unit)) == 0)
            continue;
        while (left <= right && !test(first[left], second[left]))
            ++left;
        while (left < right && !test(first[right], second[right]))
            --right;
        if (left <= right)
            box |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return box;
}

/// The same, of the places where they differ.
QRect changedBox(const QImage& a, const QImage& b, const QRect& within);

void copyArea(const QImage& from, QImage& to, const QRect& area);

/// By default, of all of it. Throws std::bad_alloc.
QImage copyOf(const QImage& picture, const QRect& area = {});

} // namespace burin
