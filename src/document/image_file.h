#pragma once

#include "base/pixels.h"

#include <QByteArray>

#include <memory>

namespace burin {

/// An image, as the file that it came from, and decoded and upright.
struct ImageFile {
    QByteArray bytes;
    std::shared_ptr<const Pixmap> pixels = std::make_shared<const Pixmap>();

    friend bool operator==(const ImageFile& a, const ImageFile& b) { return a.bytes == b.bytes; }
};

} // namespace burin
