#include "ui/files/importing.h"

#include "base/progress.h"
#include "document/edit.h"
#include "document/palette_links.h"
#include "document/wording.h"
#include "editor/placing.h"
#include "exchange/open.h"
#include "storage/drawing_file.h"
#include "storage/files.h"
#include "storage/images.h"
#include "ui/canvas/canvas.h"
#include "ui/conversions.h"
#include "ui/files/dialogs.h"
#include "ui/files/long_work.h"

#include <QApplication>
#include <QBuffer>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>

namespace burin {
namespace {

struct Imports {
    Q_DECLARE_TR_FUNCTIONS(Imports)
};

/// A file, or else the bytes of an SVG or a bitmap.
struct Source {
    QString path;
    QByteArray bytes;
    bool isDrawing = false;

    QString name() const { return QFileInfo(path).fileName(); }
};

Source fileSource(const QString& path) { return {.path = path, .isDrawing = canOpen(path)}; }

std::vector<Source> sourcesOf(const QMimeData& offer) {
    if (offer.hasFormat(kSvgMimeType))
        return {{.bytes = offer.data(kSvgMimeType), .isDrawing = true}};
    std::vector<Source> files;
    for (const QUrl& url : offer.urls()) {
        if (url.isLocalFile())
            files.push_back(fileSource(url.toLocalFile()));
    }
    if (!files.empty())
        return files;

    // The text is already decoded, so the encoding that it declares no longer holds.
    static const QRegularExpression declaration(R"(^\x{feff}?\s*(<\?xml\s[^>]*>)?\s*)");
    static const QRegularExpression root(R"(<(\w+:)?svg[\s/>])");
    if (const QString text = offer.text().remove(declaration); text.startsWith(u'<') && text.contains(root))
        return {{.bytes = text.toUtf8(), .isDrawing = true}};

    for (const QByteArray& format : imageFormats()) {
        if (offer.hasFormat("image/" + format))
            return {{.bytes = offer.data("image/" + format)}};
    }
    if (QBuffer png; offer.hasImage() && offer.imageData().value<QImage>().save(&png, "png"))
        return {{.bytes = png.data()}};
    return {};
}

Result<Shared<ImageFile>> readImage(const Source& source) {
    return (source.path.isEmpty() ? source.bytes : readFile(source.path))
        .and_then(decodeImage)
        .transform_error([&](Error error) {
            error.place = source.name().toStdString();
            return error;
        });
}

QString complaintAbout(const Source& source, const Error& error) {
    return (source.isDrawing ? Imports::tr("The drawing was not imported. %1")
                             : Imports::tr("The image was not read. %1"))
        .arg(translated(error));
}

/// As a group in a layer it lies deeper than it did, which may be too deep to save.
Result<Node> fitToSave(Node node) {
    const Document empty = newDocument();
    return encodeDrawing(inserted(empty, empty.layers[0]->id, std::array{share(node)})).transform([&](const auto&) {
        return std::move(node);
    });
}

Result<Node> objectFrom(const Source& source, const Document& host, Point center, QStringList& notes) {
    const Page& page = host.page;
    if (!source.isDrawing)
        return readImage(source).transform([&](const auto& file) { return placedImage(file, page, center); });
    return (source.path.isEmpty() ? openSvg(source.bytes) : openFile(source.path))
        .and_then([&](const Opened& opened) {
            notes << reported(opened.warnings, source.path);
            if (isModelFile(source.path))
                return fitToSave(placedModel(opened.document, page, center));
            return fitToSave(placedDrawing(withPalette(opened.document, host.palette), !isDrawingFile(source.path),
                                           page, center));
        });
}

void place(Editor& editor, Canvas& canvas, const std::vector<Source>& sources, Point center) {
    constexpr Vec2 kCascade{16, 16};
    editor.finish();
    if (!editor.requireDrawableLayer())
        return;
    const QString label =
        std::ranges::any_of(sources, &Source::isDrawing) ? Imports::tr("Import") : Imports::tr("Place image");
    Selection placed;
    QStringList notes;
    const bool isComplete = applyLong(&canvas, editor, Imports::tr("Importing"), label, [&](State& state) {
        for (const Source& source : sources) {
            if (auto node = objectFrom(source, state.document, center, notes)) {
                node->name = source.name();
                state = withObject(state, std::move(*node));
                placed = placed.united(state.selection);
                center = center + kCascade;
            } else {
                notes << complaintAbout(source, node.error());
            }
            stopIfCancelled();
        }
        if (!placed.isEmpty())
            state.selection = placed;
    });
    if (!isComplete)
        return;
    if (!placed.isEmpty())
        editor.setTool("select");
    notes.removeDuplicates();
    if (!notes.isEmpty())
        emit editor.message(notes.join(u'\n'));
}

Transform toDocument(const Canvas& canvas) { return inverseOf(canvas.fromDocument()); }

Point middleOfView(const Editor& editor, const Canvas& canvas) {
    const Rect view = toDocument(canvas)(Rect::at({}, fromQt(QSizeF(canvas.size()))));
    const Rect ofPage = view.intersected(editor.document().page.rect());
    return (ofPage.isNull() ? view : ofPage).center();
}

class DropTaker : public QObject {
public:
    DropTaker(Editor& editor, Canvas& canvas) : QObject(&canvas), m_editor(editor), m_canvas(canvas) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        // Fetching the data is slow, and a drag only moves on here once its entry was taken.
        const bool moves = event->type() == QEvent::DragMove;
        const std::vector<Source> sources = moves ? std::vector<Source>() : sourcesOf(*drop->mimeData());
        if ((!moves && sources.empty()) || !drop->possibleActions().testFlag(Qt::CopyAction))
            return false;
        // Never a move, after which the source would delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            m_canvas.setFocus();
            place(m_editor, m_canvas, sources, toDocument(m_canvas)(fromQt(drop->position())));
        }
        return true;
    }

private:
    Editor& m_editor;
    Canvas& m_canvas;
};

} // namespace

std::optional<Shared<ImageFile>> loadImage(Editor& editor, const QString& path) {
    const auto file =
        resultOfLong(QApplication::activeWindow(), Imports::tr("Importing"), [&] { return readImage({path}); });
    if (file && *file)
        return **file;
    if (file)
        emit editor.message(complaintAbout({path}, file->error()));
    return std::nullopt;
}

void importFile(Editor& editor, Canvas& canvas, const QString& path) {
    place(editor, canvas, {fileSource(path)}, middleOfView(editor, canvas));
}

bool importOffer(Editor& editor, Canvas& canvas, const QMimeData& offer) {
    const std::vector<Source> sources = sourcesOf(offer);
    if (!sources.empty())
        place(editor, canvas, sources, middleOfView(editor, canvas));
    return !sources.empty();
}

void takeDrops(Editor& editor, Canvas& canvas) {
    canvas.setAcceptDrops(true);
    canvas.installEventFilter(new DropTaker(editor, canvas));
}

QStringList reported(const std::vector<Message>& warnings, const QString& name) {
    QStringList lines;
    for (const Message& warning : warnings) {
        QString& line = lines.emplace_back(translated(warning));
        qWarning().noquote() << "burin:" << translated(Error{warning, name.toStdString()});
        line.replace(0, 1, line.left(1).toUpper());
    }
    return lines;
}

} // namespace burin
