#pragma once

#include "editor/editor.h"
#include "storage/recovery.h"

#include <QThreadPool>
#include <QTimer>

namespace burin {

/// Keeps a recovery file up with an editor's unsaved work, writing on another thread. The file goes when the
/// drawing is no longer modified or is discarded, and never merely because this object does.
class RecoveryKeeper : public QObject {
    Q_OBJECT
public:
    RecoveryKeeper(Editor& editor, std::function<RecoveryFile::Origin()> origin);
    ~RecoveryKeeper() override;

    /// Goes on with the file that the editor's drawing was recovered from.
    void resume(std::unique_ptr<RecoveryFile> file);

    /// The file is gone when this returns. Any later change starts a new one.
    void discard();
    /// Discards it for good, as the drawing closes.
    void close();

signals:
    /// Once for each run of failures.
    void failed(const burin::Error& error);

private:
    /// Null where nothing is unsaved.
    const Document* unsavedWork() const;
    void schedule();
    void write();
    void finish(const Result<>& written);

    Editor& m_editor;
    std::function<RecoveryFile::Origin()> m_origin;
    std::shared_ptr<RecoveryFile> m_file;
    std::optional<Document> m_kept; ///< What the file holds, or is about to.
    bool m_isWriting = false;
    bool m_isFailing = false;
    bool m_isClosed = false;
    QTimer m_wait;
    QThreadPool m_worker;
};

} // namespace burin
