#include "ui/window/examples.h"

#include "document/wording.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "storage/drawing_file.h"

#include <QFile>

namespace burin {

std::span<const Example> examples() {
    static const auto kAll = std::to_array<Example>({
        {"attributes", phrase("Examples", "Attributes")},
        {"bounce", phrase("Examples", "Bounce")},
        {"geometry-figure", phrase("Examples", "Geometry figure")},
        {"machine-part", phrase("Examples", "Machine part")},
        {"pixel-art", phrase("Examples", "Pixel art")},
        {"poster", phrase("Examples", "Poster")},
        {"solids", phrase("Examples", "Solids")},
    });
    return kAll;
}

QString Example::title() const { return translated(name); }

Result<Document> Example::document() const {
    QFile file(":/examples/" + key + ".burin");
    return decodeDrawing(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray(), title());
}

QImage Example::thumbnail(QSize room) const {
    const auto drawn = [room](const Document& drawing) {
        const Vec2 page = drawing.page.size;
        const double scale = std::min(room.width() / page.x, room.height() / page.y);
        return render(*scene::build(drawing),
                      {.transform = Transform::scaling(scale), .paper = drawing.page.color, .threads = 1},
                      QSize(qCeil(page.x * scale), qCeil(page.y * scale)).boundedTo(room));
    };
    return document().and_then(drawn).value_or(QImage());
}

} // namespace burin
