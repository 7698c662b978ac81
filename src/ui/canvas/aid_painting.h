#pragma once

// The grid, the guides, the marks of what has caught, and the measures at the pointer.

#include "document/document.h"
#include "editor/aiming/aim.h"

#include <QPainter>

namespace burin {

void paintGrid(QPainter& painter, const Document& document, const Transform& toWidget);
void paintGuides(QPainter& painter, std::span<const Guide> guides, std::optional<std::size_t> hot,
                 const Transform& toWidget);

/// What an Aim has to show, laid out on a widget.
class AimSigns {
public:
    AimSigns() = default;
    AimSigns(const Aim& aim, const Transform& toWidget, QPointF mouse, const QWidget& widget);

    QRegion area() const;
    void paint(QPainter& painter) const;

private:
    struct Cell {
        Measures::Field field;
        QRectF box;
    };

    std::vector<Catch> m_catches; ///< In the widget's coordinates.
    QString m_caption;
    QRectF m_captionBox;
    std::vector<Cell> m_cells;
    QRectF m_bubble;
};

} // namespace burin
