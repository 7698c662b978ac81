#pragma once

#include "editor/editor.h"
#include "ui/files/file_watch.h"
#include "ui/files/opening.h"
#include "ui/files/recovery_keeper.h"
#include "ui/window/tone.h"

#include <QWidget>

namespace burin {

class Banner;
class Canvas;
class Exporter;
class LayersPanel;
class SidePanel;
struct Actions;

/// One open drawing: its editor, its file, and every widget that shows them.
class DrawingView : public QWidget {
    Q_OBJECT
public:
    DrawingView(Loaded drawing, const Actions& actions);
    ~DrawingView() override;

    Editor& editor() { return m_editor; }
    Canvas& canvas() const { return *m_canvas; }
    Exporter& exporter() const { return *m_exporter; }

    /// Builds the bars and panels, the first time, and lays them out as the user last had them. Until then a
    /// drawing costs little, and has neither of the next two.
    void prepareToShow();
    LayersPanel& layers() const { return *m_layers; }
    SidePanel& sidePanel() const { return *m_side; }

    QString name() const;
    void setNameUntilSaved(const QString& name) { m_nameUntilSaved = name; }
    /// The file that it was opened from or last saved in, or empty.
    const QString& path() const { return m_file.path(); }
    /// Where another program has changed that, tells the user, and offers to reload it.
    void offerAnyReload();
    /// Takes the file as it now is, as one undo step.
    void reload();
    /// It is never saved in a file that passes this test.
    void setIsOpenElsewhere(std::function<bool(const QString&)> test) { m_isOpenElsewhere = std::move(test); }
    /// Whether it is a blank page that has no file and no history.
    bool isUntouched() const;
    bool isModified() const { return !m_editor.history().isClean(); }

    /// Shows plain text in the banner.
    void say(const QString& text, Tone tone = Tone::Notice);

    /// Closes its popups, enters whatever is being typed in a field, keeps a polygon or a path that is half drawn,
    /// and has the tool finish.
    void finish();

    // Each returns whether it went through. A failure is shown in the banner.
    bool save();
    bool saveAs();
    /// Offers to save any changes. Returns whether the drawing may now be closed.
    bool confirmClose();

    /// The drawing is unsaved work that was read from `file`.
    void recoverFrom(std::unique_ptr<RecoveryFile> file);
    /// Once it is certain that the drawing closes.
    void discardRecovery() { m_recovery.close(); }

    /// The drawing's own folder, or else the working one.
    QString folder() const;
    /// In that folder, and named for the drawing.
    QString pathEndingIn(const QString& suffix) const;
    /// Whether the drawing was opened from that file, or is saved in it.
    bool isOwnFile(const QString& path) const;

signals:
    /// The name, or whether it is modified.
    void titleChanged();

protected:
    /// Escape, where no control has a use for it, gives the keys back to the canvas.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPanels();
    void followFile();
    bool saveTo(const QString& path);
    /// The drawing is now just what that file holds.
    void matchFile(const QString& path, FileStamp stamp);

    const Actions& m_actions;
    Editor m_editor;
    QString m_origin;
    FileWatch m_file;
    QString m_nameUntilSaved;
    std::function<bool(const QString&)> m_isOpenElsewhere;
    RecoveryKeeper m_recovery;
    std::unique_ptr<Exporter> m_exporter;
    Canvas* m_canvas;
    Banner* m_banner;
    LayersPanel* m_layers = nullptr;
    SidePanel* m_side = nullptr;
};

} // namespace burin
