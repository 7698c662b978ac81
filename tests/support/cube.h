#pragma once

#include <QByteArray>

namespace burin::test {

/// An OBJ file of a cube from `low` to `high`, whose faces are the front, back, right, left, top and bottom.
inline QByteArray cubeObj(double low = -1, double high = 1) {
    QByteArray text;
    for (int corner = 0; corner < 8; ++corner) {
        text += 'v';
        for (const int axis : {1, 2, 4})
            text += ' ' + QByteArray::number(corner & axis ? high : low, 'g', 17);
        text += '\n';
    }
    return text + "f 5 6 8 7\nf 1 3 4 2\nf 2 4 8 6\nf 1 5 7 3\nf 3 7 8 4\nf 1 2 6 5\n";
}

} // namespace burin::test
