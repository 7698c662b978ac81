#include "ui/files/recovery_keeper.h"

namespace burin {
namespace {

/// From a change to the write that holds it. At most two seconds of work may be lost, and writing takes time too.
constexpr std::chrono::milliseconds kWait(700);

} // namespace

RecoveryKeeper::RecoveryKeeper(Editor& editor, std::function<RecoveryFile::Origin()> origin)
    : m_editor(editor), m_origin(std::move(origin)) {
    m_worker.setMaxThreadCount(1);
    m_wait.setSingleShot(true);
    m_wait.setInterval(kWait);
    connect(&m_wait, &QTimer::timeout, this, &RecoveryKeeper::write);
    connect(&editor, &Editor::changed, this, &RecoveryKeeper::schedule);
    connect(&editor.history(), &QUndoStack::cleanChanged, this, &RecoveryKeeper::schedule);
}

RecoveryKeeper::~RecoveryKeeper() {
    m_isWriting = false;
    if (m_wait.isActive())
        write();
    m_worker.waitForDone();
}

void RecoveryKeeper::resume(std::unique_ptr<RecoveryFile> file) {
    m_file = std::move(file);
    m_kept = m_editor.document();
}

void RecoveryKeeper::discard() {
    m_wait.stop();
    m_worker.waitForDone();
    m_kept.reset();
    if (const auto file = std::exchange(m_file, nullptr))
        file->discard();
}

void RecoveryKeeper::close() {
    m_isClosed = true;
    discard();
}

// What is being typed or drawn is work too. Any other preview, such as that of a choice under the pointer, is not.
const Document* RecoveryKeeper::unsavedWork() const {
    const bool isMaking = m_editor.tool().product() && m_editor.shown().document != m_editor.document();
    if (isMaking)
        return &m_editor.shown().document;
    return m_editor.history().isClean() ? nullptr : &m_editor.document();
}

void RecoveryKeeper::schedule() {
    if (!m_wait.isActive())
        m_wait.start();
}

void RecoveryKeeper::write() {
    const Document* work = unsavedWork();
    if (m_isClosed || m_isWriting || (work && m_kept == *work))
        return;
    if (!work) {
        discard();
        return;
    }
    if (!m_file)
        m_file = std::make_shared<RecoveryFile>(recoveryFolder(), m_origin());
    m_kept = *work;
    m_isWriting = true;
    m_worker.start([this, file = m_file, document = *work] {
        QMetaObject::invokeMethod(this, [this, written = file->write(document)] { finish(written); });
    });
}

void RecoveryKeeper::finish(const Result<>& written) {
    m_isWriting = false;
    if (!std::exchange(m_isFailing, !written) && !written)
        emit failed(written.error());
    if (!written) {
        m_kept.reset();
        schedule();
    } else if (!m_wait.isActive()) {
        write(); // A change may have fallen due meanwhile.
    }
}

} // namespace burin
