#pragma once

#include "exchange/open.h"
#include "scene/item.h"
#include "storage/files.h"

class QWidget;

namespace burin {

/// A drawing as a tab takes it.
struct Loaded {
    Document document;
    QString path;         ///< Of the file that it came from, in any format. It may be empty.
    FileStamp stamp;      ///< Of that file, from before it was read.
    scene::ItemPtr scene; ///< Where it has been built already.
    QStringList warnings;
};

/// Reads a file and builds its scene, as long work. Nothing where that is cancelled.
std::optional<Result<Loaded>> load(QWidget* parent, const QString& path, const QString& shownName);

} // namespace burin
