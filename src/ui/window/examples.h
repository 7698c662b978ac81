#pragma once

#include "base/result.h"
#include "document/document.h"

#include <QImage>

namespace burin {

/// One of the drawings in resources/examples, which are part of the program.
struct Example {
    QString key; ///< Its file's name, without the ending.
    Phrase name;

    QString title() const;
    Result<Document> document() const;
    /// Its page, as large as fits in `room` pixels; null where it cannot be drawn. Any thread may call it.
    QImage thumbnail(QSize room) const;
};

std::span<const Example> examples();

} // namespace burin
