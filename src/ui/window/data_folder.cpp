#include "ui/window/data_folder.h"

#include <QCoreApplication>
#include <QDir>

namespace burin {

QString dataPath(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" BURIN_DATA_FOLDER "/" + name);
}

} // namespace burin
