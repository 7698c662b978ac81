#include "ui/window/examples.h"

#include "render/renderer.h"
#include "scene/build.h"
#include "storage/drawing_file.h"

#include <QDir>

namespace burin {

QString Example::title() const { return key.left(1).toUpper() + key.mid(1).replace('-', ' '); }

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

std::vector<Example> examples() {
    std::vector<Example> all;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name))
        all.push_back({file.completeBaseName()});
    return all;
}

} // namespace burin
