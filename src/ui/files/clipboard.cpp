#include "ui/files/clipboard.h"

#include "document/edit.h"
#include "document/wording.h"
#include "editor/copying.h"
#include "exchange/export.h"
#include "storage/drawing_file.h"
#include "ui/files/importing.h"

#include <QClipboard>
#include <QGuiApplication>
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

} // namespace

bool copySelection(Editor& editor) {
    editor.finish();
    Document drawing = excerpt(editor.committed());
    drawing.smoothing = editor.document().smoothing;
    const auto bytes = encodeDrawing(drawing);
    if (!bytes) {
        emit editor.message(
            QCoreApplication::translate("Clipboard", "Nothing was copied. %1").arg(translated(bytes.error())));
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
    if (const auto drawing = copiedDrawing(editor))
        pasteObjects(editor, *drawing);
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
