#pragma once

#include "base/pixels.h"
#include "ui/controls/controls.h"

#include <QImage>

#include <memory>
#include <optional>

namespace burin {

/// Shows an image as its file has it, to take the colour of one of its pixels. A click closes it.
class ImageDropper : public Popup {
    Q_OBJECT
public:
    ImageDropper(QWidget* anchor, std::shared_ptr<const Pixmap> pixels);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void pointedAt(burin::Color color);
    void picked(burin::Color color);

private:
    std::shared_ptr<const Pixmap> m_pixels;
    QLabel* m_picture;
};

/// Made opaque; nothing where the pixel is clear.
std::optional<Color> colorAt(const Pixmap& pixels, int x, int y);

/// It shares their memory.
QImage viewOf(const Pixmap& pixels);

} // namespace burin
