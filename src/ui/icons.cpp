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

struct Artwork {
    scene::ItemPtr scene;
    Vec2 size;
};

/// Many icons are never shown, so each is made when it is first drawn.
class SceneIcon : public QIconEngine {
public:
    SceneIcon(std::function<Artwork()> make, Tint tint) : m_make(std::move(make)), m_tint(tint) {}

    QIconEngine* clone() const override { return new SceneIcon(m_make, m_tint); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (m_image.size() != size) {
            const Artwork art = m_make();
            const Vec2 room = fromQt(QSizeF(size));
            const double scale = std::min(room.x / art.size.x, room.y / art.size.y);
            const Transform fit = Transform::translation((room - art.size * scale) / 2) * Transform::scaling(scale);
            m_image = art.scene ? render(*art.scene, {.transform = fit, .threads = 1}, size).value_or(QImage())
                                : QImage();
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
            return m_tint == Tint::OnAccent ? theme().onAccent : theme().accent;
        return m_tint == Tint::Muted ? theme().muted : theme().text;
    }

    std::function<Artwork()> m_make;
    Tint m_tint;
    QImage m_image; ///< At the last size asked for.
};

Artwork artworkIn(const QString& path) {
    QFile file(path);
    const auto opened = openSvg(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    return opened ? Artwork{scene::build(opened->document), opened->document.page.size} : Artwork{nullptr, {1, 1}};
}

} // namespace

QIcon icon(const QString& name, Tint tint) {
    return QIcon(new SceneIcon([name] { return artworkIn(":/icons/" + name + ".svg"); }, tint));
}

QIcon picture(Node node, QSize size) {
    return QIcon(new SceneIcon(
        [shared = share(std::move(node)), size] { return Artwork{scene::build(shared), fromQt(QSizeF(size))}; },
        Tint::Text));
}

} // namespace burin
