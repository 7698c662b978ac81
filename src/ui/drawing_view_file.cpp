// How a DrawingView saves, reloads and recovers its file.

#include "document/wording.h"
#include "exchange/open.h"
#include "storage/drawing_file.h"
#include "storage/files.h"
#include "ui/drawing_view.h"
#include "ui/files/dialogs.h"
#include "ui/files/long_work.h"
#include "ui/window/banner.h"
#include "ui/window/recent_files.h"

#include <QDir>
#include <QFileInfo>

namespace burin {

void DrawingView::followFile() {
    connect(&m_file, &FileWatch::changed, this, &DrawingView::offerAnyReload);
    connect(&m_file, &FileWatch::removed, this, [this] {
        m_editor.history().resetClean();
        say(tr("“%1” has been moved or deleted. Save the drawing to keep it.").arg(name()));
    });
    connect(&m_recovery, &RecoveryKeeper::failed, this, [this](const Error& error) {
        say(tr("Unsaved work cannot be kept for recovery, so save often: %1").arg(translated(error)),
            Tone::Failure);
    });
}

QString DrawingView::name() const { return path().isEmpty() ? m_nameUntilSaved : QFileInfo(path()).fileName(); }

void DrawingView::offerAnyReload() {
    if (m_file.hasChanged())
        m_banner->offer(tr("Another program has changed “%1”.").arg(name()), tr("Reload"), [this] { reload(); });
}

void DrawingView::reload() {
    finish();
    if (isModified() && !askWhetherToReload(this, name()))
        return;
    auto loaded = load(this, path(), name());
    if (!loaded)
        return;
    if (!*loaded) {
        m_editor.history().resetClean(); // This may be the only good copy.
        say(tr("The file was not reloaded. %1").arg(translated(loaded->error())), Tone::Failure);
        return;
    }
    Loaded& drawing = **loaded;
    m_editor.adopt(drawing.document, std::move(drawing.scene));
    m_editor.apply(tr("Reload"), opened(std::move(drawing.document)));
    matchFile(drawing.path, drawing.stamp);
    if (!drawing.warnings.isEmpty())
        say(drawing.warnings.join(u'\n'));
}

void DrawingView::matchFile(const QString& path, FileStamp stamp) {
    m_file.watch(path, stamp);
    m_editor.history().setClean();
    m_recovery.discard();
    m_banner->hide();
    emit titleChanged();
}

void DrawingView::recoverFrom(std::unique_ptr<RecoveryFile> file) {
    m_editor.history().resetClean();
    m_recovery.resume(std::move(file));
    say(tr("This drawing was recovered. Save it to keep it."));
}

QString DrawingView::folder() const {
    return path().isEmpty() ? QDir::currentPath() : QFileInfo(path()).absolutePath();
}

QString DrawingView::pathEndingIn(const QString& suffix) const {
    return QDir(folder()).filePath(QFileInfo(name()).completeBaseName() + suffix);
}

bool DrawingView::isOwnFile(const QString& path) const {
    return isSameFile(path, m_origin) || isSameFile(path, m_file.path());
}

bool DrawingView::save() {
    if (!isDrawingFile(path()))
        return saveAs();
    finish();
    if (!m_file.hasChanged() || askWhetherToOverwriteChanges(this, path()))
        return saveTo(QString(path()));
    say(tr("The drawing was not saved. Save As keeps both versions."));
    return false;
}

bool DrawingView::saveAs() {
    finish();
    const auto target = askWhereToWrite(this, tr("Save As"), pathEndingIn(".burin"), tr("Burin drawing (*.burin)"),
                                        {}, m_isOpenElsewhere);
    return target && saveTo(*target);
}

bool DrawingView::saveTo(const QString& path) {
    if (isLongWorkUnderWay())
        return false;
    finish();
    if (m_isOpenElsewhere && m_isOpenElsewhere(path)) {
        say(tr("The drawing was not saved. “%1” is open in another tab: close that, or choose another name.")
                .arg(QFileInfo(path).fileName()),
            Tone::Failure);
        return false;
    }
    const Document document = m_editor.document();
    const auto saved = resultOfLong(this, tr("Saving “%1”").arg(QFileInfo(path).fileName()),
                                    [&] { return saveDrawing(document, path); });
    if (!saved || !*saved) {
        say(tr("The drawing was not saved. %1")
                .arg(saved ? translated(saved->error()) : tr("Saving was cancelled.")),
            Tone::Failure);
        return false;
    }
    matchFile(path, stampOf(path));
    noteRecentFile(path);
    // The user cannot have edited meanwhile, but a timer may have.
    if (m_editor.document() != document)
        m_editor.history().resetClean();
    return !isModified();
}

bool DrawingView::confirmClose() {
    finish();
    if (!isModified())
        return true;
    const auto wantsSave = askWhetherToSave(this, name());
    return wantsSave && (!*wantsSave || save());
}

} // namespace burin
