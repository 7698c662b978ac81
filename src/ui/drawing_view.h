#pragma once

#include "editor/editor.h"

#include <QWidget>

namespace burin {

class Banner;
class Canvas;
class Exporter;
class LayersPanel;
struct Actions;

/// One open drawing: its editor, its file, and every widget that shows them.
class DrawingView : public QWidget {
    Q_OBJECT
public:
    /// `path` is the file that it came from, of any format, or empty.
    DrawingView(Document document, QString path, const Actions& actions);
    ~DrawingView() override;

    Editor& editor() { return m_editor; }
    Canvas& canvas() const { return *m_canvas; }
    Exporter& exporter() const { return *m_exporter; }
    LayersPanel& layers() const { return *m_layers; }

    QString name() const;
    bool isModified() const { return !m_editor.history().isClean(); }

    /// Shows plain text in the banner.
    void say(const QString& text);

    /// Enters whatever is being typed in a field, and has the tool finish.
    void finish();

    // Each returns whether it went through. A failure is shown in the banner.
    bool save();
    bool saveAs();
    /// Offers to save any changes. Returns whether the drawing may now be closed.
    bool confirmClose();

    /// The drawing's own folder, or else the working one.
    QString folder() const;
    /// In that folder, and named for the drawing.
    QString pathEndingIn(const QString& suffix) const;
    /// Whether the drawing was opened from that file, or is saved in it.
    bool isOwnFile(const QString& path) const;

signals:
    /// The name, or whether it is modified.
    void titleChanged();

private:
    bool saveTo(const QString& path);

    Editor m_editor;
    QString m_origin;
    QString m_path;
    std::unique_ptr<Exporter> m_exporter;
    Canvas* m_canvas;
    Banner* m_banner;
    LayersPanel* m_layers;
};

} // namespace burin
