#pragma once

#include "document/paint.h"

#include <QAbstractButton>

namespace burin {

/// A sample of a paint, drawn by the engine. A coarse pattern is shrunk until it can be recognised.
class PaintSample {
public:
    void setPaint(const Paint& paint, bool mixed = false);
    const Paint& paint() const { return m_paint; }
    bool isMixed() const { return m_mixed; }

    /// In a rounded box that fills `face`. Without a `rim` it has a faint one.
    void draw(QPainter& painter, const QRect& face, const QColor& rim) const;

private:
    Paint m_paint;
    bool m_mixed = false;
    mutable QImage m_picture;
};

/// A button that shows a paint, or else its icon. Its text is written over it, and a ring marks it while checked.
class Swatch : public QAbstractButton {
public:
    explicit Swatch(int side);

    void setPaint(const Paint& paint, bool mixed = false);
    const Paint& paint() const { return m_sample.paint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PaintSample m_sample;
};

/// Black or white, whichever can be read on `color` over white.
QColor legibleOn(Color color);

} // namespace burin
