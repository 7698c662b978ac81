#pragma once

#include "editor/styling/paints.h"
#include "ui/controls/swatch.h"

namespace burin {

class HexField;
class NumberField;

/// A swatch that opens the colour popup, and beside it as many of the other controls as the form allows.
class PaintPicker : public QWidget {
    Q_OBJECT
public:
    enum class Form : std::uint8_t {
        Compact,   ///< The swatch, and the switch for no paint.
        ColorOnly, ///< The swatch, the digits and the alpha.
    };

    /// Its parts are named `name` and "-swatch", "-hex", "-alpha" or "-none".
    PaintPicker(const QString& name, const QString& label, Form form);

    void setPaint(const Paint& paint, bool mixed = false);
    /// Where all are colours, their digits and their alpha are mixed or not apart from each other.
    void setPaints(std::span<const Paint> paints);
    void openPopup();

signals:
    /// All that is picked in one opening of the popup has one token.
    void picked(const burin::Paint& paint, burin::MergeToken token);
    /// The same, as a change that leaves each of several colours the part that was not typed.
    void changed(const burin::PaintChange& change, burin::MergeToken token);

private:
    void showColor();
    void pick(const PaintChange& change, MergeToken token);

    Color m_color{0xb4, 0xb9, 0xc3}; ///< The last one shown, which comes back when the paint is switched on.
    Swatch* m_swatch;
    HexField* m_hex;
    NumberField* m_alpha;
    QAbstractButton* m_none;
};

} // namespace burin
