#pragma once

#include "document/document.h"
#include "scene/item.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace burin {

class Editor;

/// Plays a drawing's motion in a loop, by the wall clock. It only makes scenes, on a thread of its own, and leaves
/// the editor as it is. A change to the document stops it.
class Player : public QObject {
    Q_OBJECT
public:
    /// The editor's one player.
    static Player& of(Editor& editor);
    ~Player() override;

    bool isPlaying() const { return m_show != nullptr; }
    /// Where nothing moves, tells the user so.
    void play();
    void stop();
    void toggle() { isPlaying() ? stop() : play(); }

    /// Of the latest frame, or else the editor's.
    const scene::ItemPtr& scene() const;
    int frame() const { return m_frame; }

signals:
    void toggled();
    void sceneChanged();

private:
    struct Show;

    explicit Player(Editor& editor);
    void makeFrame(int frame);
    void takeFrame(int frame, scene::ItemPtr scene);
    void advance();

    Editor& m_editor;
    std::shared_ptr<Show> m_show;
    scene::ItemPtr m_scene;
    int m_frame = 0;
    QElapsedTimer m_clock;
    QTimer m_timer;
    QThreadPool m_worker;
};

} // namespace burin
