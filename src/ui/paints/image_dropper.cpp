#include "ui/paints/image_dropper.h"

#include <QMouseEvent>
#include <QPainter>

namespace burin {

ImageDropper::ImageDropper(QWidget* anchor, std::shared_ptr<const Pixmap> pixels)
    : Popup(anchor), m_pixels(std::move(pixels)), m_picture(new QLabel) {
    constexpr int kLongestSide = 320;
    const QImage whole = viewOf(*m_pixels);
    const QSize size = whole.size().scaled(kLongestSide, kLongestSide, Qt::KeepAspectRatio).expandedTo({24, 24});
    QPixmap shown(size * devicePixelRatio());
    const auto sampling = whole.width() > shown.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    QPainter painter(&shown);
    painter.fillRect(shown.rect(), checkerboard(6));
    painter.drawImage(0, 0, whole.scaled(shown.size(), Qt::IgnoreAspectRatio, sampling));
    painter.end();
    shown.setDevicePixelRatio(devicePixelRatio());

    m_picture->setObjectName("imageDropper");
    m_picture->setAccessibleName(tr("The image without its key"));
    m_picture->setPixmap(shown);
    m_picture->setFixedSize(size);
    m_picture->setCursor(Qt::CrossCursor);
    m_picture->setMouseTracking(true);
    m_picture->installEventFilter(this);
    QVBoxLayout* column = newColumn(this, QMargins() + 8);
    column->addWidget(m_picture, 0, Qt::AlignHCenter);
    column->addWidget(newLabel(tr("Click the colour to take away")));
}

bool ImageDropper::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonPress)
        return false;
    const QPoint at = static_cast<QMouseEvent*>(event)->pos();
    if (!m_picture->rect().contains(at))
        return false;
    const auto color = colorAt(*m_pixels, static_cast<int>((at.x() + 0.5) * m_pixels->width / m_picture->width()),
                               static_cast<int>((at.y() + 0.5) * m_pixels->height / m_picture->height()));
    if (color && event->type() == QEvent::MouseMove) {
        emit pointedAt(*color);
    } else if (color) {
        emit picked(*color);
        close();
    }
    return true;
}

std::optional<Color> colorAt(const Pixmap& pixels, int x, int y) {
    const Pixel pixel = pixels.at(x, y);
    return qAlpha(pixel) > 0 ? std::optional(Color::fromArgb(qUnpremultiply(pixel) | 0xff000000)) : std::nullopt;
}

QImage viewOf(const Pixmap& pixels) {
    return {reinterpret_cast<const uchar*>(pixels.pixels.data()), pixels.width, pixels.height,
            QImage::Format_ARGB32_Premultiplied};
}

} // namespace burin
