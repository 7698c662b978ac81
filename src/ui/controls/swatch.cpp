#include "ui/controls/swatch.h"

#include "base/match.h"
#include "editor/styling/paints.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/theme.h"

#include <QPainter>

namespace burin {
namespace {

constexpr double kRounding = 4.5;

Paint fitted(Paint paint, double side) {
    match(
        paint,
        [&](Hatch& hatch) {
            const double scale = std::min(1.0, side / 2.5 / hatch.gap);
            hatch.gap *= scale;
            hatch.lineWidth *= scale;
        },
        [&](BitmapTile& tile) {
            const double cells = std::max(tile.grid.width, tile.grid.height());
            tile.tiling.scale = std::min(tile.tiling.scale, std::max(1.0, std::floor(side / 1.25 / cells)));
        },
        [&](VectorTile& tile) {
            tile.tiling = {side / 2 / std::max(tile.cell.width(), tile.cell.height()), tile.tiling.angle};
        },
        [](ImagePaint& image) { image.fit = ImagePaint::Fit::Cover; }, [](auto&) {});
    return paint;
}

QImage pictureOf(const Paint& paint, QSize size, double ratio) {
    const Rect box = Rect::at({}, fromQt(QSizeF(size)));
    const Style style{.fill = {fitted(paint, std::min(box.width(), box.height()))}};
    const View view{.transform = Transform::scaling(ratio), .threads = 1};
    return render(*scene::build(share({Rectangle{box}, style})), view, size * ratio).value_or(QImage());
}

void cover(QPainter& painter, const QRect& face, const QBrush& brush, const QPen& pen = Qt::NoPen) {
    painter.setBrush(brush);
    painter.setPen(pen);
    painter.drawRoundedRect(QRectF(face) - (QMarginsF() + 0.5), kRounding, kRounding);
}

/// A dot in the corner.
void markAsFollowing(QPainter& painter, const QRect& face, Color color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(legibleOn(color));
    painter.drawEllipse(QRectF(face).bottomRight() - QPointF(5, 5), 2, 2);
}

} // namespace

void PaintSample::setPaint(const Paint& paint, bool mixed) {
    if (paint != m_paint)
        m_picture = {};
    m_paint = paint;
    m_mixed = mixed;
}

void PaintSample::draw(QPainter& painter, const QRect& face, const QColor& rim) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const PaintKind kind = kindOf(m_paint);
    if (m_mixed) {
        cover(painter, face, theme().field);
        painter.setPen(theme().muted);
        painter.drawText(face, Qt::AlignCenter, "?");
    } else if (kind == PaintKind::None) {
        cover(painter, face, theme().field);
        const QRectF inner = QRectF(face) - (QMarginsF() + 4);
        painter.setPen(QPen(theme().danger, 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(inner.bottomLeft(), inner.topRight());
    } else {
        const double ratio = painter.device()->devicePixelRatio();
        if (m_picture.size() != face.size() * ratio)
            m_picture = pictureOf(m_paint, face.size(), ratio);
        // A checkerboard would muddle a pattern.
        cover(painter, face, kind == PaintKind::Hatch || kind == PaintKind::Tile ? Qt::white : checkerboard(4));
        QBrush picture(m_picture);
        picture.setTransform(QTransform::fromTranslate(face.left(), face.top()).scale(1 / ratio, 1 / ratio));
        cover(painter, face, picture);
        if (const auto* color = std::get_if<Color>(&m_paint); color && color->entry != 0)
            markAsFollowing(painter, face, *color);
    }
    QColor faint = theme().text;
    faint.setAlpha(45);
    cover(painter, face, Qt::NoBrush, rim.isValid() ? rim : faint);
}

Swatch::Swatch(int side) {
    setFixedSize(side, side);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void Swatch::setPaint(const Paint& paint, bool mixed) {
    m_sample.setPaint(paint, mixed);
    update();
}

void Swatch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    const QRect face = rect() - (QMargins() + (isCheckable() ? 3 : 1));
    const bool isLit = hasFocus() || underMouse();
    if (icon().isNull()) {
        m_sample.draw(painter, face, isLit ? theme().accent : QColor());
    } else {
        cover(painter, face, theme().field, isLit ? theme().accent : theme().border);
        icon().paint(&painter, face - (QMargins() + (face.width() - 20) / 2));
    }
    if (hasFocus() || (isCheckable() && (isChecked() || isLit))) {
        const QColor ring = isChecked() ? theme().accent : theme().faint;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(hasFocus() ? theme().text : ring, 2));
        painter.drawRoundedRect(rect() - (QMargins() + 1), kRounding + 2, kRounding + 2);
    }
    if (const auto* color = std::get_if<Color>(&paint()); color && !m_sample.isMixed()) {
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        painter.setPen(legibleOn(*color));
        painter.drawText(face, Qt::AlignCenter, text());
    }
}

QColor legibleOn(Color color) { return weightOf(color) < 0.45 ? Qt::black : Qt::white; }

} // namespace burin
