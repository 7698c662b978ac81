#include "ui/files/clipboard.h"

#include "document/edit.h"
#include "document/wording.h"
#include "editor/copying.h"
#include "exchange/export.h"
#include "storage/drawing_file.h"
#include "ui/canvas/canvas.h"
#include "ui/files/importing.h"
#include "ui/files/long_work.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace burin {
namespace {

constexpr auto kPngMimeType = "image/png";

/// Makes the SVG and the PNG only when another program asks for them.
class Offer : public QMimeData {
public:
    Offer(Document drawing, const QByteArray& ownForm)
        : m_drawing(std::move(drawing)), m_made{{kDrawingMimeType, ownForm}} {}

    QStringList formats() const override { return {kDrawingMimeType, kSvgMimeType, kPngMimeType}; }

protected:
    QVariant retrieveData(const QString& type, QMetaType) const override {
        if (!hasFormat(type))
            return {};
        if (!m_made.contains(type)) {
            m_made[type] =
                exportFormatOf(type == kSvgMimeType ? ".svg" : ".png")
                    .and_then([&](const ExportFormat* format) {
                        return exportBytes(*format, m_drawing,
                                           {.area = ExportOptions::Area::Drawing, .background = kTransparent});
                    })
                    .value_or(QByteArray());
        }
        return m_made[type];
    }

private:
    Document m_drawing;
    mutable QHash<QString, QByteArray> m_made;
};

struct Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)
};

/// Where there is no drawing, the user is told.
std::optional<QByteArray> copiedBytes(Editor& editor) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && data->hasFormat(kDrawingMimeType))
        return data->data(kDrawingMimeType);
    emit editor.message(Clipboard::tr("There is nothing to paste. Copy an object first."));
    return std::nullopt;
}

Result<Document> decoded(const QByteArray& bytes) { return decodeDrawing(bytes, Clipboard::tr("Clipboard")); }

void complain(Editor& editor, const Error& error) {
    emit editor.message(Clipboard::tr("Nothing was pasted. %1").arg(translated(error)));
}

} // namespace

bool copySelection(Editor& editor) {
    editor.finish();
    const State state = editor.committed();
    Document drawing;
    const auto encoded = resultOfLong(QApplication::activeWindow(), Clipboard::tr("Copying"), [&] {
        drawing = excerpt(state);
        drawing.smoothing = state.document.smoothing;
        return encodeDrawing(drawing);
    });
    if (!encoded)
        return false;
    const Result<QByteArray>& bytes = *encoded;
    if (!bytes) {
        emit editor.message(Clipboard::tr("Nothing was copied. %1").arg(translated(bytes.error())));
        return false;
    }
    QGuiApplication::clipboard()->setMimeData(new Offer(std::move(drawing), *bytes));
    return true;
}

void cutSelection(Editor& editor) {
    if (copySelection(editor))
        editor.apply(QCoreApplication::translate("Commands", "Cut"),
                     State{removed(editor.document(), editor.selection()), {}, editor.layer().id});
}

void paste(Editor& editor, Canvas& canvas) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && !data->hasFormat(kDrawingMimeType) && importOffer(editor, canvas, *data))
        return;
    const auto bytes = copiedBytes(editor);
    if (!bytes)
        return;
    editor.finish();
    if (!editor.requireDrawableLayer())
        return;
    Result<> pasted;
    applyLong(&canvas, editor, Clipboard::tr("Pasting"), QCoreApplication::translate("Commands", "Paste"),
              [&](State& state) {
                  pasted = decoded(*bytes).transform(
                      [&](const Document& drawing) { state = withPasted(state, drawing); });
              });
    if (!pasted)
        complain(editor, pasted.error());
}

std::optional<Document> copiedDrawing(Editor& editor) {
    const auto bytes = copiedBytes(editor);
    if (!bytes)
        return std::nullopt;
    auto drawing =
        resultOfLong(QApplication::activeWindow(), Clipboard::tr("Pasting"), [&] { return decoded(*bytes); });
    if (drawing && *drawing)
        return std::move(**drawing);
    if (drawing)
        complain(editor, drawing->error());
    return std::nullopt;
}

} // namespace burin
