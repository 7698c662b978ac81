#pragma once

#include "base/color.h"
#include "ui/controls.h"

namespace burin {

class HexField;
class NumberField;

/// Picks a colour by saturation and value, hue, alpha or digits.
class ColorPopup : public Popup {
    Q_OBJECT
public:
    ColorPopup(QWidget* anchor, Color color);

signals:
    /// Comes at every step of a drag.
    void picked(burin::Color color);

private:
    class Area;

    /// Hue, saturation, value and alpha, each from 0 to 1. Unlike a Color, it keeps its hue through black and grey.
    using Hsva = std::array<float, 4>;

    Color color() const;
    void setColor(Color color);
    void refresh();
    void pick();

    Hsva m_hsva{};
    HexField* m_hex;
    NumberField* m_alpha;
};

} // namespace burin
