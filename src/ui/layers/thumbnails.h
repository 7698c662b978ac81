#pragma once

#include "base/progress.h"
#include "editor/editor.h"

#include <QCache>
#include <QImage>
#include <QThreadPool>
#include <QTimer>

#include <deque>

namespace burin {

/// `item` fitted to an opaque picture. Faint ink is strengthened, and pale ink lies on grey, so that both show.
QImage thumbnailOf(const scene::Item& item, const Transform& toDocument, QSize size);

/// Small pictures of an editor's nodes. Only those that are asked for are drawn, one at a time on another thread,
/// and not before edits have paused.
class Thumbnails : public QObject {
    Q_OBJECT
public:
    explicit Thumbnails(Editor& editor);
    ~Thumbnails() override;

    /// The latest picture of a committed node. Where that is null or out of date, a new one will be drawn.
    QImage of(const Placed& placed, QSize size);
    /// Takes back the requests that have not been started on.
    void forgetRequests() { m_requests.clear(); }

    bool isIdle() const { return m_requests.empty() && !m_isDrawing; }
    qsizetype keptCount() const { return m_kept.size(); }

signals:
    void drawn();

private:
    struct Subject {
        NodePtr node;
        Transform toDocument;
        Units units;
        QSize size;

        friend bool operator==(const Subject&, const Subject&) = default;
    };
    struct Picture {
        Subject subject;
        QImage image;
    };

    void drawNext();

    Editor& m_editor;
    QCache<NodeId, Picture> m_kept;
    std::deque<Subject> m_requests;
    bool m_isDrawing = false;
    int m_heaviestMs = 0;
    QTimer m_pause;
    Progress m_progress;
    QThreadPool m_worker;
};

} // namespace burin
