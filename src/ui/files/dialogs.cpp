#include "ui/files/dialogs.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QScopeGuard>

namespace burin {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

constexpr QSize kDialogSize(860, 520); ///< Qt's own would cut the columns short.
constexpr auto kDrawingNames = "*.burin *.svg *.svgz *.obj";
constexpr auto kImageNames = "*.png *.jpg *.jpeg *.bmp *.gif *.webp *.tif *.tiff";

int ask(QWidget* parent, const QString& question, const QString& detail, QMessageBox::StandardButtons buttons,
        QMessageBox::StandardButton safe) {
    QMessageBox box(QMessageBox::NoIcon, Dialogs::tr("Burin"), question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(detail);
    box.setDefaultButton(safe);
    // Qt's own word for it is "Ignore" in some languages.
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(Dialogs::tr("Do&n’t Save"));
    return box.exec();
}

bool confirm(QWidget* parent, const QString& question, const QString& detail) {
    return ask(parent, question, detail, QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

QStringList askForFiles(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                        QFileDialog::FileMode mode) {
    QFileDialog dialog(parent, title, folder);
    dialog.resize(kDialogSize);
    dialog.setFileMode(mode);
    dialog.setNameFilters({filter, Dialogs::tr("All files (*)")});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

} // namespace

std::optional<QString> askWhatToRead(QWidget* parent, const QString& title, const QString& folder,
                                     const QString& filter) {
    const QStringList paths = askForFiles(parent, title, folder, filter, QFileDialog::ExistingFile);
    return paths.isEmpty() ? std::nullopt : std::optional(paths.first());
}

QStringList askWhatToOpen(QWidget* parent, const QString& folder) {
    return askForFiles(parent, Dialogs::tr("Open"), folder, Dialogs::tr("Drawings (%1)").arg(kDrawingNames),
                       QFileDialog::ExistingFiles);
}

std::optional<QString> askWhatToImport(QWidget* parent, const QString& folder) {
    return askWhatToRead(parent, Dialogs::tr("Import"), folder,
                         Dialogs::tr("Drawings and images (%1 %2)").arg(kDrawingNames, kImageNames));
}

std::optional<QString> askWhichImage(QWidget* parent, const QString& folder) {
    return askWhatToRead(parent, Dialogs::tr("Choose an Image"), folder,
                         Dialogs::tr("Images (%1)").arg(kImageNames));
}

std::optional<QString> askWhereToWrite(QWidget* parent, const QString& title, const QString& suggested,
                                       const QString& filter, const QStringList& otherExtensions,
                                       const std::function<bool(const QString&)>& willRefuse) {
    const QString ending = '.' + QFileInfo(suggested).suffix();
    QFileDialog dialog(parent, title, suggested, filter);
    dialog.resize(kDialogSize);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, willRefuse != nullptr);
    // The question about replacing hands the focus to the dialog, which is closing too.
    const auto refocus = qScopeGuard([parent] { parent->activateWindow(); });
    while (dialog.exec() == QDialog::Accepted) {
        QString target = dialog.selectedFiles().value(0);
        const bool hasEnding = target.endsWith(ending, Qt::CaseInsensitive) ||
                               otherExtensions.contains(QFileInfo(target).suffix().toLower());
        if (!hasEnding)
            target += ending;
        // The dialog itself asks only about the name as it was typed.
        const bool needsNoQuestion = willRefuse ? willRefuse(target) : hasEnding;
        if (needsNoQuestion || !QFileInfo::exists(target) || askWhetherToReplace(parent, target))
            return target;
    }
    return std::nullopt;
}

bool askWhetherToReplace(QWidget* parent, const QString& path, const QString& detail) {
    return confirm(parent, Dialogs::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName()), detail);
}

std::optional<bool> askWhetherToSave(QWidget* parent, const QString& name) {
    const int answer = ask(parent, Dialogs::tr("Save the changes to “%1”?").arg(name),
                           Dialogs::tr("They will be lost if you do not."),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer != QMessageBox::Save && answer != QMessageBox::Discard)
        return std::nullopt;
    return answer == QMessageBox::Save;
}

bool askWhetherToReload(QWidget* parent, const QString& name) {
    return confirm(parent, Dialogs::tr("Reload “%1” in the place of your unsaved changes?").arg(name),
                   Dialogs::tr("Undo brings them back, until the drawing is closed."));
}

bool askWhetherToOverwriteChanges(QWidget* parent, const QString& path) {
    return confirm(
        parent,
        Dialogs::tr("Another program has changed “%1”. Replace its version?").arg(QFileInfo(path).fileName()),
        Dialogs::tr("Its changes will be lost if you do."));
}

std::optional<bool> askWhetherToRecover(QWidget* parent, const QStringList& drawings) {
    constexpr qsizetype kMostListed = 12;
    QStringList lines = drawings.mid(0, kMostListed);
    if (drawings.size() > kMostListed)
        lines << Dialogs::tr("and %L1 more").arg(drawings.size() - kMostListed);
    // In the main text, since only that can be made plain.
    QMessageBox box(QMessageBox::NoIcon, Dialogs::tr("Burin"),
                    Dialogs::tr("Burin ended before this work was saved:\n\n%1").arg(lines.join(u'\n')),
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Open)->setText(Dialogs::tr("&Recover"));
    box.button(QMessageBox::Discard)->setText(Dialogs::tr("&Discard"));
    box.button(QMessageBox::Cancel)->setText(Dialogs::tr("Ask &Next Time"));
    box.setDefaultButton(QMessageBox::Open);
    const int answer = box.exec();
    if (answer == QMessageBox::Open)
        return true;
    if (answer != QMessageBox::Discard)
        return std::nullopt;
    const bool isSure =
        confirm(parent, Dialogs::tr("Discard the unsaved work?"), Dialogs::tr("This cannot be undone."));
    return isSure ? std::optional(false) : askWhetherToRecover(parent, drawings);
}

void tellOfNoMemory(QWidget* parent, const QString& work) {
    ask(parent, Dialogs::tr("%1 failed: there is not enough memory.").arg(work),
        Dialogs::tr("Nothing has been changed."), QMessageBox::Ok, QMessageBox::Ok);
}

} // namespace burin
