#pragma once

#include "base/shared.h"
#include "document/palette.h"
#include "ui/canvas/loupe.h"
#include "ui/controls/controls.h"

#include <QPointer>

namespace burin {

class ColorChannels;
class EntryGrid;
class HexField;
class NumberField;

/// Picks a colour by saturation and value, hue and alpha; by numbers; from the recent ones; from the drawing; or
/// from its palette. A colour that follows an entry becomes direct when it is changed.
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
    QWidget* newPaletteRows();
    void setSampling(bool sampling);
    void setColor(const QColor& color);
    void take(const QColor& color);
    void takeExactly(Color color);
    void refresh();
    void pick(std::optional<Color> exactly = {});

    Hsva m_hsva{};
    Shared<Palette> m_palette;
    std::optional<Color> m_exactly; ///< With its entry, until it is changed.
    HexField* m_hex;
    NumberField* m_alpha;
    ColorChannels* m_channels;
    QToolButton* m_eyedropper;
    EntryGrid* m_entries;
    QLabel* m_link;
    QToolButton* m_unlink;
    QPointer<Loupe> m_loupe;
    bool m_hasPicked = false;
};

} // namespace burin
