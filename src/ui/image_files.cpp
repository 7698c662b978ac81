#include "ui/image_files.h"

#include "document/wording.h"
#include "storage/files.h"
#include "storage/images.h"
#include "ui/canvas.h"
#include "ui/conversions.h"
#include "ui/dialogs.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace burin {
namespace {

struct Images {
    Q_DECLARE_TR_FUNCTIONS(Images)
};

Result<Shared<ImageFile>> readImage(const QString& path) {
    const WaitCursor waiting;
    return readFile(path).and_then(decodeImage).map_error([&](Error error) {
        error.place = QFileInfo(path).fileName().toStdString();
        return error;
    });
}

QString complaintAbout(const Error& error) {
    return Images::tr("The image was not read. %1").arg(translated(error));
}

Node imageNode(const Shared<ImageFile>& file, const QString& name, const Page& page, Point center) {
    const Vec2 natural{1.0 * file->pixels->width, 1.0 * file->pixels->height};
    const Vec2 size = natural * std::min({1.0, page.size.x / natural.x, page.size.y / natural.y});
    if (page.rect().contains(center)) {
        center.x = std::min(std::max(center.x, size.x / 2), page.size.x - size.x / 2);
        center.y = std::min(std::max(center.y, size.y / 2), page.size.y - size.y / 2);
    }
    // On whole pixels, where its own stay sharp.
    const Point corner{std::round(center.x - size.x / 2), std::round(center.y - size.y / 2)};
    return {.content = Rectangle{Rect::at(corner, size)}, .style = Style{.fill = {ImagePaint{file}}}, .name = name};
}

Transform toDocument(const Canvas& canvas) { return canvas.fromDocument().inverse().value_or(Transform{}); }

class DropTaker : public QObject {
public:
    DropTaker(Editor& editor, Canvas& canvas) : QObject(&canvas), m_editor(editor), m_canvas(canvas) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop->mimeData()->urls()) {
            if (url.isLocalFile())
                paths << url.toLocalFile();
        }
        if (paths.isEmpty() || !drop->possibleActions().testFlag(Qt::CopyAction))
            return false;
        // Never a move, after which the source would delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            m_canvas.setFocus();
            placeImages(m_editor, paths, toDocument(m_canvas)(fromQt(drop->position())));
        }
        return true;
    }

private:
    Editor& m_editor;
    Canvas& m_canvas;
};

} // namespace

std::optional<Shared<ImageFile>> loadImage(Editor& editor, const QString& path) {
    const auto file = readImage(path);
    if (file)
        return *file;
    emit editor.message(complaintAbout(file.error()));
    return std::nullopt;
}

void placeImages(Editor& editor, const QStringList& paths, Point center) {
    constexpr Vec2 kCascade{16, 16};
    constexpr int kMostComplaints = 6;
    editor.finish();
    if (!editor.requireDrawableLayer())
        return;
    State state = editor.committed();
    Selection placed;
    QStringList complaints;
    for (const QString& path : paths) {
        if (const auto file = readImage(path)) {
            state = withObject(state, imageNode(*file, QFileInfo(path).fileName(), state.document.page, center));
            placed = placed.united(state.selection);
            center = center + kCascade;
        } else {
            complaints << complaintAbout(file.error());
        }
    }
    if (!placed.isEmpty()) {
        state.selection = placed;
        editor.setTool("select");
        editor.apply(Images::tr("Place image"), std::move(state));
    }
    if (!complaints.isEmpty())
        emit editor.message(complaints.mid(0, kMostComplaints).join(u'\n'));
}

void chooseAndPlaceImage(Editor& editor, Canvas& canvas, const QString& folder) {
    const auto path = askWhichImage(canvas.window(), folder);
    if (!path)
        return;
    const Rect view = toDocument(canvas)(Rect::at({}, fromQt(QSizeF(canvas.size()))));
    const Rect ofPage = view.intersected(editor.document().page.rect());
    placeImages(editor, {*path}, (ofPage.isNull() ? view : ofPage).center());
}

void acceptImageDrops(Editor& editor, Canvas& canvas) {
    canvas.setAcceptDrops(true);
    canvas.installEventFilter(new DropTaker(editor, canvas));
}

} // namespace burin
