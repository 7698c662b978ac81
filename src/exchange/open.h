#pragma once

#include "base/result.h"
#include "document/document.h"

#include <QByteArray>
#include <QStringList>

namespace burin {

struct Opened {
    Document document;
    std::vector<Message> warnings; ///< What was left out, and which fonts are missing, each said once.
    QStringList linked;            ///< The paths of the images that were read from other files.
};

/// Whether `path` ends in .burin, in any letter case. A drawing opened from any other file is never saved over it.
bool isDrawingFile(const QString& path);

/// Whether it ends in .obj. Such a file opens as a page with one object, a solid.
bool isModelFile(const QString& path);

/// Whether it ends in one of those, .svg or .svgz.
bool canOpen(const QString& path);

/// Reads a .burin, SVG or OBJ file, by its extension in any letter case.
Result<Opened> openFile(const QString& path);

/// `name` is the file's path, for error messages and for the images that it links to. With none, no link is
/// followed.
Result<Opened> openSvg(const QByteArray& bytes, const QString& name = {});

} // namespace burin
