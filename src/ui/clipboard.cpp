#include "ui/clipboard.h"

#include "document/edit.h"
#include "document/wording.h"
#include "editor/copying.h"
#include "storage/drawing_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace burin {

bool copySelection(Editor& editor) {
    editor.finish();
    const auto bytes = encodeDrawing(excerpt(editor.committed()));
    if (!bytes) {
        emit editor.message(
            QCoreApplication::translate("Clipboard", "Nothing was copied. %1").arg(translated(bytes.error())));
        return false;
    }
    auto* data = new QMimeData;
    data->setData(kDrawingMimeType, *bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

void cutSelection(Editor& editor) {
    if (copySelection(editor))
        editor.apply(QCoreApplication::translate("Commands", "Cut"),
                     State{removed(editor.document(), editor.selection()), {}, editor.layer().id});
}

std::optional<Document> copiedDrawing(Editor& editor) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(kDrawingMimeType)) {
        emit editor.message(
            QCoreApplication::translate("Clipboard", "There is nothing to paste. Copy an object first."));
        return std::nullopt;
    }
    auto drawing =
        decodeDrawing(data->data(kDrawingMimeType), QCoreApplication::translate("Clipboard", "Clipboard"));
    if (drawing)
        return std::move(*drawing);
    emit editor.message(
        QCoreApplication::translate("Clipboard", "Nothing was pasted. %1").arg(translated(drawing.error())));
    return std::nullopt;
}

} // namespace burin
