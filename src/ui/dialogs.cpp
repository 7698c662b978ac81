#include "ui/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

namespace burin {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

int ask(QWidget* parent, const QString& question, const QString& detail, QMessageBox::StandardButtons buttons,
        QMessageBox::StandardButton safe) {
    QMessageBox box(QMessageBox::NoIcon, Dialogs::tr("Burin"), question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(detail);
    box.setDefaultButton(safe);
    return box.exec();
}

std::optional<QString> askWhatToRead(QWidget* parent, const QString& title, const QString& folder,
                                     const QString& filter) {
    QFileDialog dialog(parent, title, folder);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters({filter, Dialogs::tr("All files (*)")});
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return dialog.selectedFiles().value(0);
}

} // namespace

std::optional<QString> askWhatToOpen(QWidget* parent, const QString& folder) {
    return askWhatToRead(parent, Dialogs::tr("Open"), folder, Dialogs::tr("Drawings (*.burin *.svg *.svgz)"));
}

std::optional<QString> askWhichImage(QWidget* parent, const QString& folder) {
    return askWhatToRead(parent, Dialogs::tr("Choose an Image"), folder,
                         Dialogs::tr("Images (*.png *.jpg *.jpeg *.bmp *.gif *.webp *.tif *.tiff)"));
}

std::optional<WriteTarget> askWhereToWrite(QWidget* parent, const QString& title, const QString& suggested,
                                           const QStringList& filters) {
    const QString ending = '.' + QFileInfo(suggested).suffix();
    QFileDialog dialog(parent, title, suggested);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    while (dialog.exec() == QDialog::Accepted) {
        WriteTarget target{dialog.selectedFiles().value(0),
                           std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))};
        if (target.path.endsWith(ending, Qt::CaseInsensitive))
            return target;
        // The dialog has asked only about the name as it was typed.
        target.path += ending;
        const QFileInfo file(target.path);
        if (!file.exists() || ask(parent, Dialogs::tr("“%1” already exists. Replace it?").arg(file.fileName()), {},
                                  QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes)
            return target;
    }
    return std::nullopt;
}

std::optional<bool> askWhetherToSave(QWidget* parent, const QString& name) {
    const int answer = ask(parent, Dialogs::tr("Save the changes to “%1”?").arg(name),
                           Dialogs::tr("They will be lost if you do not."),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer != QMessageBox::Save && answer != QMessageBox::Discard)
        return std::nullopt;
    return answer == QMessageBox::Save;
}

} // namespace burin
