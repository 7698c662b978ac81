#pragma once

#include "document/solid.h"
#include "exchange/open.h"
#include "support/cube.h"
#include "support/files.h"
#include "support/results.h"

#include <QTemporaryDir>

namespace burin::test {

inline const Solid& solidOf(const Opened& opened) {
    return *opened.document.layers[0]->children()[0]->solid.value_or(Shared<Solid>());
}
inline const Model& modelOf(const Opened& opened) { return *solidOf(opened).model.value_or(Shared<Model>()); }

inline QString warningsOf(const Opened& opened) {
    QStringList lines;
    for (const Message& warning : opened.warnings)
        lines << translated(warning);
    return lines.join(u'\n');
}

/// Where a model and its other files lie.
class ObjFolder {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        return written(path(name), bytes);
    }

    Result<Opened> tryOpen(const QByteArray& obj) const { return openFile(write("a.obj", obj)); }
    Opened open(const QByteArray& obj) const { return tryOpen(obj).value(); }

private:
    QTemporaryDir m_folder{QDir::tempPath() + "/größe #1 %20 XXXXXX"};
};

} // namespace burin::test
