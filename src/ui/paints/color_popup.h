#pragma once

#include "base/color.h"
#include "ui/canvas/loupe.h"
#include "ui/controls/controls.h"

#include <QPointer>

namespace burin {

class ColorChannels;
class HexField;
class NumberField;

/// Picks a colour by saturation and value, hue and alpha; by numbers; from the recent ones; or from the drawing.
class ColorPopup : public Popup {
    Q_OBJECT
public:
    ColorPopup(QWidget* anchor, Color color);

signals:
    /// Comes at every step of a drag.
    void picked(burin::Color color);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Area;

    /// Hue, saturation, value and alpha, each from 0 to 1. Unlike a Color, it keeps its hue through black and grey.
    using Hsva = std::array<float, 4>;

    Color color() const;
    QLayout* newRecentRow();
    void setSampling(bool sampling);
    void setColor(const QColor& color);
    void take(const QColor& color);
    void refresh();
    void pick();

    Hsva m_hsva{};
    HexField* m_hex;
    NumberField* m_alpha;
    ColorChannels* m_channels;
    QToolButton* m_eyedropper;
    QPointer<Loupe> m_loupe;
    bool m_hasPicked = false;
};

} // namespace burin
