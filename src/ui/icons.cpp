#include "ui/icons.h"

#include "exchange/open.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "ui/conversions.h"
#include "ui/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>

namespace burin {
namespace {

class SceneIcon : public QIconEngine {
public:
    SceneIcon(scene::ItemPtr scene, Vec2 size, Tint tint) : m_scene(std::move(scene)), m_size(size), m_tint(tint) {}

    QIconEngine* clone() const override { return new SceneIcon(m_scene, m_size, m_tint); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (m_image.size() != size) {
            const Vec2 room = fromQt(QSizeF(size));
            const double scale = std::min(room.x / m_size.x, room.y / m_size.y);
            const Transform fit = Transform::translation((room - m_size * scale) / 2) * Transform::scaling(scale);
            m_image = render(*m_scene, {.transform = fit, .threads = 1}, size).value_or(QImage());
        }
        QImage image = m_image;
        if (m_tint != Tint::None && !image.isNull()) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), color(mode, state));
        }
        return QPixmap::fromImage(std::move(image));
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const double ratio = painter->device()->devicePixelRatio();
        QPixmap drawn = pixmap(rect.size() * ratio, mode, state);
        drawn.setDevicePixelRatio(ratio);
        painter->drawPixmap(rect.topLeft(), drawn);
    }

private:
    QColor color(QIcon::Mode mode, QIcon::State state) const {
        if (mode == QIcon::Disabled)
            return theme().faint;
        if (state == QIcon::On)
            return m_tint == Tint::OnAccent ? QColor(Qt::white) : theme().accent;
        return m_tint == Tint::Muted ? theme().muted : theme().text;
    }

    scene::ItemPtr m_scene;
    Vec2 m_size;
    Tint m_tint;
    QImage m_image; ///< At the last size asked for.
};

} // namespace

QIcon icon(const QString& name, Tint tint) {
    QFile file(":/icons/" + name + ".svg");
    const auto opened = openSvg(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (!opened)
        return {};
    return QIcon(new SceneIcon(scene::build(opened->document), opened->document.page.size, tint));
}

QIcon picture(Node node, QSize size) {
    return QIcon(new SceneIcon(scene::build(share(std::move(node))), fromQt(QSizeF(size)), Tint::Text));
}

} // namespace burin
