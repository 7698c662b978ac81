#include "ui/window/dropped_files.h"

#include "exchange/open.h"
#include "storage/gpl.h"

#include <QDropEvent>
#include <QMimeData>

namespace burin {
namespace {

/// None, unless everything on offer is a palette or, `withDrawings`, a drawing.
QStringList filesIn(const QMimeData& offer, bool withDrawings) {
    QStringList paths;
    for (const QUrl& url : offer.urls())
        paths << url.toLocalFile();
    const auto isTaken = [=](const QString& path) {
        return isPaletteFile(path) || (withDrawings && canOpen(path));
    };
    return std::ranges::all_of(paths, isTaken) ? paths : QStringList();
}

class DropOpener : public QObject {
public:
    DropOpener(QWidget& target, std::function<bool()> applies, std::function<void(const QStringList&)> open)
        : QObject(&target), m_applies(std::move(applies)), m_open(std::move(open)) {}

    bool eventFilter(QObject*, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        if (type != QEvent::DragMove)
            m_paths = filesIn(*drop->mimeData(), m_applies());
        if (m_paths.isEmpty() || !drop->possibleActions().testFlag(Qt::CopyAction))
            return false;
        // After a move, the source would delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (type == QEvent::Drop)
            m_open(std::exchange(m_paths, {}));
        return true;
    }

private:
    std::function<bool()> m_applies;
    std::function<void(const QStringList&)> m_open;
    QStringList m_paths; ///< Of the drag under way.
};

} // namespace

void openDrops(QWidget& target, std::function<bool()> applies, std::function<void(const QStringList&)> open) {
    target.setAcceptDrops(true);
    target.installEventFilter(new DropOpener(target, std::move(applies), std::move(open)));
}

} // namespace burin
