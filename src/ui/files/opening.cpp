#include "ui/files/opening.h"

#include "base/progress.h"
#include "scene/build.h"
#include "ui/files/importing.h"
#include "ui/files/long_work.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace burin {

std::optional<Result<Loaded>> load(QWidget* parent, const QString& path, const QString& shownName) {
    return resultOfLong(parent, QCoreApplication::translate("Files", "Opening “%1”").arg(shownName), [&] {
        const FileStamp stamp = stampOf(path);
        return openFile(path).transform([&](Opened opened) {
            scene::ItemPtr scene = scene::build(opened.document);
            stopIfCancelled();
            return Loaded{std::move(opened.document), QFileInfo(path).absoluteFilePath(), stamp, std::move(scene),
                          reported(opened.warnings, path)};
        });
    });
}

} // namespace burin
